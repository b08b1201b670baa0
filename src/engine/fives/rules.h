/* The rules of All Fives, as docs/fives.md gives them. */
#ifndef TAPETE_FIVES_RULES_H
#define TAPETE_FIVES_RULES_H

#include "engine/fives/cross.h"
#include "engine/tiles/tournament.h"

enum { FIVES_SET = 6, FIVES_TILES = 28, ARMS = ENDS_MAX - END_UP };

/* In a deal's luck, after the order of the tiles: the seat that the lot falls to. */
enum { LUCK_LOT = FIVES_TILES };

/* The subject of TILES_DEALT is whether the lead was drawn by lot. TILES_EARNED is a count that
 * scores. */
struct fives {
    struct tournament base;
    bool has_pairs, has_spinner; /* options */
    struct cross cross;
    struct snake arms[ARMS];
    struct packed_result {
        uint8_t winners : SEATS_MAX, by : 1;
        uint8_t points;
    } ledger[ROUNDS_MAX];
};

struct cross fives_empty_cross(const struct fives *game);
bool fives_leads_by_lot(const struct fives *game); /* in the next round */

/* What the hands score in a round that is over. */
struct round_result fives_result(const struct round *round);
bool fives_is_shared(const struct round *round, seat_set winners); /* by two sides */

struct round_result fives_finished(const struct fives *game, int nth);
void fives_keep(struct fives *game, int nth, struct round_result result);

/* Adds points to the scores of these seats. */
static inline void fives_score(int scores[], seat_set seats, int points) {
    for (; seats; seats &= seats - 1) scores[__builtin_ctz(seats)] += points;
}

/* Follows a play of that seat's that has been applied to the round, and scores its count. Returns
 * the points. */
int fives_count_play(struct cross *cross, struct round *round, int seat, struct action play,
                     int scores[]);

extern const struct rules fives_rules;

#endif
