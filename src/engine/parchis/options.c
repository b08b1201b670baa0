/* What can be chosen in a game of parchís. */
#include "engine/parchis/parchis.h"

const struct game_option parchis_options[] = {
    {
        .name = "pairs",
        .type = OPTION_FLAG,
        .field = IN_RACE(pairs),
        .seats = (const struct seat_range[]){{2, SEATS_MAX}, {SEATS_MAX, SEATS_MAX}},
    },
    OPTION_COLORS,
    OPTION_DICE,
    {
        .name = "dice_count",
        .type = OPTION_NUMBER,
        .field = IN_RACE(dice_count),
        .usual = 1,
        .min = 1,
        .max = DICE_MAX,
    },
    OPTION_PIECES_OUT,
    {
        .name = "bridges",
        .type = OPTION_CHOICE,
        .field = IN_RACE(bridges),
        .choices = NAMES("anywhere", "safe-squares"),
    },
    {
        .name = "exit_capture",
        .type = OPTION_FLAG,
        .field = IN_RACE(exit_capture),
    },
    {0},
};

const struct preset parchis_presets[] = {
    {"classic", "{}"},
    {"pairs", "{\"pairs\":true}"},
    {"two-dice", "{\"dice_count\":2}"},
    {0},
};
