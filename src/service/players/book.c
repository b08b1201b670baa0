#include "service/players/book.h"

#include "base/memory.h"
#include "service/players/skill.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_lines(const void *one, const void *other) {
    const struct book_line *first = one, *second = other;
    int order = strcmp(first->player, second->player);
    return order ? order : strcmp(first->pool, second->pool);
}

struct book_line *book_find(struct book *book, const char *player, const char *pool) {
    struct book_line fresh = {.rating = skill_of_newcomer(), .next = book->lines};
    COPY_STRING(fresh.player, player);
    COPY_STRING(fresh.pool, pool);
    struct book_line **known = tfind(&fresh, &book->tree, compare_lines);
    if (known) return *known;
    book->lines = memory_new(sizeof fresh);
    *book->lines = fresh;
    memory_must_have(tsearch(book->lines, &book->tree, compare_lines));
    return book->lines;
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
