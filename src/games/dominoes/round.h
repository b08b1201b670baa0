/* The rules of one round of dominoes, as docs/dominoes.md gives them. */
#ifndef TAPETE_DOMINOES_ROUND_H
#define TAPETE_DOMINOES_ROUND_H

#include "games/dominoes/tiles.h"
#include "games/ruleset.h"

enum dominoes_variant { VARIANT_OPEN, VARIANT_PARTNERS, VARIANT_BLOCK, VARIANT_DRAW };
enum dominoes_scoring { SCORING_LOSERS, SCORING_ALL };
enum snake_end { END_HEAD, END_TAIL, END_NONE /* where the opening tile goes */ };
enum round_ending { BY_DOMINO, BY_BLOCK };

/* All that decides the rest of a round, and so all that a search has to copy. */
struct round {
    tile_set hands[SEATS_MAX], stock;
    uint8_t variant, scoring, seats; /* the options */
    uint8_t turn, passes;
    bool opens_freely; /* with any tile, instead of the best one dealt */
    bool opened;
    uint8_t ends[2]; /* the pips at the head and at the tail, once it is opened */
};

struct round_result {
    uint8_t winners; /* a seat_set */
    uint8_t points, by;
};

enum dominoes_action {
    DOMINOES_PLAY, /* subject: the tile; place: the end */
    DOMINOES_PASS,
    DOMINOES_DRAW,
    DOMINOES_DEAL,
};

int round_hand_size(const struct round *round); /* as dealt */
int round_sides(const struct round *round);
seat_set round_side_of(const struct round *round, int seat);
int round_opener(const struct round *round); /* who holds the best tile */

tile_set round_fitting(const struct round *round, enum snake_end end); /* in any hand, or none */
tile_set round_playable(const struct round *round, int seat);

/* For a round that is not over. To apply a draw, its subject must be the tile drawn. */
void round_actions(const struct round *round, struct actions *actions);
void round_apply(struct round *round, struct action action);

bool round_is_over(const struct round *round);
struct round_result round_result(const struct round *round); /* of one that is over */

/* The side with the highest of these values, one for each seat, or nobody if it is shared. */
seat_set round_leaders(const struct round *round, const int values[]);

#endif
