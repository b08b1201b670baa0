/* Changing a contest. Each request is planned on one that is loaded, and leaves it as it will be.
 * Commit the change unless it is empty, and plan it afresh if it is overtaken. Entries, rounds and
 * tables are named as the request's path wrote them. */
#ifndef TAPETE_CONTEST_PLAN_H
#define TAPETE_CONTEST_PLAN_H

#include "service/contests/progress.h"

extern int contest_games_max; /* --contest-games; set before the service starts */

/* setup.c */

/* For a new contest, which has only its `share` so far. It makes a token if need be. */
bool plan_contest(struct change *change, struct contest *contest, json_t *body, struct token *token,
                  struct error *error);

/* Which games count after a stop is settled by the commit, so read the contest again after it. */
bool plan_new_terms(struct change *change, struct progress *progress, json_t *body,
                    const struct token *token, struct error *error);
bool plan_no_contest(struct change *change, const struct contest *contest,
                     const struct token *token, struct error *error);

/* entries.c */

bool plan_entry(struct change *change, struct contest *contest, json_t *body,
                const struct token *token, struct error *error);
bool plan_withdrawal(struct change *change, struct contest *contest, const char *entry,
                     const struct token *token, struct error *error);

/* The same for one that has not withdrawn, from a contest that is not over. */
void plan_withdrawal_of(struct change *change, struct contest *contest, const struct entry *entry);

/* rounds.c */

bool plan_round(struct change *change, struct progress *progress, json_t *body,
                const struct token *token, struct error *error);

/* Some of what the server owes a contest, if it owes any; the rest stays due. Slow: call it on a
 * worker. */
bool plan_due_games(struct change *change, const char *id, struct error *error);

/* If its latest round is over, ends the contest or goes on to the next as its terms say. */
void rounds_go_on(struct change *change, struct progress *progress);

/* Whether it would stay within --contest-games with so many entrants. */
bool rounds_check_size(const struct contest *contest, int entrants, enum error_code code,
                       struct error *error);
bool rounds_check_length(const struct contest *contest, struct error *error); /* for its entrants */

/* rulings.c. A ruling on an earlier round is not in the contest until that is read again. */
bool plan_ruling(struct change *change, struct progress *progress, const char *round,
                 const char *table, json_t *body, const struct token *token, struct error *error);

#endif
