/* A whole game, judged by the expert: what each choice lost, and what each roll or deal was worth.
 * That can take seconds, so it is done a little at a time, on a worker. */
#ifndef TAPETE_REVIEW_H
#define TAPETE_REVIEW_H

#include "service/game/view.h"

struct review;

bool review_require_allowed(struct view view, struct error *error);

struct review *review_begin(struct view view); /* once it is allowed */
void review_free(void *state);

/* Judges the next few states. It fails if they cannot be read. */
bool review_go_on(struct review *review, struct error *error);

/* False, and nothing is written, while there are states left. */
bool review_finish(struct review *review, struct text *out);

#endif
