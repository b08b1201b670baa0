/* Entering a contest, and withdrawing from it. Each is planned on a contest that is loaded, which
 * it leaves as it will be. Commit the change unless it is empty, and plan it afresh if it is
 * overtaken. */
#ifndef TAPETE_ENTRIES_H
#define TAPETE_ENTRIES_H

#include "service/contests/contest.h"

bool plan_entry(struct change *change, struct contest *contest, json_t *body,
                const struct token *token, struct error *error);

/* `entry` is as the request wrote it. */
bool plan_withdrawal(struct change *change, struct contest *contest, const char *entry,
                     const struct token *token, struct error *error);

/* The same for one that has not withdrawn, from a contest that is not over. */
void plan_withdrawal_of(struct change *change, struct contest *contest, const struct entry *entry);

#endif
