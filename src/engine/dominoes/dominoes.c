#include "engine/dominoes/dominoes.h"

#include "base/member.h"
#include "engine/dominoes/rules.h"
#include "engine/tiles/parts.h"

static void explain(const void *state, const char *id, struct error *error) {
    tiles_explain(state, SNAKE_ENDS, id, error);
}

static const struct naming naming = {tiles_action_id, tiles_detail, explain};

bool dominoes_has_secrets(const void *state) {
    return ((const struct dominoes *)state)->variant != VARIANT_OPEN;
}

static const struct permit permits[] = {
    {"state", .members = NAMES("opener", "bonuses")},
    {"rounds", .members = NAMES("bonuses", "capicua")},
    {"events", NAMES("bonuses", "capicua", "compared"), .type = "round-ended"},
    {0},
};

static const struct secrets secrets = {
    dominoes_has_secrets, {tiles_permits, permits}, tiles_phase, tiles_conceal};

static const char *const pools[] = {[VARIANT_OPEN] = "dominoes-open",
                                    [VARIANT_PARTNERS] = "dominoes-partners",
                                    [VARIANT_BLOCK] = "dominoes-block",
                                    [VARIANT_DRAW] = "dominoes-draw",
                                    NULL};

static int pool_of(const void *state) {
    return ((const struct dominoes *)state)->variant;
}

static const struct storage storage = {
    .pools = pools,
    .pool_of = pool_of,
    .ledger = {"rounds", tiles_rounds_played},
    .first_options = NAMES("target", "rounds", "variant", "scoring", "tiles"),
    .first_members = NAMES("hands", "tile_counts", "snake", "ends", "turn", "phase", "passes",
                           "scores", "rounds", "winners", "points", "by", "lacks", "opener",
                           "has_drawn", "stock", "stock_count", "type", "tile", "end"),
};

const struct ruleset dominoes_ruleset = {
    .name = "dominoes",
    .rules = &dominoes_rules,
    .naming = &naming,
    .setup = &dominoes_setup,
    .notation = &dominoes_notation,
    .storage = &storage,
    .cpu = &dominoes_cpu,
    .secrets = &secrets,
};
