#include "table.h"

#include "base/shuffler.h"
#include "engine/dominoes/cpu/solver.h"
#include "engine/dominoes/scoring.h"

enum { SUITS = 7, TILES = 28, ALL_PIPS = 168 };

/* Through the rules alone, with nothing pruned. */
static int naive_value(struct round round, struct action action) {
    int seat = round.turn;
    round_apply(&round, action);
    if (round_is_over(&round)) {
        struct round_result result =
            scoring_result((struct scoring){.counted = COUNTED_ALL}, &round);
        return result.winners == SEAT(seat) ? result.points : -result.points;
    }
    struct actions replies;
    round_actions(&round, &replies);
    int best = -ALL_PIPS;
    for (int i = 0; i < replies.count; i++) {
        int value = naive_value(round, replies.list[i]);
        if (value > best) best = value;
    }
    return -best;
}

static struct round small_round(struct shuffler *shuffler) {
    struct round round = {.seats = 2, .sides = 2, .laid = 1, .turn = shuffler_below(shuffler, 2)};
    for (int end = 0; end < 2; end++) round.ends[end] = shuffler_below(shuffler, SUITS);
    for (int seat = 0; seat < 2; seat++)
        for (int size = 1 + (int)shuffler_below(shuffler, 7);
             tiles_count(round.hands[seat]) < size;)
            round.hands[seat] |= TILE(shuffler_below(shuffler, TILES)) & ~round.hands[0];
    round.passes = !round_playable(&round, !round.turn) && shuffler_below(shuffler, 2);
    return round;
}

TEST(it_agrees_with_a_naive_minimax) {
    struct shuffler shuffler = {1};
    for (int n = 0; n < 3000; n++) {
        struct round round = small_round(&shuffler);
        struct actions actions;
        double values[ACTIONS_MAX];
        round_actions(&round, &actions);
        solver_rank(&round, &actions, values);
        for (int i = 0; i < actions.count; i++)
            assert_int_equal((long)values[i], naive_value(round, actions.list[i]));
    }
}
