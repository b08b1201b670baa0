/* A state's actions, valued by the ranking that the expert plays by. Slow: call it on a worker. */
#ifndef TAPETE_ANALYSIS_H
#define TAPETE_ANALYSIS_H

#include "service/game/view.h"

bool analysis_write(struct view view, int seq, struct text *out, struct error *error);

#endif
