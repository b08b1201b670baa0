/* A game's snapshots as one reader may see them. Every reply that shows a snapshot, or a part of
 * one, gets it here; records and forks are refused while anything is hidden. None shows a state
 * later than the game's own latest. */
#ifndef TAPETE_VIEW_H
#define TAPETE_VIEW_H

#include "base/json_writer.h"
#include "service/game/game.h"

struct view {
    const struct game *game;
    const struct token *token;
    /* A run of its snapshots that the reader has just committed, if any, and so need not read. */
    const struct snapshot *made;
    int made_count;
    const char *row;          /* the whole of the latest of them as it was stored, or NULL */
    enum freshness freshness; /* of its seats' names */
    seat_set as_seat; /* if any, the seat as which it sees a finished game, in place of its own */
};

enum part {
    PART_SNAPSHOT, /* all of it */
    PART_STEP,     /* its "last", with its "seq" */
    PART_OFFER,    /* {"seq","turn","actions"} */
    PART_ACTIONS,  /* {"actions"} */
};

seat_set view_seats(struct view view); /* as which it sees the game */

/* Whether its snapshots are the same for everybody, so that a shared cache may keep them. */
bool view_is_public(const struct game *game);

/* Adds the members of that part of a snapshot that this reader has been given, but for "seq". */
void view_copy_part(struct json_writer *out, enum part part, json_t *snapshot);

/* Gives `visit` that part of each snapshot from `first` to `last`, as JSON. */
typedef void view_visitor(void *context, int seq, const char *json);
bool view_each(struct view view, enum part part, int first, int last, view_visitor *visit,
               void *context, struct error *error);

/* Adds the members of that part of the latest snapshot to the outermost object of `out`, which may
 * then be given more. The game must have begun. */
void view_add_latest(struct view view, enum part part, struct json_writer *out);

/* Adds the latest snapshot as a member, which is null while the game is waiting. */
void view_write_latest(struct view view, const char *name, struct json_writer *out);

#endif
