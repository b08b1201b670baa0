#include "engine/fives/cpu/policy.h"

#include <math.h>

/* What each is worth beside the points that a play scores. They are the values at which no one of
 * them could be changed for the better, in rounds of two seats and of pairs. */
static const float THREAT = -0.9F; /* a point that the next seat can expect to score in reply */
static const float STUCK = 25;     /* the next seat having nothing that fits */
static const float DOUBLE = 4, PIP = 0.5F; /* being rid of one */
static const float FIT = 1;                /* a tile left in hand that fits an end */

/* Each tile counts once, at the first end where it scores. */
static int points_open_to(const struct cross *cross, const struct round *round, tile_set tiles) {
    int total = 0;
    for (int end = 0; end < round_open_ends(round); end++)
        for (tile_set fitting = tiles & tiles_of_suit[round->ends[end]]; fitting;) {
            struct action reply = {TAPETE_PLAY, tiles_take(&fitting), .place = end};
            int points = cross_points(cross_count_after(cross, round, reply));
            if (points) tiles &= ~TILE(reply.subject);
            total += points;
        }
    return total;
}

/* `share` is the chance that the next seat holds any one of the `unseen` tiles. */
static float worth_of(struct cross cross, struct round round, struct action play, tile_set unseen,
                      float share) {
    tile_set kept = round.hands[round.turn] & ~TILE(play.subject), fitting = 0;
    round_apply(&round, play);
    cross_follow(&cross, &round, play);
    for (int end = 0; end < round_open_ends(&round); end++)
        fitting |= tiles_of_suit[round.ends[end]];
    float stuck = 1;
    for (tile_set tiles = fitting & unseen; tiles; tiles &= tiles - 1) stuck *= 1 - share;
    return (float)cross_points(cross_count(&cross, &round)) +
           THREAT * share * (float)points_open_to(&cross, &round, unseen) + STUCK * stuck +
           DOUBLE * (float)tile_is_double(play.subject) + PIP * (float)tile_pips(play.subject) +
           FIT * (float)tiles_count(fitting & kept);
}

struct action fives_policy(const struct cross *cross, const struct round *round) {
    struct actions actions;
    round_actions(round, &actions);
    struct action best = actions.list[0];
    if (actions.count == 1) return best;
    tile_set unseen = round->stock;
    for (int seat = 0; seat < round->seats; seat++)
        if (seat != round->turn) unseen |= round->hands[seat];
    float share =
        (float)tiles_count(round->hands[round_next_seat(round)]) / (float)tiles_count(unseen);
    float most = -INFINITY;
    for (int i = 0; i < actions.count; i++) {
        float worth = worth_of(*cross, *round, actions.list[i], unseen, share);
        if (worth > most) best = actions.list[i], most = worth;
    }
    return best;
}
