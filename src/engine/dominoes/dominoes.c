#include "engine/dominoes/dominoes.h"

#include "base/member.h"
#include "engine/dominoes/rules.h"

static int count_rounds(const void *state) {
    return ((const struct dominoes *)state)->rounds_played;
}

static const char *const pools[] = {[VARIANT_OPEN] = "dominoes-open",
                                    [VARIANT_PARTNERS] = "dominoes-partners",
                                    [VARIANT_BLOCK] = "dominoes-block",
                                    [VARIANT_DRAW] = "dominoes-draw",
                                    NULL};

static int pool_of(const void *state) {
    return ((const struct dominoes *)state)->round.variant;
}

static const struct storage storage = {
    .pools = pools,
    .pool_of = pool_of,
    .ledger = {"rounds", count_rounds},
    .first_options = NAMES("target", "rounds", "variant", "scoring", "tiles"),
    .first_members = dominoes_first_members,
};

const struct ruleset dominoes_ruleset = {
    .name = "dominoes",
    .rules = &dominoes_rules,
    .naming = &dominoes_naming,
    .setup = &dominoes_setup,
    .notation = &dominoes_notation,
    .storage = &storage,
    .cpu = &dominoes_cpu,
    .secrets = &dominoes_secrets,
};
