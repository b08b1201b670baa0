/* What somebody wants to add to the store, which is nearly always to one game. It is planned on a
 * private copy, and becomes real only if the store still has the game where the plan found it.
 * Start from zeros and load `game`. */
#ifndef TAPETE_CHANGE_H
#define TAPETE_CHANGE_H

#include "service/game/step.h"

/* The most steps that the server takes unasked in one change. */
enum { CHANGE_STEPS_MAX = 64 };

struct change {
    struct game game; /* as it will be */
    struct append append;
    int share; /* of whoever asks for it, which a new game keeps */
    bool is_new, has_new_seating, is_cancelled;
    char departed[HASH_SIZE]; /* a token that it takes from a seat, or whose turn it ends */
    char also[HASH_SIZE];     /* the topic of what else it changes, if anything */

    /* A change to a contest: its id, the version that the plan found, and the games that it begins,
     * which are stored with it. */
    char contest[ID_SIZE];
    int contest_version;
    struct change *next_game;

    /* The first snapshots that its steps made, so that its reply need not read them back. */
    struct snapshot *made;
    int made_count;

    uint64_t cache_version;
    void (*done)(struct change *change);
};

/* Planning. */

/* Gives an id and a seed to a game that has its setup. A deed must follow. */
void change_open(struct change *change);

/* Adds a deed of service/game/seating.h, and begins the game if no seat is left to wait for. */
void change_seat(struct change *change, struct holder deed);

/* Both of those, for a game that has a creator. */
void change_create(struct change *change, const struct token *creator);

struct change *change_add_game(struct change *change); /* zeroed, and freed with the change */
int64_t change_next_number(void);                      /* for a new game or contest */

void change_cancel(struct change *change); /* a table that is waiting */
void change_step(struct change *change, const struct step *step);

/* Notes another game that it changes, or a token that it makes a player's. */
void change_also(struct change *change, const char *topic);

/* Has the feeds of a game's parties told that it has news. */
void change_tell_parties(struct change *change, const struct game *game);

bool change_is_empty(const struct change *change);

/* commit.c. `done` is called on the store's thread, with `append.outcome` set, and `error` if it
 * failed. */
void change_commit(struct change *change, void (*done)(struct change *), struct error *error);
void change_free(struct change *change); /* and zeroes it */

#endif
