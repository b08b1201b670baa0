/* The rules of Ludo, as docs/ludo.md gives them. */
#ifndef TAPETE_LUDO_RULES_H
#define TAPETE_LUDO_RULES_H

#include "engine/race/race.h"

enum ludo_variant { LUDO_MODERN, LUDO_CLASSIC };

extern const struct board ludo_boards[]; /* by variant */

/* As in struct race_rules. */
void ludo_judge(const struct race *game, struct verdicts *verdicts);
struct piece ludo_victim(const struct race *game, int step);
bool ludo_pair_is_bridge(const struct race *game, int step);
bool ludo_earns_rolls(const struct race *game);
void ludo_roll(struct race *game, struct events *events);
void ludo_move(struct race *game, struct action move, struct events *events);

#endif
