/* The rules of open dominoes, as docs/dominoes.md gives them. */
#ifndef TAPETE_DOMINOES_RULES_H
#define TAPETE_DOMINOES_RULES_H

#include "games/dominoes/tiles.h"
#include "games/ruleset.h"

enum { ROUNDS_MAX = 100 };

enum dominoes_variant { VARIANT_OPEN };
enum dominoes_phase { DOMINOES_PLAYING, DOMINOES_DEALING, DOMINOES_OVER };
enum snake_end { END_HEAD, END_TAIL, END_NONE /* where the opening tile goes */ };
enum round_ending { BY_DOMINO, BY_BLOCK };

/* All that decides the rest of a round, and so all that a search has to copy. */
struct round {
    tile_set hands[SEATS_MAX];
    uint8_t seats, turn, passes;
    bool opened;
    uint8_t ends[2]; /* the pips at the head and at the tail, once it is opened */
};

struct round_result {
    uint8_t winners; /* a seat_set */
    uint8_t points, by;
};

/* Tile N lies between joints N and N + 1, counting from the head. */
struct snake {
    uint8_t length, joints[TILES + 1];
};

struct dominoes {
    uint8_t variant;
    uint8_t round_limit;
    uint16_t target; /* 0 when only the rounds count */
    struct round round;
    struct snake snake;
    uint8_t order[TILES]; /* of the deal, which hands keep when they are shown */
    uint8_t phase, rounds_played;
    uint16_t scores[SEATS_MAX];
    struct round_result results[ROUNDS_MAX];
};

enum dominoes_action {
    DOMINOES_PLAY, /* subject: the tile; place: the end */
    DOMINOES_PASS,
    DOMINOES_DEAL,
};

enum dominoes_event {
    DOMINOES_PLAYED, /* subject: the tile; to: the end */
    DOMINOES_PASSED,
    DOMINOES_DEALT,
    DOMINOES_ROUND_ENDED,
};

/* One round. `round_actions` and `round_apply` are for one that is not over. */
tile_set round_fitting(const struct round *round, enum snake_end end); /* in any hand, or none */
tile_set round_playable(const struct round *round, int seat);
void round_actions(const struct round *round, struct actions *actions);
void round_apply(struct round *round, struct action action);
bool round_is_over(const struct round *round);
struct round_result round_result(const struct round *round); /* of one that is over */

/* Whether the scores and the rounds played end the tournament. */
bool dominoes_is_decided(const struct dominoes *game);

/* As in struct ruleset. */
void dominoes_begin(void *state, struct chance *chance);
struct standing dominoes_standing(const void *state);
void dominoes_actions(const void *state, struct actions *actions);
struct luck dominoes_luck(const void *state, struct action action, struct chance *chance);
void dominoes_apply(void *state, struct action action, const struct luck *luck,
                    struct events *events);

#endif
