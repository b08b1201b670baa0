/* How lucky a deal was. */
#ifndef TAPETE_DOMINOES_FORTUNE_H
#define TAPETE_DOMINOES_FORTUNE_H

#include "engine/dominoes/rules.h"

/* For a round that is yet to be opened: the points that each seat's side can expect, less what it
 * could on average if the same hands had fallen any way round the table. Since each way is as
 * likely as the others, that averages zero. Bonuses are left out. `luck` starts as zeros. */
void fortune_of_deal(const struct dominoes *game, double luck[SEATS_MAX]);

#endif
