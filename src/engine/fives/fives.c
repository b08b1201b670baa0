#include "engine/fives/fives.h"

#include "base/member.h"
#include "engine/fives/rules.h"
#include "engine/tiles/parts.h"

static void explain(const void *state, const char *id, struct error *error) {
    bool has_spinner = ((const struct fives *)state)->has_spinner;
    tiles_explain(state, has_spinner ? ENDS_MAX : SNAKE_ENDS, id, error);
}

static const struct naming naming = {tiles_action_id, tiles_detail, explain};

static bool has_secrets(const void *state) {
    (void)state;
    return true;
}

static const struct permit permits[] = {
    {"actions", .members = NAMES("count", "points")},
    {"state", .members = NAMES("spinner", "arms", "count", "terms")},
    {"arms", .members = NAMES("up", "down")},
    {"ends", .members = NAMES("head", "tail", "up", "down")},
    {"events", NAMES("terms"), .type = "earned"},
    {"events", NAMES("lot"), .type = "dealt"},
    {0},
};

static const struct secrets secrets = {
    has_secrets, {tiles_permits, permits}, tiles_phase, tiles_conceal};

static int pool_of(const void *state) {
    return ((const struct fives *)state)->has_pairs;
}

static const struct storage storage = {
    .pools = NAMES("fives", "fives-pairs"),
    .pool_of = pool_of,
    .ledger = {"rounds", tiles_rounds_played},
    .first_options = NAMES("target", "tiles", "pairs", "spinner"),
    .first_members =
        NAMES("hands", "tile_counts", "snake", "spinner", "arms", "ends", "head", "tail", "up",
              "down", "count", "terms", "turn", "phase", "passes", "scores", "rounds", "winners",
              "points", "by", "lacks", "plays", "has_drawn", "stock", "stock_count", "type", "tile",
              "end", "lot", "kind", "pips", "decided_by", "counted"),
};

const struct ruleset fives_ruleset = {
    .name = "fives",
    .rules = &fives_rules,
    .naming = &naming,
    .setup = &fives_setup,
    .notation = &fives_notation,
    .storage = &storage,
    .cpu = &fives_cpu,
    .secrets = &secrets,
};
