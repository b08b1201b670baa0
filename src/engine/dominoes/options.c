/* Setting up a game of dominoes: what can be chosen, and reading what was. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"
#include "engine/tiles/position.h"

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
        .type = OPTION_CHOICE,
        .field = IN_STATE(variant),
        .choices = variant_names,
        .seats = seats_of,
    },
    {
        .name = "target",
        .type = OPTION_NUMBER,
        .field = IN_STATE(base.target),
        .usual = 100,
        .min = 1,
        .max = 500,
        .is_length = true,
        .excludes = "rounds",
    },
    {
        .name = "rounds",
        .type = OPTION_NUMBER,
        .field = IN_STATE(base.fixed_rounds),
        .min = 1,
        .max = 20,
        .is_length = true,
        .excludes = "target",
    },
    {
        .name = "set",
        .type = OPTION_NUMBER,
        .field = IN_STATE(base.set),
        .usual = 6,
        .min = 6,
        .max = 9,
        .step = 3,
        .requires = FOR_PARTNERS,
    },
    {
        .name = "tiles",
        .type = OPTION_NUMBER,
        .field = IN_STATE(tiles),
        .min = 5,
        .max = 7,
        .step = 2,
        .requires = {"variant", NAMES("block", "draw")},
    },
    {
        .name = "lead",
        .type = OPTION_CHOICE,
        .field = IN_STATE(lead),
        .choices = NAMES("rotation", "winner"),
        .requires = FOR_PARTNERS,
    },
    {
        .name = "blocked",
        .type = OPTION_CHOICE,
        .field = IN_STATE(scoring.blocked),
        .choices = NAMES("pair", "player", "closer"),
        .requires = FOR_PARTNERS,
    },
    {
        .name = "scoring",
        .type = OPTION_CHOICE,
        .field = IN_STATE(scores_all),
        .choices = NAMES("losers", "all"),
        .requires = FOR_PARTNERS,
    },
    {
        .name = "capicua",
        .type = OPTION_NUMBER,
        .field = IN_STATE(scoring.bonus[BONUS_CAPICUA]),
        .max = 100,
        .requires = FOR_PARTNERS,
    },
    {
        .name = "pass_bonus",
        .type = OPTION_NUMBER,
        .field = IN_STATE(scoring.bonus[BONUS_PASS]),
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

static bool read_seats(struct dominoes *game, int seats, const json_t *position,
                       struct error *error) {
    int min = seats_of[game->variant].min, max = seats_of[game->variant].max;
    game->base.round.seats = seats = position_seats(seats, position, min, max);
    if (seats >= min && seats <= max) return true;
    return invalid_member(error, "seats", "The variant \"%s\" takes %s%d seats, not %d.",
                          variant_names[game->variant], min == max ? "" : "2 to ", max, seats);
}

/* Works out what the options imply. */
static void follow_variant(struct dominoes *game) {
    struct tournament *base = &game->base;
    base->round.sides = game->variant == VARIANT_PARTNERS ? PAIRS : base->round.seats;
    base->has_stock = game->variant == VARIANT_DRAW;
    if (game->variant == VARIANT_OPEN) {
        base->hand_size = 14;
        game->scoring.counted = COUNTED_ALL;
    } else if (game->variant == VARIANT_PARTNERS) {
        base->hand_size = base->set == 9 ? 10 : 7;
        game->scoring.counted = game->scores_all ? COUNTED_ALL : COUNTED_LOSERS;
    } else {
        base->hand_size = game->tiles ? game->tiles : base->round.seats == 2 ? 7 : 5;
        game->scoring.counted = COUNTED_DIFFERENCE;
    }
}

static bool read_game(void *state, int seats, json_t *options, json_t *position,
                      struct error *error) {
    struct dominoes game = {0};
    if (!options_read(option_table, &game, options, error)) return fail_in(error, "options");
    if (!read_seats(&game, seats, position, error)) return false;
    follow_variant(&game);
    if (position && !dominoes_read_position(&game, position, error))
        return fail_in(error, "position");
    memcpy(state, &game, sizeof game);
    return true;
}

const struct setup dominoes_setup = {option_table, presets, .read = read_game};
