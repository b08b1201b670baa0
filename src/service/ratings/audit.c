/* Checking ratings against the results. On a live server the stored ratings are soon behind, so
 * each is compared at the moment when the replay has counted as many of its games. */
#include "service/ratings/ratings.h"

#include "service/ratings/book.h"

#include <math.h>

enum { RESULTS_A_READ = 256 };

static const double TOLERANCE = 1e-7; /* for rounding, here and in another machine's exp() */

struct audit {
    struct book book;
    long first_uncounted; /* read before the ratings */
    int64_t last;
    int count; /* in the latest read */
    struct error fault;
};

static void note_stored(void *book, const struct rating_row *row) {
    book_find(book, row->place.player, row->pool)->stored = row->rating;
}

static void blame(struct audit *audit, const struct book_item *item) {
    if (audit->fault.code) return;
    error_set(&audit->fault, ERROR_DAMAGED,
              "player %s: Its rating in %s is not what its results give: mu %.6f and sigma %.6f "
              "with %d won of %d are stored.",
              item->player, item->pool, item->stored.mu, item->stored.sigma, item->stored.wins,
              item->stored.games);
}

static bool agrees(const struct book_item *item, bool must_be_counted) {
    struct rating stored = item->stored, due = item->rating;
    if (due.games != stored.games) return due.games < stored.games || !must_be_counted;
    return due.wins == stored.wins && fabs(due.mu - stored.mu) < TOLERANCE &&
           fabs(due.sigma - stored.sigma) < TOLERANCE;
}

static void replay_result(void *context, const struct result_row *row) {
    struct audit *audit = context;
    struct result result;
    audit->last = row->nth;
    audit->count++;
    if (!audit->fault.code && !result_read(&result, row))
        error_set(&audit->fault, ERROR_DAMAGED, "game %.60s: Its row in results is damaged.",
                  row->game);
    if (audit->fault.code || !row->pool) return;
    book_apply(&audit->book, row->pool, &result);
    for (int seat = 0; seat < result.seats; seat++) {
        const struct book_item *item = book_find(&audit->book, result.players[seat], row->pool);
        if (!agrees(item, row->nth < audit->first_uncounted)) blame(audit, item);
    }
}

static bool replay_all(struct audit *audit, struct error *error) {
    do {
        audit->count = 0;
        if (!store_list_results(audit->last, RESULTS_A_READ, replay_result, audit, error))
            return false;
    } while (audit->count == RESULTS_A_READ && !audit->fault.code);
    for (const struct book_item *item = audit->book.items; item; item = item->next)
        if (item->rating.games < item->stored.games || !item->rating.games) blame(audit, item);
    *error = audit->fault;
    return !audit->fault.code;
}

bool ratings_verify(struct error *error) {
    struct audit audit = {0};
    bool is_right = store_first_uncounted(&audit.first_uncounted, error) &&
                    store_read_all_ratings(note_stored, &audit.book, error) &&
                    replay_all(&audit, error) && store_check_leaderboards(error);
    book_free(&audit.book);
    return is_right;
}
