/* A game as one reader may see it. Every reply that shows a snapshot, or a part of one, gets it
 * here; records and forks are refused while anything is hidden. None shows a state later than the
 * game's own latest. */
#ifndef TAPETE_VIEW_H
#define TAPETE_VIEW_H

#include "service/game/game.h"

struct view {
    const struct game *game;
    const struct token *token;
    struct text *out;
};

/* Whether its snapshots are the same for everybody, so that a shared cache may keep them. */
bool view_is_public(const struct game *game);

void view_game(struct view view, bool with_token);
json_t *view_seats(const struct game *game);

/* Calls `visit` with each snapshot from `first` to `last`. */
typedef void view_visitor(struct view view, int seq, const char *snapshot);
bool view_each(struct view view, int first, int last, view_visitor *visit, struct error *error);

/* Visitors, which add JSON to `out`: the snapshot; the same as an array's item;
 * {"seq","turn","actions"}; and an item of "steps". */
view_visitor view_snapshot, view_item, view_actions, view_step;

/* The latest snapshot, or a part of it, which cannot fail. The game must have begun. */
void view_latest(struct view view, view_visitor *visit);

#endif
