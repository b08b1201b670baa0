/* How a rated game or a contest's game ended. It is stored with the final state, and is all that
 * ratings and standings ever need of the game. */
#ifndef TAPETE_RESULT_H
#define TAPETE_RESULT_H

#include "service/game/game.h"

enum rank { RANK_WON = 1, RANK_OTHER, RANK_RESIGNED, RANK_NO_SHOW };

/* Seat N is of side N % sides. */
struct result {
    int seats, sides;
    char players[SEATS_MAX][ID_SIZE]; /* empty for a CPU */
    int ranks[SEATS_MAX];             /* of the sides */
};

bool result_is_due(const struct game *game);
void result_append(struct append *append, const struct game *game);

/* For a contest's game that will never end: it counts for nobody, and the contest goes on. */
void result_append_void(struct append *append, const struct game *game);

/* Why a rated game moves no rating, as "unrated" has it; or NULL. */
const char *result_why_unrated(const struct game *game);

/* Each is false if what was stored makes no sense. The first gives the result as it is rated:
 * without its no-shows, and with no seats at all unless two sides are left. */
bool result_read(struct result *result, const struct result_row *row);
bool result_read_ranks(struct result *result, const char *ranks);

bool result_verify(const struct game *game, struct error *error);

#endif
