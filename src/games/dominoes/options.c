/* Setting up a game of dominoes: what can be chosen, and reading what was. */
#include "base/member.h"
#include "games/dominoes/dominoes.h"
#include "games/dominoes/rules.h"
#include "games/option.h"

#include <string.h>

enum { USUAL_TARGET = 100, TARGET_MAX = 500, FIXED_ROUNDS_MAX = 20 };

static const char *const variant_names[] = {"open", "partners", "block", "draw", NULL};
static const char *const scoring_names[] = {"losers", "all", NULL};

static const struct {
    int min, max;
} seats_of[] = {[VARIANT_OPEN] = {2, 2},
                [VARIANT_PARTNERS] = {4, 4},
                [VARIANT_BLOCK] = {2, 4},
                [VARIANT_DRAW] = {2, 4}};

/* A tournament's length is given in one of two ways. Takes the reference to `usual`. */
static json_t *describe_length(json_t *usual, const char *description, int max, const char *other) {
    json_t *length = option_number(usual, 1, max, description);
    member_put(length, "excludes", json_pack("[s]", other));
    return length;
}

static json_t *describe_variant(void) {
    json_t *variant = option_choice(
        variant_names, "In open, two players hold 14 tiles each, face up. The others hide hands: "
                       "partners is two against two, block leaves spare tiles out of play, and in "
                       "draw a player who cannot play takes from them.");
    json_t *seats = json_object();
    for (int i = 0; variant_names[i]; i++)
        member_put(seats, variant_names[i],
                   json_pack("{si si}", "min", seats_of[i].min, "max", seats_of[i].max));
    member_put(variant, "seats", seats);
    return variant;
}

void dominoes_describe(json_t *into) {
    json_t *target = describe_length(json_integer(USUAL_TARGET),
                                     "Play until somebody has this score.", TARGET_MAX, "rounds");
    json_t *rounds = describe_length(json_null(), "Play this many rounds, instead of to a target.",
                                     FIXED_ROUNDS_MAX, "target");
    json_t *scoring = option_choice(scoring_names, "Whose pips the pair that wins a round scores.");
    member_put(scoring, "requires", json_pack("{ss}", "variant", variant_names[VARIANT_PARTNERS]));
    member_put(into, "seats", json_pack("{si si}", "min", 2, "max", SEATS_MAX));
    member_put(into, "options",
               json_pack("{so so so so}", "target", target, "rounds", rounds, "variant",
                         describe_variant(), "scoring", scoring));
}

json_t *dominoes_options_json(const void *state) {
    const struct dominoes *game = state;
    const struct round *round = &game->round;
    return json_pack("{si ss ss*}", game->target ? "target" : "rounds",
                     game->target ? game->target : game->round_limit, "variant",
                     variant_names[round->variant], "scoring",
                     round->variant == VARIANT_PARTNERS ? scoring_names[round->scoring] : NULL);
}

static bool read_options(struct dominoes *game, json_t *options, struct error *error) {
    int target = USUAL_TARGET, rounds = 0, variant = VARIANT_OPEN, scoring = SCORING_LOSERS;
    if (!member_only(options, NAMES("target", "rounds", "variant", "scoring"), error) ||
        !member_int(options, "target", 1, TARGET_MAX, &target, error) ||
        !member_int(options, "rounds", 1, FIXED_ROUNDS_MAX, &rounds, error) ||
        !member_choice(options, "variant", variant_names, &variant, error) ||
        !member_choice(options, "scoring", scoring_names, &scoring, error))
        return false;
    if (rounds && member_get(options, "target"))
        return invalid_member(error, "rounds", "Give either \"rounds\" or \"target\", not both.");
    if (variant != VARIANT_PARTNERS && member_get(options, "scoring"))
        return invalid_member(error, "scoring",
                              "\"scoring\" is only for the variant \"partners\".");
    game->round.variant = variant;
    game->round.scoring = scoring;
    game->target = rounds ? 0 : target;
    game->round_limit = rounds ? rounds : ROUNDS_MAX;
    return true;
}

/* Unless they are given, there are as many seats as the position has hands, or as few as can be. */
static bool read_seats(struct round *round, int seats, const json_t *position,
                       struct error *error) {
    int min = seats_of[round->variant].min, max = seats_of[round->variant].max;
    int hands = (int)json_array_size(member_get(position, "hands"));
    round->seats = seats ? seats : hands > max ? max : hands < min ? min : hands;
    if (round->seats >= min && round->seats <= max) return true;
    return invalid_member(error, "seats", "The variant \"%s\" takes %s%d seats, not %d.",
                          variant_names[round->variant], min == max ? "" : "2 to ", max, seats);
}

bool dominoes_read(void *state, int seats, json_t *options, json_t *position, struct error *error) {
    struct dominoes game = {0};
    if (!read_options(&game, options, error)) return fail_in(error, "options");
    if (!read_seats(&game.round, seats, position, error)) return false;
    if (position && !dominoes_read_position(&game, position, error))
        return fail_in(error, "position");
    memcpy(state, &game, sizeof game);
    return true;
}
