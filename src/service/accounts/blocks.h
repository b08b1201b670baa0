/* The players whom an account keeps from challenging it, and from being paired with it. */
#ifndef TAPETE_BLOCKS_H
#define TAPETE_BLOCKS_H

#include "service/game/change.h"

json_t *blocks_json(const struct account *account, struct error *error); /* NULL on failure */

bool plan_block(struct change *change, struct account *account, const struct account *other,
                bool is_blocked, struct error *error);

#endif
