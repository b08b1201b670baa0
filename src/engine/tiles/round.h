/* The play of one round, as docs/dominoes.md gives it: whose turn it is, and what fits. */
#ifndef TAPETE_TILES_ROUND_H
#define TAPETE_TILES_ROUND_H

#include "engine/rules.h"
#include "engine/tiles/tiles.h"

enum { PAIRS = 2 };

/* The snake's two ends, and the two arms of a spinner. The opening tile is played at none. */
enum end { END_HEAD, END_TAIL, END_UP, END_DOWN, END_NONE };
enum { SNAKE_ENDS = END_UP, ENDS_MAX = END_NONE };

/* What a search has to copy. */
struct round {
    tile_set hands[SEATS_MAX], stock;
    uint8_t seats, sides;
    uint8_t turn, passes;
    bool opens_freely;      /* with any tile, instead of the best one dealt */
    bool has_arms;          /* that are open */
    uint8_t laid;           /* how many tiles */
    uint8_t ends[ENDS_MAX]; /* the pips that each takes, once it is open */
};

/* In a play, `subject` is the tile and `place` the end. */

/* They are the first so many. */
static inline int round_open_ends(const struct round *round) {
    return round->has_arms ? ENDS_MAX : round->laid ? SNAKE_ENDS : 0;
}

static inline int round_next_seat(const struct round *round) {
    return round->turn + 1 < round->seats ? round->turn + 1 : 0;
}

seat_set round_side_of(const struct round *round, int seat);
int round_seat_before(const struct round *round, int turns); /* so many before the one on turn */
int round_opener(const struct round *round);                 /* who holds the best tile */
tile_set round_better_openings(int tile);                    /* those that would open before it */

/* With each hand passed on so many seats, to see how lucky it was to fall where it did. */
struct round round_with_hands_turned(const struct round *round, int turns);

tile_set round_fitting(const struct round *round, enum end end); /* in any hand, or none */
tile_set round_playable(const struct round *round, int seat);

/* For a round that is not over. To apply a draw, its subject must be the tile drawn. */
void round_actions(const struct round *round, struct actions *actions);
void round_apply(struct round *round, struct action action);

int round_gone_out(const struct round *round); /* that seat, or NOBODY */
bool round_is_over(const struct round *round);

enum round_ending { BY_DOMINO, BY_BLOCK };

struct round_result {
    uint8_t winners; /* a seat_set */
    uint8_t by;
    uint16_t points; /* for the hands */
};

static inline bool round_results_agree(struct round_result one, struct round_result other) {
    return one.winners == other.winners && one.by == other.by && one.points == other.points;
}

/* The side with the highest of these values, one for each seat, or nobody if it is shared. */
seat_set round_leaders(const struct round *round, const int values[]);
seat_set round_lightest_side(const struct round *round, const int pips[]); /* likewise */

#endif
