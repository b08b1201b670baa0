#include "engine/dominoes/rules.h"

_Static_assert(sizeof(struct dominoes) <= sizeof(struct state), "a state must fit");
_Static_assert(2 * SUITS_MAX <= ACTIONS_MAX, "a suit at each end must fit");

/* The deal. */

bool dominoes_opens_freely(const struct dominoes *game) {
    return game->variant == VARIANT_PARTNERS && game->base.rounds_played;
}

/* Who opens the next round, in the variants where any tile may open. */
static int next_opener(const struct dominoes *game) {
    const struct round *last = &game->base.round;
    if (game->lead == LEAD_ROTATION) return (game->opener + 1) % (2 * PAIRS);
    if (round_gone_out(last) != NOBODY) return round_gone_out(last);
    seat_set winners = scoring_result(game->scoring, last).winners;
    if (!winners) return game->opener;
    int lower = __builtin_ctz(winners);
    return scoring_lighter(last, lower, lower + PAIRS);
}

static void deal(struct dominoes *game, const struct luck *order) {
    struct round *round = &game->base.round;
    int opener = dominoes_opens_freely(game) ? next_opener(game) : NOBODY;
    tournament_deal(&game->base, order);
    round->opens_freely = opener != NOBODY;
    round->turn = game->opener = round->opens_freely ? opener : round_opener(round);
    game->bonuses = (struct bonuses){0};
}

static void dominoes_begin(void *state, struct chance *chance) {
    struct luck order = tournament_luck(state, (struct action){.type = TAPETE_DEAL}, chance);
    deal(state, &order);
}

/* The scores. */

struct finished_round dominoes_finished(const struct dominoes *game, int nth) {
    return ledger_unpack(&game->base.round, game->ledger[nth]);
}

struct finished_round dominoes_last_finished(const struct dominoes *game) {
    return dominoes_finished(game, game->base.rounds_played - 1);
}

void dominoes_score(const struct dominoes *game, struct finished_round finished, int scores[]) {
    for (int seat = 0; seat < game->base.round.seats; seat++)
        scores[seat] += (finished.result.winners & SEAT(seat) ? finished.result.points : 0) +
                        scoring_bonus_total(game->scoring, finished.bonuses, seat);
}

static void earn_bonuses(struct dominoes *game, const struct round *before, struct action action,
                         struct events *events) {
    for (int kind = 0; kind < BONUS_KINDS; kind++)
        if (scoring_bonus(game->scoring, before, action, kind)) {
            game->bonuses.earned[before->turn % PAIRS][kind]++;
            events_add(events, (struct event){.type = TILES_EARNED, .subject = kind});
        }
}

static void end_round(struct dominoes *game, struct events *events) {
    struct finished_round finished = {scoring_result(game->scoring, &game->base.round),
                                      .bonuses = game->bonuses};
    game->ledger[game->base.rounds_played] = ledger_pack(finished);
    dominoes_score(game, finished, game->base.scores);
    tournament_end_round(&game->base, events);
}

static void dominoes_apply(void *state, struct action action, const struct luck *luck,
                           struct events *events) {
    struct dominoes *game = state;
    if (action.type == TAPETE_DEAL) {
        deal(game, luck);
        events_add(events, (struct event){.type = TILES_DEALT});
        return;
    }
    struct round before = game->base.round;
    tournament_act(&game->base, action, luck, events);
    if (scoring_has_bonuses(game->scoring)) earn_bonuses(game, &before, action, events);
    if (round_is_over(&game->base.round)) end_round(game, events);
}

const struct rules dominoes_rules = {dominoes_begin, tournament_standing, tournament_actions,
                                     .luck = tournament_luck, .apply = dominoes_apply};
