/* Counting results. Nodes may all try at once: each takes the oldest that are waiting, so only one
 * can strike them off, and the others' ratings are never stored. */
#include "service/ratings/ratings.h"

#include "base/log.h"
#include "service/ratings/book.h"

#include <string.h>

enum { RESULTS_AT_ONCE = 64 };

struct count {
    struct append *append;
    struct book book;
    struct waiting_result {
        char pool[POOL_SIZE];
        struct result result;
    } waiting[RESULTS_AT_ONCE];
    int size;
};

/* A damaged one is struck off too, or it would hold up all the others. */
static void take_result(void *context, const struct result_row *row) {
    struct count *count = context;
    struct waiting_result *waiting = &count->waiting[count->size];
    append_counted(count->append, row->nth);
    if (!row->pool || !result_read(&waiting->result, row)) {
        log_line("The result of game %.60s cannot be rated. `tapete verify` says why.", row->game);
        return;
    }
    COPY_STRING(waiting->pool, row->pool);
    for (int seat = 0; seat < waiting->result.seats; seat++)
        book_find(&count->book, waiting->result.players[seat], row->pool);
    count->size++;
}

static void take_rating(void *context, const struct rating_row *row) {
    struct book_item *item = context;
    if (strcmp(row->pool, item->pool) == 0) item->rating = row->rating;
}

bool plan_ratings(struct change *change, struct error *error) {
    struct count count = {.append = &change->append};
    bool is_read = store_list_uncounted(RESULTS_AT_ONCE, take_result, &count, error);
    for (struct book_item *item = count.book.items; is_read && item; item = item->next)
        is_read = store_read_ratings(item->player, take_rating, item, error);
    for (int i = 0; i < count.size; i++)
        book_apply(&count.book, count.waiting[i].pool, &count.waiting[i].result);
    for (const struct book_item *item = count.book.items; item; item = item->next)
        append_rating(&change->append, item->player, item->pool, item->rating);
    book_free(&count.book);
    return is_read;
}
