#include "engine/dominoes/ledger.h"

enum ending { BLOCK, DOMINO, CAPICUA, UNSURE };

static enum ending ending_of(struct finished_round finished) {
    if (finished.result.by == BY_BLOCK) return BLOCK;
    if (finished.is_unsure) return UNSURE;
    return scoring_capicuas(finished.bonuses) ? CAPICUA : DOMINO;
}

struct ledger_entry ledger_pack(struct finished_round finished) {
    return (struct ledger_entry){.winner = __builtin_ffs(finished.result.winners),
                                 .points = finished.result.points,
                                 .ending = ending_of(finished),
                                 .first_pair_passes = finished.bonuses.earned[0][BONUS_PASS],
                                 .second_pair_passes = finished.bonuses.earned[1][BONUS_PASS]};
}

struct finished_round ledger_unpack(const struct round *round, struct ledger_entry entry) {
    struct finished_round finished = {
        .result = {.by = entry.ending == BLOCK ? BY_BLOCK : BY_DOMINO, .points = entry.points},
        .is_unsure = entry.ending == UNSURE};
    finished.bonuses.earned[0][BONUS_PASS] = entry.first_pair_passes;
    finished.bonuses.earned[1][BONUS_PASS] = entry.second_pair_passes;
    if (entry.winner) {
        finished.result.winners = round_side_of(round, entry.winner - 1);
        finished.bonuses.earned[(entry.winner - 1) % PAIRS][BONUS_CAPICUA] =
            entry.ending == CAPICUA;
    }
    return finished;
}
