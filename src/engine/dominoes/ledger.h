/* A tournament's finished rounds, packed so that a hundred of them fit in a state. */
#ifndef TAPETE_DOMINOES_LEDGER_H
#define TAPETE_DOMINOES_LEDGER_H

#include "engine/dominoes/scoring.h"

struct finished_round {
    struct round_result result;
    struct bonuses bonuses;
    bool is_unsure; /* a position gave bonuses that could be with a capicúa or without */
};

/* A pair lays at most 20 tiles, which bounds its pass bonuses. A capicúa is the winners'. */
struct __attribute__((packed)) ledger_entry {
    unsigned winner : 3; /* one more than the first seat of that side, or 0 */
    unsigned points : 9, ending : 2, first_pair_passes : 5, second_pair_passes : 5;
};

struct ledger_entry ledger_pack(struct finished_round finished);
struct finished_round ledger_unpack(const struct round *round, struct ledger_entry entry);

#endif
