/* What the games of tiles share: a round on the table, how it is dealt, and the scores. Each game's
 * state begins with this, and adds how it scores and who leads. */
#ifndef TAPETE_TILES_TOURNAMENT_H
#define TAPETE_TILES_TOURNAMENT_H

#include "engine/tiles/clues.h"

enum { ROUNDS_MAX = 100 };

enum tournament_phase { TILES_PLAYING, TILES_DEALING, TILES_OVER };

struct tournament {
    struct round round;
    tile_set on_table;
    int scores[SEATS_MAX];
    uint16_t target; /* one of these two is 0 */
    uint8_t fixed_rounds;
    uint8_t set, hand_size; /* as dealt */
    bool has_stock;
    uint8_t phase, rounds_played;
    struct clues clues;
    struct snake snake;
    struct plays plays;
    uint8_t order[TILES_MAX]; /* in which tiles came to hand, and are shown */
};

/* Each of the first four follows from the tapete_type of the same number. */
enum tournament_event {
    TILES_PLAYED, /* subject: the tile; to: the end */
    TILES_PASSED,
    TILES_DREW, /* subject: the tile */
    TILES_DEALT,
    TILES_EARNED, /* by a play, as each game says */
    TILES_ROUND_ENDED,
};

/* For struct rules. The luck of a deal is the order of the tiles. */
struct standing tournament_standing(const void *state);
void tournament_actions(const void *state, struct actions *actions);
struct luck tournament_luck(const void *state, struct action action, struct chance *chance);

/* Clears the table and deals. The game must then say who is on turn, and whether freely. */
void tournament_deal(struct tournament *game, const struct luck *order);

/* Takes a play, a pass or a draw. A tile that goes on an arm is the game's own to keep. */
void tournament_act(struct tournament *game, struct action action, const struct luck *luck,
                    struct events *events);

/* For once the round's result is in the scores. */
void tournament_end_round(struct tournament *game, struct events *events);

bool tournament_is_fresh(const struct tournament *game);  /* just as a deal leaves it */
int tournament_hand_limit(const struct tournament *game); /* in any state */
int tournament_round_limit(const struct tournament *game);
bool tournament_is_reached(const struct tournament *game, const int scores[]); /* its target */
bool tournament_is_decided(const struct tournament *game); /* by the scores, or the rounds played */
tile_set tournament_unseen(const struct tournament *game); /* by the seat on turn */

#endif
