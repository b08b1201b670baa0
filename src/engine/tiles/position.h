/* Reading a position of tiles, and refusing one that breaks the rules or contradicts itself. A game
 * calls these in the order given, with its own checks between. It has its options and its seats.
 * Errors point from the JSON that is passed. */
#ifndef TAPETE_TILES_POSITION_H
#define TAPETE_TILES_POSITION_H

#include "engine/tiles/tournament.h"

#include <jansson.h>

/* position.c */

/* If `seats` is 0: as many as the position has hands, or as few as can be. */
int position_seats(int seats, const json_t *position, int min, int max);

/* Reads a tile's halves in the order written, and adds it to those seen. */
bool position_read_tile(int set, const json_t *json, int halves[2], tile_set *seen,
                        struct error *error);

/* The hands, the stock, the snake, and whose turn it is. */
bool position_read_table(struct tournament *game, json_t *position, struct error *error);

/* The snake's tiles, or an arm's after the joint that it already has. */
bool position_read_line(struct tournament *game, const json_t *tiles, struct snake *line,
                        struct error *error);

/* A member that only repeats what the tiles show may be left out, but may not differ. */
bool position_check_summary(const json_t *position, const char *name, const int shown[], int count,
                            struct error *error);
bool position_refuse_summary(const char *name, struct error *error);

/* With an empty snake, the seat on turn must be among the `leaders`, if there are any. */
bool position_check_opening(const struct tournament *game, seat_set leaders, struct error *error);
bool position_check_passes(const struct round *round, struct error *error);
bool position_check_in_play(const struct round *round, struct error *error);

/* The round on the table is over, with the result `shown`. `is_listed` says whether that is the
 * last of "rounds". */
bool position_check_finished(const struct tournament *game, struct round_result shown,
                             bool is_listed, struct error *error);

/* position_hidden.c: `has_drawn`, `lacks` and `plays`. `arms` is NULL in a game that has none. An
 * `opener` of NOBODY is set from the plays, if there are any. */
bool position_read_clues(struct tournament *game, const struct snake arms[], json_t *position,
                         int *opener, struct error *error);

/* position_plays.c. The experts go through the plays again, and count on hands and rounds no longer
 * than real ones. */
bool position_read_plays(struct tournament *game, const struct snake arms[], const json_t *json,
                         int *opener, struct error *error);

/* position_scores.c */

/* One of "rounds", of at most so many points. Where `may_share`, two seats that are not partners
 * may have won a block. */
bool position_read_result(const struct tournament *game, json_t *json, int most, bool may_share,
                          struct round_result *result, struct error *error);

/* "rounds" and "scores". `read_round` keeps the Nth, and adds what it gave each seat to `won`. */
typedef bool round_reader(void *state, int nth, json_t *json, int won[], struct error *error);
bool position_read_scores(struct tournament *game, json_t *position, round_reader *read_round,
                          struct error *error);

/* Whether it is over just if the scores and the rounds say so. */
bool position_check_phase(const struct tournament *game, struct error *error);

#endif
