/* All Fives as a ruleset, and the parts beside the rules that it is put together from. */
#ifndef TAPETE_FIVES_H
#define TAPETE_FIVES_H

#include "engine/ruleset.h"

struct fives;

extern const struct ruleset fives_ruleset;

extern const struct cpu fives_cpu;     /* cpu/levels.c */
extern const struct setup fives_setup; /* options.c */

/* json.c. The terms are what each end that counts adds, from the head on; it returns how many. */
extern const struct notation fives_notation;
int fives_terms(const struct fives *game, int terms[]);

/* position.c, as in engine/tiles/position.h */
bool fives_read_position(struct fives *game, json_t *position, struct error *error);

#endif
