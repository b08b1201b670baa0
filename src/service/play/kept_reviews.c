#include "service/play/kept_reviews.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A restored game can end a second time, so its id alone would not do. */
struct kept {
    char id[ID_SIZE];
    int64_t ended_at;
    size_t size;
    char bytes[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct kept *list[KEPT_REVIEWS_MAX]; /* the most recently read first */
static int count;
static size_t total_size;

static void put_first(struct kept *kept, int vacated) {
    for (int i = vacated; i > 0; i--) list[i] = list[i - 1];
    list[0] = kept;
}

static const struct kept *touch(const struct game *game) {
    for (int i = 0; i < count; i++) {
        struct kept *kept = list[i];
        if (kept->ended_at != game->clocks.at || strcmp(kept->id, game->id) != 0) continue;
        put_first(kept, i);
        return kept;
    }
    return NULL;
}

static void add(const struct game *game, const struct text *review) {
    total_size += review->size;
    while (count && (count == KEPT_REVIEWS_MAX || total_size > KEPT_REVIEW_BYTES_MAX)) {
        total_size -= list[--count]->size;
        free(list[count]);
    }
    struct kept *kept = memory_new(sizeof *kept + review->size);
    COPY_STRING(kept->id, game->id);
    kept->ended_at = game->clocks.at;
    kept->size = review->size;
    memcpy(kept->bytes, review->data, review->size);
    put_first(kept, count++);
}

bool kept_reviews_get(const struct game *game, struct text *out) {
    if (game->latest.status != STATUS_FINISHED) return false;
    pthread_mutex_lock(&lock);
    const struct kept *kept = touch(game);
    if (kept) text_add_bytes(out, kept->bytes, kept->size);
    pthread_mutex_unlock(&lock);
    return kept != NULL;
}

void kept_reviews_offer(const struct game *game, const struct text *review) {
    if (game->latest.status != STATUS_FINISHED) return;
    pthread_mutex_lock(&lock);
    if (!touch(game)) add(game, review);
    pthread_mutex_unlock(&lock);
}
