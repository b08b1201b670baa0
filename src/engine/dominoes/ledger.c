#include "engine/dominoes/ledger.h"

struct ledger_entry ledger_pack(struct finished_round finished) {
    const uint8_t *first = finished.bonuses.earned[0], *second = finished.bonuses.earned[1];
    return (struct ledger_entry){.winner = __builtin_ffs(finished.result.winners),
                                 .points = finished.result.points,
                                 .by = finished.result.by,
                                 .capicua = first[BONUS_CAPICUA] || second[BONUS_CAPICUA],
                                 .first_pair_passes = first[BONUS_PASS],
                                 .second_pair_passes = second[BONUS_PASS]};
}

struct finished_round ledger_unpack(const struct round *round, struct ledger_entry entry) {
    struct finished_round finished = {.result = {.by = entry.by, .points = entry.points}};
    finished.bonuses.earned[0][BONUS_PASS] = entry.first_pair_passes;
    finished.bonuses.earned[1][BONUS_PASS] = entry.second_pair_passes;
    if (entry.winner) {
        finished.result.winners = round_side_of(round, entry.winner - 1);
        finished.bonuses.earned[(entry.winner - 1) % PAIRS][BONUS_CAPICUA] = entry.capicua;
    }
    return finished;
}
