/* The rules of Spanish parchís, as docs/parchis.md gives them. */
#ifndef TAPETE_PARCHIS_RULES_H
#define TAPETE_PARCHIS_RULES_H

#include "engine/race/race.h"

enum { COUNT_TO_ENTER = 5, GOAL_BONUS = 10, CAPTURE_BONUS = 20 };

enum parchis_bridges { BRIDGES_ANYWHERE, BRIDGES_ON_SAFE_SQUARES };

extern const struct board parchis_board;

int parchis_count_of(const struct race *game, int face); /* of a single die */

/* As in struct race_rules. */
void parchis_judge(const struct race *game, struct verdicts *verdicts);
struct piece parchis_victim(const struct race *game, int step);
bool parchis_pair_is_bridge(const struct race *game, int step);
void parchis_roll(struct race *game, struct events *events);
void parchis_move(struct race *game, struct action move, struct events *events);

#endif
