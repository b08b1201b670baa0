/* The board in eight lines: the track as a strip for each quarter, with the pieces beneath. */
#ifndef TAPETE_RACE_STRIPS_H
#define TAPETE_RACE_STRIPS_H

#include "words/race/diagram.h"

void strips_add_track(struct page *page, const struct diagram *diagram);

/* Those of a colour that the track does not show: "home (exit 5): Y0 Y1  s3: Y2  goal: Y3". */
void strips_add_others(struct page *page, const struct diagram *diagram, int color);

#endif
