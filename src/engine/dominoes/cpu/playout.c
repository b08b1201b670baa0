#include "engine/dominoes/cpu/playout.h"

static struct action heaviest(const struct round *round, struct shuffler *shuffler) {
    struct actions actions;
    round_actions(round, &actions);
    struct action best = actions.list[0];
    for (int i = 0, most = -1; actions.count > 1 && i < actions.count; i++) {
        int weight = 16 * tile_pips(actions.list[i].subject) + (int)shuffler_below(shuffler, 16);
        if (weight > most) best = actions.list[i], most = weight;
    }
    return best;
}

static struct action best_by(const struct policy *policy, const struct scene *scene) {
    const struct round *round = &scene->round;
    struct choice choice;
    policy_weigh(policy, scene, round->hands[round->turn], &choice);
    int best = 0;
    for (int i = 1; i < choice.count; i++)
        if (choice.scores[i] > choice.scores[best]) best = i;
    return choice.plays[best];
}

void playout_act(struct scene *scene, struct action action, struct shuffler *luck) {
    tile_set stock = scene->round.stock;
    if (action.type == TAPETE_DRAW)
        action.subject = tiles_nth(stock, (int)shuffler_below(luck, tiles_count(stock)));
    scene_apply(scene, action);
}

/* What an action adds to the lead of these seats. */
static int bonus_lead(struct scoring scoring, const struct round *round, struct action action,
                      seat_set allies) {
    if (!scoring_has_bonuses(scoring)) return 0;
    int points = scoring_bonus(scoring, round, action, BONUS_PASS) +
                 scoring_bonus(scoring, round, action, BONUS_CAPICUA);
    return allies & SEAT(round->turn) ? points : -points;
}

static int final_lead(struct round_result result, seat_set allies) {
    return result.winners == allies ? result.points : -result.points;
}

struct playout playout_run(const struct policy *policy, struct scene scene, struct action action,
                           struct shuffler luck) {
    const struct round *round = &scene.round;
    seat_set allies = round_side_of(round, round->turn);
    int lead = 0;
    for (;; action = policy ? best_by(policy, &scene) : heaviest(round, &luck)) {
        lead += bonus_lead(scene.scoring, round, action, allies);
        playout_act(&scene, action, &luck);
        if (round_is_over(round)) break;
    }
    struct round_result result = scoring_result(scene.scoring, round);
    return (struct playout){lead + final_lead(result, allies), result};
}

int playout_lead(const struct policy *policy, struct scene scene, struct action action,
                 struct shuffler luck) {
    return playout_run(policy, scene, action, luck).lead;
}

/* Alpha-beta. A lead that is not between `least` and `most` is only a bound. */
static int solve(struct scoring scoring, struct round round, struct action action, seat_set allies,
                 int least, int most) {
    int bonus = bonus_lead(scoring, &round, action, allies);
    round_apply(&round, action);
    if (round_is_over(&round)) return bonus + final_lead(scoring_result(scoring, &round), allies);
    bool is_ally = allies & SEAT(round.turn);
    struct actions actions;
    round_actions(&round, &actions);
    for (int i = 0; i < actions.count && least < most; i++) {
        int lead =
            bonus + solve(scoring, round, actions.list[i], allies, least - bonus, most - bonus);
        if (is_ally && lead > least) least = lead;
        if (!is_ally && lead < most) most = lead;
    }
    return is_ally ? least : most;
}

int playout_exact_lead(struct scoring scoring, const struct round *round, struct action action) {
    return solve(scoring, *round, action, round_side_of(round, round->turn), INT16_MIN, INT16_MAX);
}
