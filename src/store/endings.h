/* The order in which games ended, as a list for each account and one for everybody. The rows are
 * those of schema/, and are written and read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_ENDINGS_H
#define TAPETE_STORE_ENDINGS_H

#include "store/append.h"

#define EVERY_ACCOUNT ""

/* Puts the game last in each list that lacks it. Nodes take turns at this, so a reader who has seen
 * one ending has seen all those before it. */
void append_ending(struct append *append, int64_t game, const struct party parties[], int count);

typedef void ending_reader(void *context, int64_t nth, const char *id);
bool store_list_endings(const char *account, int64_t after, int limit, ending_reader *reader,
                        void *context, struct error *error);

bool store_count_endings(int64_t game, long *lists, struct error *error); /* that have it */

#endif
