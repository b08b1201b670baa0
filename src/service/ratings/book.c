#include "service/ratings/book.h"

#include "base/memory.h"
#include "service/ratings/skill.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_items(const void *one, const void *other) {
    const struct book_item *first = one, *second = other;
    int order = strcmp(first->player, second->player);
    return order ? order : strcmp(first->pool, second->pool);
}

struct book_item *book_find(struct book *book, const char *player, const char *pool) {
    struct book_item fresh = {.rating = skill_of_newcomer(), .next = book->items};
    COPY_STRING(fresh.player, player);
    COPY_STRING(fresh.pool, pool);
    struct book_item **known = tfind(&fresh, &book->tree, compare_items);
    if (known) return *known;
    book->items = memory_new(sizeof fresh);
    *book->items = fresh;
    memory_must_have(tsearch(book->items, &book->tree, compare_items));
    return book->items;
}

void book_apply(struct book *book, const char *pool, const struct result *result) {
    struct rating *ratings[SEATS_MAX] = {0};
    for (int seat = 0; seat < result->seats; seat++)
        ratings[seat] = &book_find(book, result->players[seat], pool)->rating;
    skill_update(ratings, result);
}

void book_free(struct book *book) {
    tdestroy(book->tree, free);
    *book = (struct book){0};
}
