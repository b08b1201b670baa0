/* A snapshot as plain text, for a terminal. Its sections have one blank line between them and none
 * inside: the table; the latest steps, if any; and who is on turn or has won, with the actions. */
#ifndef TAPETE_TEXT_FORMAT_H
#define TAPETE_TEXT_FORMAT_H

#include "base/language.h"
#include "service/game/view.h"

struct text_format {
    enum language language;
    int steps;       /* how many to tell at most, up to the one that led to the state */
    bool is_compact; /* a short table, and a line for each seat's run of steps */
};

bool text_format_write(struct view view, int seq, struct text_format format, struct text *out,
                       struct error *error);

#endif
