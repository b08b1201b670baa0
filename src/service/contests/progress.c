#include "service/contests/progress.h"

#include <pthread.h>
#include <string.h>

/* A long contest has 32,000 meetings, but its earlier rounds change only by a correction.
 * So their sum is kept for the contests that were last read, in at most 4.5 MB. */

enum { KEPT = 8 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct kept {
    int64_t contest; /* its number */
    int corrections;
    struct crosstable table;
} kept[KEPT]; /* the most recently used first */

/* Moves the contest's slot, or else the least recently used, to the front. */
static struct kept *slot_for(const struct contest *contest) {
    size_t i = 0;
    while (i < KEPT - 1 && kept[i].contest != contest->number) i++;
    struct kept slot = kept[i];
    memmove(&kept[1], &kept[0], i * sizeof slot);
    kept[0] = slot;
    return &kept[0];
}

static void recall(struct crosstable *table, const struct contest *contest) {
    pthread_mutex_lock(&lock);
    const struct kept *slot = slot_for(contest);
    if (slot->contest == contest->number && slot->corrections == contest->corrections &&
        slot->table.rounds < contest->round)
        crosstable_copy(table, &slot->table);
    pthread_mutex_unlock(&lock);
}

static void keep(const struct crosstable *table, const struct contest *contest) {
    pthread_mutex_lock(&lock);
    struct kept *slot = slot_for(contest);
    crosstable_free(&slot->table);
    *slot = (struct kept){.contest = contest->number, contest->corrections};
    crosstable_copy(&slot->table, table);
    pthread_mutex_unlock(&lock);
}

static bool read_past(struct crosstable *table, const struct contest *contest,
                      struct error *error) {
    if (contest->round > 1) recall(table, contest);
    bool is_read = true, has_more = table->rounds < contest->round - 1;
    for (int number = table->rounds + 1; is_read && number < contest->round; number++) {
        struct round round = {0};
        is_read = round_read(contest, number, &round, error);
        if (is_read) crosstable_add(table, contest, &round);
        round_free(&round);
    }
    if (is_read && has_more) keep(table, contest);
    return is_read;
}

bool progress_read(struct progress *progress, struct error *error) {
    const struct contest *contest = &progress->contest;
    return !contest->round || (read_past(&progress->past, contest, error) &&
                               round_read(contest, contest->round, &progress->latest, error));
}

void progress_free(struct progress *progress) {
    contest_free(&progress->contest);
    crosstable_free(&progress->past);
    round_free(&progress->latest);
}
