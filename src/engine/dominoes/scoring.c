#include "engine/dominoes/scoring.h"

/* Who wins. */

int scoring_lighter(const struct round *round, int seat, int other) {
    return tiles_pips(round->hands[other]) < tiles_pips(round->hands[seat]) ? other : seat;
}

/* The closer is the last to pass, so the seat after it is on turn. */
void scoring_compared(struct scoring scoring, const struct round *round, uint8_t seats[2]) {
    if (scoring.blocked == BLOCKED_CLOSER) {
        seats[0] = round_seat_before(round, 1);
        seats[1] = round->turn;
        return;
    }
    int first = scoring_lighter(round, 0, PAIRS), second = scoring_lighter(round, 1, 1 + PAIRS);
    seats[0] = scoring_lighter(round, first, second);
    seats[1] = seats[0] == first ? second : first;
}

static seat_set block_winners(struct scoring scoring, const struct round *round, const int pips[]) {
    if (scoring.blocked == BLOCKED_PAIR) return round_lightest_side(round, pips);
    uint8_t seats[2];
    scoring_compared(scoring, round, seats);
    if (scoring.blocked == BLOCKED_PLAYER && pips[seats[0]] == pips[seats[1]]) return 0;
    return round_side_of(round, scoring_lighter(round, seats[0], seats[1]));
}

/* For how much. */

static int points_for(enum counted counted, const struct round *round, seat_set winners,
                      const int pips[]) {
    int own = 0, others = 0;
    for (int seat = 0; seat < round->seats; seat++)
        *(winners & SEAT(seat) ? &own : &others) += pips[seat];
    switch (counted) {
    case COUNTED_ALL: return others + own;
    case COUNTED_DIFFERENCE: return others - own;
    default: return others;
    }
}

struct round_result scoring_result(struct scoring scoring, const struct round *round) {
    int pips[SEATS_MAX] = {0}, out = round_gone_out(round);
    for (int seat = 0; seat < round->seats; seat++) pips[seat] = tiles_pips(round->hands[seat]);
    seat_set winners =
        out == NOBODY ? block_winners(scoring, round, pips) : round_side_of(round, out);
    return (struct round_result){winners, out == NOBODY ? BY_BLOCK : BY_DOMINO,
                                 winners ? points_for(scoring.counted, round, winners, pips) : 0};
}

/* Bonuses. */

static bool follows_passes(const struct round *round) {
    return round->passes == round->seats - 1 || (round->laid == 1 && round->passes == 1);
}

static bool is_capicua(const struct round *round, int tile) {
    int head = round->ends[END_HEAD], tail = round->ends[END_TAIL];
    return round->hands[round->turn] == TILE(tile) && head != tail && tile == tile_of(head, tail);
}

int scoring_bonus(struct scoring scoring, const struct round *round, struct action action,
                  enum bonus_kind kind) {
    if (action.type != TAPETE_PLAY) return 0;
    bool is_earned = kind == BONUS_PASS ? follows_passes(round) : is_capicua(round, action.subject);
    return is_earned ? scoring.bonus[kind] : 0;
}

int scoring_bonus_total(struct scoring scoring, struct bonuses bonuses, int seat) {
    int total = 0;
    for (int kind = 0; kind < BONUS_KINDS; kind++)
        total += bonuses.earned[seat % PAIRS][kind] * scoring.bonus[kind];
    return total;
}
