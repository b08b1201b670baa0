#include "engine/fives/rules.h"

_Static_assert(sizeof(struct fives) <= sizeof(struct state), "a state must fit");
_Static_assert((int)FIVES_TILES <= ACTIONS_MAX,
               "any hand may lead, and each end takes at most six");

/* The deal. */

struct cross fives_empty_cross(const struct fives *game) {
    return (struct cross){.spinner = game->has_spinner ? SPINNER_AWAITED : SPINNER_NEVER};
}

bool fives_leads_by_lot(const struct fives *game) {
    return !game->base.rounds_played || round_gone_out(&game->base.round) == NOBODY;
}

static struct luck fives_luck(const void *state, struct action action, struct chance *chance) {
    const struct fives *game = state;
    struct luck luck = tournament_luck(game, action, chance);
    if (action.type == TAPETE_DEAL && fives_leads_by_lot(game))
        luck.values[LUCK_LOT] = chance_below(chance, game->base.round.seats);
    return luck;
}

static void deal(struct fives *game, const struct luck *luck, struct events *events) {
    struct round *round = &game->base.round;
    bool by_lot = fives_leads_by_lot(game);
    int leader = by_lot ? luck->values[LUCK_LOT] : round_gone_out(round);
    tournament_deal(&game->base, luck);
    round->turn = leader;
    round->opens_freely = true;
    game->cross = fives_empty_cross(game);
    for (int arm = 0; arm < ARMS; arm++) game->arms[arm] = (struct snake){0};
    events_add(events, (struct event){.type = TILES_DEALT, .subject = by_lot});
}

static void fives_begin(void *state, struct chance *chance) {
    struct luck luck = fives_luck(state, (struct action){.type = TAPETE_DEAL}, chance);
    deal(state, &luck, NULL);
}

/* What the hands score. */

/* Of pips / shares, with 2½ going up. */
static int nearest_five(int pips, int shares) {
    return (2 * pips + FIVE * shares) / (2 * FIVE * shares) * FIVE;
}

/* Among three, the two who tie for the fewest pips. */
static seat_set tied_two(const int pips[]) {
    for (int third = 0; third < 3; third++) {
        int one = (third + 1) % 3, other = (third + 2) % 3;
        if (pips[one] == pips[other] && pips[one] < pips[third]) return SEAT(one) | SEAT(other);
    }
    return 0;
}

bool fives_is_shared(const struct round *round, seat_set winners) {
    return winners && winners != round_side_of(round, __builtin_ctz(winners));
}

struct round_result fives_result(const struct round *round) {
    int pips[SEATS_MAX] = {0}, lost = 0, out = round_gone_out(round);
    for (int seat = 0; seat < round->seats; seat++) pips[seat] = tiles_pips(round->hands[seat]);
    seat_set winners = out == NOBODY ? round_lightest_side(round, pips) : round_side_of(round, out);
    if (!winners && round->seats == 3) winners = tied_two(pips);
    for (int seat = 0; winners && seat < round->seats; seat++)
        if (!(winners & SEAT(seat))) lost += pips[seat];
    return (struct round_result){winners, out == NOBODY ? BY_BLOCK : BY_DOMINO,
                                 nearest_five(lost, fives_is_shared(round, winners) ? 2 : 1)};
}

struct round_result fives_finished(const struct fives *game, int nth) {
    struct packed_result packed = game->ledger[nth];
    return (struct round_result){packed.winners, packed.by, packed.points};
}

void fives_keep(struct fives *game, int nth, struct round_result result) {
    game->ledger[nth] = (struct packed_result){result.winners, result.by, result.points};
}

static void end_round(struct fives *game, struct events *events) {
    struct round_result result = fives_result(&game->base.round);
    fives_keep(game, game->base.rounds_played, result);
    fives_score(game->base.scores, result.winners, result.points);
    tournament_end_round(&game->base, events);
}

/* A turn. */

static void grow_arm(struct fives *game, enum end end) {
    struct snake *arm = &game->arms[end - END_UP];
    arm->joints[0] = game->cross.spinner;
    arm->joints[++arm->length] = game->base.round.ends[end];
}

int fives_count_play(struct cross *cross, struct round *round, int seat, struct action play,
                     int scores[]) {
    cross_follow(cross, round, play);
    int points = cross_points(cross_count(cross, round));
    if (points) fives_score(scores, round_side_of(round, seat), points);
    return points;
}

static void follow_play(struct fives *game, int seat, struct action play, struct events *events) {
    if (play.place == END_UP || play.place == END_DOWN) grow_arm(game, play.place);
    if (fives_count_play(&game->cross, &game->base.round, seat, play, game->base.scores))
        events_add(events, (struct event){.type = TILES_EARNED});
}

static void fives_apply(void *state, struct action action, const struct luck *luck,
                        struct events *events) {
    struct fives *game = state;
    if (action.type == TAPETE_DEAL) {
        deal(game, luck, events);
        return;
    }
    int seat = game->base.round.turn;
    tournament_act(&game->base, action, luck, events);
    if (action.type == TAPETE_PLAY) follow_play(game, seat, action, events);
    if (round_is_over(&game->base.round))
        end_round(game, events);
    else if (tournament_is_decided(&game->base))
        game->base.phase = TILES_OVER;
}

const struct rules fives_rules = {fives_begin, tournament_standing, tournament_actions,
                                  .luck = fives_luck, .apply = fives_apply};
