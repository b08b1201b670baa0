/* A game's snapshots with sentences, which are made from what a view shows and nothing else. */
#ifndef TAPETE_WORDED_H
#define TAPETE_WORDED_H

#include "service/game/view.h"
#include "words/page.h"

struct style {
    const struct catalogue *catalogue; /* NULL for no sentences at all */
    enum page_size size;
    bool leaves_names_blank;
};

/* As view_each. */
bool worded_each(struct view view, struct style style, enum part part, int first, int last,
                 view_visitor *visit, void *context, struct error *error);

/* The same, written as an array's items or, if there is one, as the whole document. */
bool worded_write(struct view view, struct style style, enum part part, int first, int last,
                  struct json_writer *out, struct error *error);

/* A snapshot with the "steps" that lead to it from state `first` on. NULL on failure. The style
 * must have a catalogue. */
json_t *worded_with_steps(struct view view, struct style style, int first, int seq,
                          struct error *error);

#endif
