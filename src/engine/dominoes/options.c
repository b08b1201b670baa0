/* Setting up a game of dominoes: what can be chosen, and reading what was. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

#include <string.h>

#define IN_STATE(member) FIELD(struct dominoes, member)
#define FOR_PARTNERS                                                                               \
    { "variant", NAMES("partners") }

static const char *const variant_names[] = {"open", "partners", "block", "draw", NULL};

static const struct seat_range seats_of[] = {[VARIANT_OPEN] = {2, 2},
                                             [VARIANT_PARTNERS] = {4, 4},
                                             [VARIANT_BLOCK] = {2, 4},
                                             [VARIANT_DRAW] = {2, 4}};

static const struct game_option option_table[] = {
    {
        .name = "variant",
        .description = "In open, two players hold 14 tiles each, face up. The others hide hands: "
                       "partners is two against two, block leaves spare tiles out of play, and in "
                       "draw a player who cannot play takes from them.",
        .type = OPTION_CHOICE,
        .field = IN_STATE(round.variant),
        .choices = variant_names,
        .seats = seats_of,
    },
    {
        .name = "target",
        .description = "Play until somebody has this score.",
        .type = OPTION_NUMBER,
        .field = IN_STATE(target),
        .usual = 100,
        .min = 1,
        .max = 500,
        .is_length = true,
        .excludes = "rounds",
    },
    {
        .name = "rounds",
        .description = "Play this many rounds, instead of to a target.",
        .type = OPTION_NUMBER,
        .field = IN_STATE(fixed_rounds),
        .min = 1,
        .max = 20,
        .is_length = true,
        .excludes = "target",
    },
    {
        .name = "set",
        .description = "The highest half. With 9, each seat gets 10 of 55 tiles, and 15 stay out "
                       "of play.",
        .type = OPTION_EITHER,
        .field = IN_STATE(set),
        .usual = 6,
        .min = 6,
        .max = 9,
        .requires = FOR_PARTNERS,
    },
    {
        .name = "tiles",
        .description = "The tiles dealt to each seat. Without it, two seats get 7 and more get 5.",
        .type = OPTION_EITHER,
        .field = IN_STATE(tiles),
        .min = 5,
        .max = 7,
        .requires = {"variant", NAMES("block", "draw")},
    },
    {
        .name = "lead",
        .description = "Who opens the next round: each seat in rotation, or the winner.",
        .type = OPTION_CHOICE,
        .field = IN_STATE(lead),
        .choices = NAMES("rotation", "winner"),
        .requires = FOR_PARTNERS,
    },
    {
        .name = "blocked",
        .description = "Who wins a block: the lighter pair, the pair of the lightest player, or "
                       "that of the lighter of the closer and the seat after it.",
        .type = OPTION_CHOICE,
        .field = IN_STATE(round.scoring.blocked),
        .choices = NAMES("pair", "player", "closer"),
        .requires = FOR_PARTNERS,
    },
    {
        .name = "scoring",
        .description = "Whose pips the pair that wins a round scores.",
        .type = OPTION_CHOICE,
        .field = IN_STATE(round.scoring.pips),
        .choices = NAMES("losers", "all"),
        .requires = FOR_PARTNERS,
    },
    {
        .name = "capicua",
        .description = "A bonus for going out with a tile that fits both ends, when they differ.",
        .type = OPTION_NUMBER,
        .field = IN_STATE(round.scoring.bonus[BONUS_CAPICUA]),
        .max = 100,
        .requires = FOR_PARTNERS,
    },
    {
        .name = "pass_bonus",
        .description = "A bonus for laying a tile after the other three seats have passed, or the "
                       "second tile of a round after one pass.",
        .type = OPTION_NUMBER,
        .field = IN_STATE(round.scoring.bonus[BONUS_PASS]),
        .max = 100,
        .requires = FOR_PARTNERS,
    },
    {0},
};

static const struct preset presets[] = {
    {"open", "{\"variant\":\"open\"}"},
    {"block", "{\"variant\":\"block\"}"},
    {"draw", "{\"variant\":\"draw\"}"},
    {"spanish", "{\"variant\":\"partners\",\"scoring\":\"all\",\"target\":200}"},
    {"dominican",
     "{\"variant\":\"partners\",\"scoring\":\"all\",\"target\":200,\"lead\":\"winner\","
     "\"blocked\":\"closer\",\"capicua\":25,\"pass_bonus\":25}"},
    {"cuban", "{\"variant\":\"partners\",\"set\":9,\"target\":100,\"lead\":\"winner\","
              "\"blocked\":\"player\"}"},
    {0},
};

/* Unless they are given, there are as many seats as the position has hands, or as few as can be. */
static bool read_seats(struct round *round, int seats, const json_t *position,
                       struct error *error) {
    int min = seats_of[round->variant].min, max = seats_of[round->variant].max;
    int hands = (int)json_array_size(member_get(position, "hands"));
    if (!seats) seats = hands > max ? max : hands < min ? min : hands;
    round->seats = seats;
    if (seats >= min && seats <= max) return true;
    return invalid_member(error, "seats", "The variant \"%s\" takes %s%d seats, not %d.",
                          variant_names[round->variant], min == max ? "" : "2 to ", max, seats);
}

static bool read_game(void *state, int seats, json_t *options, json_t *position,
                      struct error *error) {
    struct dominoes game = {0};
    if (!options_read(option_table, &game, options, error)) return fail_in(error, "options");
    if (!read_seats(&game.round, seats, position, error)) return false;
    if (position && !dominoes_read_position(&game, position, error))
        return fail_in(error, "position");
    memcpy(state, &game, sizeof game);
    return true;
}

const struct setup dominoes_setup = {option_table, presets, .read = read_game};
