/* The rules of a dominoes tournament, as docs/dominoes.md gives them: who leads, and the scores. */
#ifndef TAPETE_DOMINOES_RULES_H
#define TAPETE_DOMINOES_RULES_H

#include "engine/dominoes/ledger.h"
#include "engine/tiles/tournament.h"

enum dominoes_variant { VARIANT_OPEN, VARIANT_PARTNERS, VARIANT_BLOCK, VARIANT_DRAW };
enum dominoes_lead { LEAD_ROTATION, LEAD_WINNER };

/* The subject of TILES_EARNED is the kind of bonus. */
struct dominoes {
    struct tournament base;
    uint8_t variant, tiles, lead, scores_all; /* options; `tiles` is 0 unless it was given */
    struct scoring scoring;
    struct bonuses bonuses;
    uint8_t opener; /* of this round */
    struct ledger_entry ledger[ROUNDS_MAX];
};

struct finished_round dominoes_finished(const struct dominoes *game, int nth);
struct finished_round dominoes_last_finished(const struct dominoes *game);
/* Adds what a round gives each seat to these scores. */
void dominoes_score(const struct dominoes *game, struct finished_round finished, int scores[]);
bool dominoes_opens_freely(const struct dominoes *game); /* the round on the table, or the next */

extern const struct rules dominoes_rules;

#endif
