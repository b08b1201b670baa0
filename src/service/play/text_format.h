/* A snapshot as plain text, for a terminal. Its sections have one blank line between them and none
 * inside: the table; the latest steps, if any; and who is on turn or has won, with the actions. */
#ifndef TAPETE_TEXT_FORMAT_H
#define TAPETE_TEXT_FORMAT_H

#include "base/language.h"
#include "service/game/view.h"

/* Tells of at most `steps` steps, the last being the one that led to state `seq`. */
bool text_format_write(struct view view, int seq, enum language language, int steps,
                       struct text *out, struct error *error);

#endif
