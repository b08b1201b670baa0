#include "engine/dominoes/cpu/fortune.h"

#include "engine/dominoes/cpu/playout.h"
#include "engine/dominoes/cpu/solver.h"

enum { TRIALS = 400 };

/* The two hands are worth opposite amounts, so the average is zero. */
static void solve(const struct round *round, double luck[]) {
    struct actions opening;
    round_actions(round, &opening);
    solver_rank(round, &opening, &luck[round->turn]);
    luck[!round->turn] = -luck[round->turn];
}

/* Plays are picked by their chances, so that the trials differ. */
static struct round_result try_round(const struct policy *policy, struct scene scene,
                                     struct shuffler *shuffler) {
    while (!round_is_over(&scene.round)) {
        struct choice choice;
        policy_weigh(policy, &scene, scene.round.hands[scene.round.turn], &choice);
        playout_act(&scene, policy_pick(&choice, shuffler), shuffler);
    }
    return scoring_result(scene.scoring, &scene.round);
}

static void add_prospects(const struct dominoes *game, double weight, double luck[]) {
    struct shuffler shuffler = {0};
    struct scene scene = scene_of(game);
    for (int trial = 0; trial < TRIALS; trial++) {
        struct round_result result = try_round(policy_for(game), scene, &shuffler);
        for (int seat = 0; seat < game->base.round.seats; seat++)
            luck[seat] += (result.winners & SEAT(seat) ? weight : -weight) * result.points / TRIALS;
    }
}

void fortune_of_deal(const struct dominoes *game, double luck[SEATS_MAX]) {
    int seats = game->base.round.seats;
    if (game->variant == VARIANT_OPEN) {
        solve(&game->base.round, luck);
        return;
    }
    for (int turns = 0; turns < seats; turns++) {
        struct dominoes turned = *game;
        turned.base.round = round_with_hands_turned(&game->base.round, turns);
        if (!turned.base.round.opens_freely)
            turned.base.round.turn = round_opener(&turned.base.round);
        add_prospects(&turned, (turns == 0) - 1.0 / seats, luck);
    }
}
