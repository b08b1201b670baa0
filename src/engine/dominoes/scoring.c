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

int scoring_lighter(const struct round *round, int seat, int other) {
    return tiles_pips(round->hands[other]) < tiles_pips(round->hands[seat]) ? other : seat;
}

/* The closer is the last to pass, so the seat after it is on turn. */
void scoring_compared(const struct round *round, uint8_t seats[2]) {
    if (round->scoring.blocked == BLOCKED_CLOSER) {
        seats[0] = round_seat_before(round, 1);
        seats[1] = round->turn;
        return;
    }
    int first = scoring_lighter(round, 0, PAIRS), second = scoring_lighter(round, 1, 1 + PAIRS);
    seats[0] = scoring_lighter(round, first, second);
    seats[1] = seats[0] == first ? second : first;
}

static seat_set block_winners(const struct round *round, const int pips[]) {
    if (round->scoring.blocked == BLOCKED_PAIR) return lightest_side(round, pips);
    uint8_t seats[2];
    scoring_compared(round, seats);
    if (round->scoring.blocked == BLOCKED_PLAYER && pips[seats[0]] == pips[seats[1]]) return 0;
    return round_side_of(round, scoring_lighter(round, seats[0], seats[1]));
}

/* For how much. */

enum counted scoring_counted(const struct round *round) {
    if (round->variant == VARIANT_OPEN) return COUNTED_ALL;
    if (round->variant != VARIANT_PARTNERS) return COUNTED_DIFFERENCE;
    return round->scoring.pips == SCORING_ALL ? COUNTED_ALL : COUNTED_LOSERS;
}

static int points_for(const struct round *round, seat_set winners, const int pips[]) {
    int own = 0, others = 0;
    for (int seat = 0; seat < round->seats; seat++)
        *(winners & SEAT(seat) ? &own : &others) += pips[seat];
    switch (scoring_counted(round)) {
    case COUNTED_ALL: return others + own;
    case COUNTED_DIFFERENCE: return others - own;
    default: return others;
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
