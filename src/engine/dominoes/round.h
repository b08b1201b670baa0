/* The play of one round of dominoes, as docs/dominoes.md gives it. */
#ifndef TAPETE_DOMINOES_ROUND_H
#define TAPETE_DOMINOES_ROUND_H

#include "engine/dominoes/tiles.h"
#include "engine/rules.h"

enum { PAIRS = 2 };

enum dominoes_variant { VARIANT_OPEN, VARIANT_PARTNERS, VARIANT_BLOCK, VARIANT_DRAW };
enum snake_end { END_HEAD = TAPETE_HEAD, END_TAIL = TAPETE_TAIL, END_NONE = TAPETE_OPENING };

enum dominoes_scoring { SCORING_LOSERS, SCORING_ALL };
enum dominoes_blocked { BLOCKED_PAIR, BLOCKED_PLAYER, BLOCKED_CLOSER };
enum bonus_kind { BONUS_PASS, BONUS_CAPICUA, BONUS_KINDS };

/* The options that scoring.c reads. */
struct scoring {
    uint8_t pips, blocked;
    uint8_t bonus[BONUS_KINDS]; /* the points of each */
};

/* All that decides the rest of a round, and so all that a search has to copy. */
struct round {
    tile_set hands[SEATS_MAX], stock;
    uint8_t variant, seats;
    struct scoring scoring;
    uint8_t turn, passes;
    bool opens_freely; /* with any tile, instead of the best one dealt */
    uint8_t laid;      /* how many tiles */
    uint8_t ends[2];   /* the pips at the head and at the tail, once a tile is laid */
};

/* In a play, `subject` is the tile and `place` the end. */

int round_sides(const struct round *round);
seat_set round_side_of(const struct round *round, int seat);
int round_seat_before(const struct round *round, int turns); /* so many before the one on turn */
int round_opener(const struct round *round);                 /* who holds the best tile */
tile_set round_better_openings(int tile);                    /* those that would open before it */

tile_set round_fitting(const struct round *round, enum snake_end end); /* in any hand, or none */
tile_set round_playable(const struct round *round, int seat);

/* For a round that is not over. To apply a draw, its subject must be the tile drawn. */
void round_actions(const struct round *round, struct actions *actions);
void round_apply(struct round *round, struct action action);

int round_gone_out(const struct round *round); /* that seat, or NOBODY */
bool round_is_over(const struct round *round);

#endif
