#include "games/dominoes/playout.h"

#include "games/dominoes/guess.h"

enum { DEALS = 1500 };

/* Everybody is imagined to shed their heaviest tile. That serves against weaker rivals too,
 * and imagining a cleverer partner measured no stronger. */
static struct action pick(const struct round *round, struct shuffler *shuffler) {
    struct actions actions;
    round_actions(round, &actions);
    struct action best = actions.list[0];
    for (int i = 0, most = -1; actions.count > 1 && i < actions.count; i++) {
        int weight = 16 * tile_pips(actions.list[i].subject) + (int)shuffler_below(shuffler, 16);
        if (weight > most) best = actions.list[i], most = weight;
    }
    return best;
}

static void act(struct round *round, struct action action, struct shuffler *shuffler) {
    tile_set stock = round->stock;
    if (action.type == DOMINOES_DRAW)
        action.subject = tiles_nth(stock, shuffler_below(shuffler, tiles_count(stock)));
    round_apply(round, action);
}

/* What an action adds to the lead of these seats. */
static int bonus_lead(const struct round *round, struct action action, seat_set allies) {
    int points =
        scoring_bonus(round, action, BONUS_PASS) + scoring_bonus(round, action, BONUS_CAPICUA);
    return allies & SEAT(round->turn) ? points : -points;
}

static int play_out(struct round round, struct action action, struct shuffler shuffler) {
    seat_set allies = round_side_of(&round, round.turn);
    int lead = 0;
    for (;; action = pick(&round, &shuffler)) {
        if (scoring_has_bonuses(&round)) lead += bonus_lead(&round, action, allies);
        act(&round, action, &shuffler);
        if (round_is_over(&round)) break;
    }
    struct round_result result = scoring_result(&round);
    return lead + (result.winners == allies ? result.points : -result.points);
}

/* Bonuses that are earned are not yet scored, so they are part of what the round is worth. */
static int lead_in_bonuses(const struct dominoes *game) {
    const struct round *round = &game->round;
    return scoring_bonus_total(round, game->bonuses, round->turn) -
           scoring_bonus_total(round, game->bonuses, round->turn + 1);
}

void playout_rank(const struct dominoes *game, const struct actions *actions, struct chance *own,
                  double values[]) {
    struct shuffler shuffler = {0};
    for (int i = 0; i < 8; i++) shuffler.state = shuffler.state << 8 | chance_below(own, 256);
    struct guesser guesser;
    guesser_prepare(&guesser, game);
    for (int deal = 0; deal < DEALS; deal++) {
        struct round round = guesser_deal(&guesser, &shuffler);
        /* Each action meets the same luck, so that luck tells little between them. */
        struct shuffler luck = {~shuffler.state};
        for (int i = 0; i < actions->count; i++)
            values[i] += play_out(round, actions->list[i], luck);
    }
    for (int i = 0; i < actions->count; i++) values[i] = values[i] / DEALS + lead_in_bonuses(game);
}
