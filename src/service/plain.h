/* A snapshot as plain text, for a terminal. Its sections have one blank line between them and none
 * inside: the table; the latest steps, if any; and who is on turn or has won, with the actions. */
#ifndef TAPETE_PLAIN_H
#define TAPETE_PLAIN_H

#include "base/language.h"
#include "service/view.h"

/* Tells of at most `steps` steps, the last being the one that led to state `seq`. */
bool plain_write(struct view view, int seq, enum language language, int steps, struct error *error);

#endif
