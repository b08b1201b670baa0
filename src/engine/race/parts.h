/* The parts beside the rules that a race's ruleset is put together from. */
#ifndef TAPETE_RACE_PARTS_H
#define TAPETE_RACE_PARTS_H

#include "base/member.h"
#include "engine/option.h"
#include "engine/race/layout.h"
#include "engine/race/race.h"
#include "engine/ruleset.h"

/* cpu/levels.c */
extern const struct cpu race_cpu;

/* ids.c */
extern const struct naming race_naming;
extern const char *const race_bar_names[];

/* setup.c. A game reads its options, sets its board, and then reads the rest. */
struct race race_blank(const struct race_rules *rules, const struct board *board);
bool race_read_options(struct race *game, const struct game_option table[], int seats,
                       json_t *options, struct error *error);
bool race_read_table(struct race *game, int seats, json_t *position, struct error *error);
json_t *race_board_json(const struct race *game, const struct layout *layout);

/* position.c. The game has its options. Errors point from the position. */
bool race_read_position(struct race *game, json_t *position, struct error *error);
bool race_check_pairs(const struct race *game, struct error *error); /* and their colours */

/* luck.c */
const char *const *race_luck_members(const void *state, struct action action);
bool race_read_luck(const void *state, struct action action, const json_t *chance,
                    struct luck *luck, struct error *error);
bool race_read_faces(const json_t *object, const char *name, int min, uint8_t faces[DICE_MAX],
                     struct error *error);

/* json.c */
extern const struct notation race_notation;
extern const char *const race_first_members[];
extern const char *const race_phase_names[];

/* The members of a struct ruleset that are the same in every race. */
#define RACE_RULESET                                                                               \
    .rules = &race_common_rules, .naming = &race_naming, .notation = &race_notation,               \
    .cpu = &race_cpu

/* The entries of an option table that every race has. */
#define IN_RACE(member) FIELD(struct race, member)
#define OPTION_COLORS                                                                              \
    {                                                                                              \
        "colors", IN_RACE(colors[0]), OPTION_SEAT_CHOICE, .choices = board_color_names,            \
                                                          .item = "color", .count = IN_RACE(seats) \
    }
#define OPTION_DICE                                                                                \
    { "dice", IN_RACE(dice), OPTION_CHOICE, .choices = NAMES("server", "manual") }
#define OPTION_PIECES_OUT                                                                          \
    { "pieces_out", IN_RACE(pieces_out), OPTION_NUMBER, .max = 2 }

#endif
