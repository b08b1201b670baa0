#include "engine/dominoes/cpu/inference.h"

/* People do not follow the policy exactly. Its preferences are softened, and a share of all plays
 * is taken to be random, so that one odd play never rules a hand out. */
static const float SHARPNESS = 0.9F, WHIM = 0.1F;

/* A draw's tile stays in hand unless it is laid at once. */
static bool keeps_a_tile(const struct recollection *recollection, int i) {
    const struct past_turn *turns = recollection->turns;
    return turns[i].action.type == TAPETE_DRAW && i + 1 < recollection->count &&
           turns[i + 1].action.type != TAPETE_PLAY;
}

static void rule_out_better(struct inference *inference, int opening, seat_set seats) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (seats & SEAT(seat)) inference->ruled_out[seat] = round_better_openings(opening);
}

/* It goes back through the round. Nobody knows which of a seat's tiles were drawn, so its hand can
 * be followed only as far as the last one that it drew and kept. */
void inference_prepare(struct inference *inference, const struct policy *policy,
                       const struct recollection *recollection) {
    *inference = (struct inference){.policy = policy};
    const struct round *now = &recollection->now.round;
    seat_set followed = ~SEAT(now->turn);
    if (!now->laid && !now->opens_freely)
        rule_out_better(inference, tiles_nth(round_playable(now, now->turn), 0), followed);
    tile_set laid[SEATS_MAX] = {0};
    for (int i = recollection->count - 1; i >= 0; i--) {
        const struct past_turn *turn = &recollection->turns[i];
        const struct round *round = &turn->scene.round;
        if (keeps_a_tile(recollection, i)) followed &= ~SEAT(round->turn);
        if (turn->action.type != TAPETE_PLAY || turn->scene.clues.has_drawn) continue;
        laid[round->turn] |= TILE(turn->action.subject);
        if (!round->laid && !round->opens_freely)
            rule_out_better(inference, turn->action.subject, followed);
        else if (followed & SEAT(round->turn))
            inference->signs[inference->count++] = (struct sign){turn, laid[round->turn]};
    }
}

double inference_weight(const struct inference *inference, const tile_set hands[SEATS_MAX]) {
    double weight = 1;
    for (int i = 0; i < inference->count; i++) {
        const struct past_turn *turn = inference->signs[i].turn;
        const struct round *round = &turn->scene.round;
        struct choice choice;
        policy_weigh(inference->policy, &turn->scene, hands[round->turn] | inference->signs[i].laid,
                     &choice);
        if (choice.count < 2) continue;
        float chances[ACTIONS_MAX];
        policy_chances(&choice, SHARPNESS, chances);
        weight *= (1 - WHIM) * chances[policy_place_of(&choice, round, turn->action)] +
                  WHIM / (float)choice.count;
    }
    return weight;
}
