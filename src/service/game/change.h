/* What somebody wants to add to a game. It is planned on a private copy, and becomes real only if
 * the store still has the game where the plan found it. Start from zeros and load `game`. */
#ifndef TAPETE_CHANGE_H
#define TAPETE_CHANGE_H

#include "service/game/step.h"

/* The most steps that the server takes unasked in one change. */
enum { CHANGE_STEPS_MAX = 64 };

struct change {
    struct game game; /* as it will be */
    struct append append;
    int share; /* of whoever asks for it, which a new game keeps */
    bool is_new, has_new_holder;

    /* The first snapshots that its steps made, so that its reply need not read them back. */
    struct snapshot *made;
    int made_count;

    uint64_t cache_version;
    void (*done)(struct change *change);
};

/* Planning. The first gives a game that has its setup an id, a seed and a creator; the second
 * gives an open seat its holder. Both begin the game if that leaves no seat to wait for. */
void change_create(struct change *change, const struct token *creator);
void change_join(struct change *change, int seat, const struct token *token, const char *name);
void change_step(struct change *change, const struct step *step);

bool change_is_empty(const struct change *change);

/* `done` is called on the store's thread, with `append.outcome` set, and `error` if it failed. */
void change_commit(struct change *change, void (*done)(struct change *), struct error *error);
void change_free(struct change *change); /* and zeroes it */

#endif
