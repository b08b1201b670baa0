/* Dominoes as a ruleset, and the parts beside the rules that it is put together from. */
#ifndef TAPETE_DOMINOES_H
#define TAPETE_DOMINOES_H

#include "engine/dominoes/tiles.h"
#include "engine/option.h"
#include "engine/ruleset.h"
#include "engine/sight.h"

struct dominoes;
struct finished_round;

extern const struct ruleset dominoes_ruleset;

/* cpu/levels.c */
extern const struct cpu dominoes_cpu;

/* ids.c */
extern const struct naming dominoes_naming;
extern const char *const dominoes_action_names[];
extern const char *const dominoes_end_names[]; /* NULL for the opening tile */

/* options.c */
extern const struct setup dominoes_setup;

/* position.c reads the table, position_scores.c the rounds before it, position_hidden.c the members
 * that hidden hands add, and position_bonuses.c `bonuses`: a position's, once the rest is sound, or
 * those of a round whose result is known. The game has its options. Errors point from the JSON. */
bool dominoes_read_position(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_scores(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_hidden(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_bonuses(struct dominoes *game, const json_t *position, struct error *error);
bool dominoes_read_past_bonuses(const struct dominoes *game, const json_t *json,
                                struct finished_round *finished, struct error *error);
/* Reads a tile's halves in the order written, and adds it to those seen. */
bool dominoes_read_tile(int set, const json_t *json, int halves[2], tile_set *seen,
                        struct error *error);

/* hidden.c */
extern const struct secrets dominoes_secrets;
bool dominoes_has_secrets(const void *state);

/* luck.c */
const char *dominoes_luck_member(const void *state, struct action action);
bool dominoes_read_luck(const void *state, struct action action, const json_t *value,
                        struct luck *luck, struct error *error);

/* json.c */
extern const struct notation dominoes_notation;
extern const char *const dominoes_first_members[];
extern const char *const dominoes_phase_names[];
extern const char *const dominoes_ending_names[];
const char *dominoes_phase(const void *state);

#endif
