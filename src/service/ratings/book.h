/* Ratings in memory, by player and pool, while results are applied to them. Start from zeros. */
#ifndef TAPETE_BOOK_H
#define TAPETE_BOOK_H

#include "service/game/result.h"

enum { POOL_SIZE = 32 };

struct book_item {
    char player[ID_SIZE], pool[POOL_SIZE];
    struct rating rating; /* a newcomer's at first */
    struct rating stored; /* for the book's owner; zeros at first */
    struct book_item *next;
};

struct book {
    void *tree;
    struct book_item *items; /* the newest first */
};

/* Adds the item if it is not there. */
struct book_item *book_find(struct book *book, const char *player, const char *pool);

void book_apply(struct book *book, const char *pool, const struct result *result);
void book_free(struct book *book);

#endif
