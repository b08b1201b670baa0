/* Dominoes as a ruleset, and the parts beside the rules that it is put together from. */
#ifndef TAPETE_DOMINOES_H
#define TAPETE_DOMINOES_H

#include "engine/option.h"
#include "engine/ruleset.h"

struct dominoes;
struct finished_round;

extern const struct ruleset dominoes_ruleset;
bool dominoes_has_secrets(const void *state);

extern const struct cpu dominoes_cpu;           /* cpu/levels.c */
extern const struct setup dominoes_setup;       /* options.c */
extern const struct notation dominoes_notation; /* json.c */

/* position.c, as in engine/tiles/position.h. position_bonuses.c reads `bonuses`: a position's, once
 * the rest is sound, or those of a round whose result is known. */
bool dominoes_read_position(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_bonuses(struct dominoes *game, const json_t *position, struct error *error);
bool dominoes_read_past_bonuses(const struct dominoes *game, const json_t *json,
                                struct finished_round *finished, struct error *error);

#endif
