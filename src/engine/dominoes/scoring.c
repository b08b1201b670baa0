#include "engine/dominoes/scoring.h"

/* Who wins. */

seat_set scoring_leaders(const struct round *round, const int values[]) {
    int best = 0, tied = 0;
    for (int side = 1; side < round_sides(round); side++) {
        if (values[side] > values[best])
            best = side, tied = 0;
        else if (values[side] == values[best])
            tied++;
    }
    return tied ? 0 : round_side_of(round, best);
}

static seat_set lightest_side(const struct round *round, const int pips[]) {
    int lightness[SEATS_MAX] = {0};
    for (int seat = 0; seat < round->seats; seat++)
        lightness[seat % round_sides(round)] -= pips[seat];
    return scoring_leaders(round, lightness);
}

static seat_set pair_with_lightest_hand(const struct round *round, const int pips[]) {
    int lightness[SEATS_MAX] = {0};
    for (int pair = 0; pair < PAIRS; pair++)
        lightness[pair] = -(pips[pair] < pips[pair + PAIRS] ? pips[pair] : pips[pair + PAIRS]);
    return scoring_leaders(round, lightness);
}

/* The closer is the last to pass, so the seat after it is on turn. */
static seat_set closer_or_next(const struct round *round, const int pips[]) {
    int closer = round_seat_before(round, 1), next = round->turn;
    return round_side_of(round, pips[closer] <= pips[next] ? closer : next);
}

static seat_set block_winners(const struct round *round, const int pips[]) {
    switch (round->scoring.blocked) {
    case BLOCKED_PLAYER: return pair_with_lightest_hand(round, pips);
    case BLOCKED_CLOSER: return closer_or_next(round, pips);
    default: return lightest_side(round, pips);
    }
}

/* For how much. */

static int points_for(const struct round *round, seat_set winners, const int pips[]) {
    int own = 0, others = 0;
    for (int seat = 0; seat < round->seats; seat++)
        *(winners & SEAT(seat) ? &own : &others) += pips[seat];
    switch (round->variant) {
    case VARIANT_OPEN: return others + own;
    case VARIANT_PARTNERS: return round->scoring.pips == SCORING_ALL ? others + own : others;
    default: return others - own;
    }
}

struct round_result scoring_result(const struct round *round) {
    int pips[SEATS_MAX] = {0}, out = round_gone_out(round);
    for (int seat = 0; seat < round->seats; seat++) pips[seat] = tiles_pips(round->hands[seat]);
    seat_set winners = out == NOBODY ? block_winners(round, pips) : round_side_of(round, out);
    return (struct round_result){winners, out == NOBODY ? BY_BLOCK : BY_DOMINO,
                                 winners ? points_for(round, winners, pips) : 0};
}

/* Bonuses. */

static bool follows_passes(const struct round *round) {
    return round->passes == round->seats - 1 || (round->laid == 1 && round->passes == 1);
}

static bool is_capicua(const struct round *round, int tile) {
    int head = round->ends[END_HEAD], tail = round->ends[END_TAIL];
    return round->hands[round->turn] == TILE(tile) && head != tail && tile == tile_of(head, tail);
}

int scoring_bonus(const struct round *round, struct action action, enum bonus_kind kind) {
    if (action.type != TAPETE_PLAY) return 0;
    bool is_earned = kind == BONUS_PASS ? follows_passes(round) : is_capicua(round, action.subject);
    return is_earned ? round->scoring.bonus[kind] : 0;
}

int scoring_bonus_total(const struct round *round, struct bonuses bonuses, int seat) {
    int total = 0;
    for (int kind = 0; kind < BONUS_KINDS; kind++)
        total += bonuses.earned[seat % PAIRS][kind] * round->scoring.bonus[kind];
    return total;
}
