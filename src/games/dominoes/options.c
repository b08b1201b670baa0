/* Setting up a game of dominoes: what can be chosen, and reading what was. */
#include "base/member.h"
#include "games/dominoes/dominoes.h"
#include "games/dominoes/rules.h"

#include <string.h>

enum { OPEN_SEATS = 2, USUAL_TARGET = 100, TARGET_MAX = 500, FIXED_ROUNDS_MAX = 20 };

static const char *const variant_names[] = {"open", NULL};

/* A tournament's length is given in one of two ways. Takes the reference to `usual`. */
static json_t *describe_length(json_t *usual, const char *description, int max, const char *other) {
    return json_pack("{ss so ss si si s[s]}", "type", "integer", "default", usual, "description",
                     description, "minimum", 1, "maximum", max, "excludes", other);
}

void dominoes_describe(json_t *into) {
    json_t *target = describe_length(json_integer(USUAL_TARGET),
                                     "Play until somebody has this score.", TARGET_MAX, "rounds");
    json_t *rounds = describe_length(json_null(), "Play this many rounds, instead of to a target.",
                                     FIXED_ROUNDS_MAX, "target");
    json_t *variant =
        json_pack("{ss ss ss s[s]}", "type", "string", "default", variant_names[VARIANT_OPEN],
                  "description", "In open dominoes, two players hold 14 tiles each, face up.",
                  "enum", variant_names[VARIANT_OPEN]);
    json_object_set_new(into, "seats", json_pack("{si si}", "min", OPEN_SEATS, "max", OPEN_SEATS));
    json_object_set_new(
        into, "options",
        json_pack("{so so so}", "target", target, "rounds", rounds, "variant", variant));
}

json_t *dominoes_options_json(const void *state) {
    const struct dominoes *game = state;
    return json_pack("{si ss}", game->target ? "target" : "rounds",
                     game->target ? game->target : game->round_limit, "variant",
                     variant_names[game->variant]);
}

static bool read_options(struct dominoes *game, json_t *options, struct error *error) {
    int target = USUAL_TARGET, rounds = 0, variant = VARIANT_OPEN;
    if (!member_only(options, NAMES("target", "rounds", "variant"), error) ||
        !member_int(options, "target", 1, TARGET_MAX, &target, error) ||
        !member_int(options, "rounds", 1, FIXED_ROUNDS_MAX, &rounds, error) ||
        !member_choice(options, "variant", variant_names, &variant, error))
        return false;
    if (rounds && member_get(options, "target"))
        return invalid_member(error, "rounds", "Give either \"rounds\" or \"target\", not both.");
    game->variant = variant;
    game->target = rounds ? 0 : target;
    game->round_limit = rounds ? rounds : ROUNDS_MAX;
    return true;
}

bool dominoes_read(void *state, int seats, json_t *options, json_t *position, struct error *error) {
    struct dominoes game = {.round.seats = OPEN_SEATS};
    if (!read_options(&game, options, error)) return fail_in(error, "options");
    if (seats && seats != OPEN_SEATS)
        return invalid_member(error, "seats", "Open dominoes takes 2 seats, not %d.", seats);
    if (position && !dominoes_read_position(&game, position, error))
        return fail_in(error, "position");
    memcpy(state, &game, sizeof game);
    return true;
}
