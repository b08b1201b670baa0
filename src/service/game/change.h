/* What somebody wants to add to the store: an append, and the games that it changes, if any. Each
 * game's part is planned on a private copy, and the change becomes real only if the store still has
 * everything where the plan found it. Start both structs from zeros. */
#ifndef TAPETE_CHANGE_H
#define TAPETE_CHANGE_H

#include "service/game/seat_names.h"
#include "service/game/step.h"

/* The most steps that the server takes unasked in one change. */
enum { CHANGE_STEPS_MAX = 64 };

struct game_change {
    struct game game;     /* load it first; planning leaves it as it will be */
    struct append append; /* its rows, until they are committed with the change's own */
    int share;            /* of whoever asks for it, which a new game keeps */
    bool is_new, has_new_seating, is_dropped, is_declined;
    char departed[HASH_SIZE]; /* an account that it takes from a seat, or whose turn it ends */

    /* The first snapshots that its steps made, so that its reply need not read them back. */
    struct snapshot *made;
    int made_count;
    struct text row;      /* of the latest of them, unless it left out its ledger */
    struct text metadata; /* of a new game, for the same reason */

    uint64_t cache_version;
    struct game_change *next;
};

struct change {
    struct append append;
    struct game_change *games;

    /* The contest that it changes, if it has an id, as the plan found it. */
    struct {
        char id[ID_SIZE];
        int version, share;
    } contest;

    /* The same for an account. */
    struct {
        char id[HASH_SIZE];
        int version;
        bool is_due; /* as the change leaves it */
    } account;

    int planned_topics; /* how many of the append's come before those that the commit adds */
    void (*done)(struct change *change);
};

/* Planning one game's part. */

/* Gives an id and a seed to a game that has its setup. A deed must follow. */
void change_open(struct game_change *change);

/* Adds a deed of service/game/seating.h, and begins the game if no seat is left to wait for. */
void change_seat(struct game_change *change, struct holder deed);

/* Both of those, for a game that has a creator. Its seats have the names that were read into them,
 * or else those that are `kept` from another game. */
void change_create(struct game_change *change, const struct token *creator,
                   const struct seat_name kept[]);

/* The deed, with the name that a seat of another game has, if any. It borrows that. */
struct holder change_with_name(struct game_change *change, struct holder deed,
                               const struct seat_name *name);

void change_drop(struct game_change *change); /* the whole game */
void change_step(struct game_change *change, const struct step *step);

bool game_change_is_empty(const struct game_change *change);
void game_change_free(struct game_change *change); /* and zeroes it */

/* Planning the whole. */

struct game_change *change_add_game(struct change *change); /* zeroed, and freed with the change */
int64_t change_next_number(void);                           /* for a new game or contest */

/* Takes over a part that was planned by itself, or frees it and returns false if it is empty. */
bool change_take_game(struct change *change, struct game_change *part);

/* Stores the account as it now is, unless it has changed since it was read. It comes before any
 * other row of the account's. */
void change_account(struct change *change, struct account *account);

bool change_is_empty(const struct change *change);
void change_free(struct change *change); /* and zeroes it */

/* commit.c. Has the feeds of a game's parties told that it has news. */
void change_tell_parties(struct append *append, const struct game *game);

/* `done` is called on the store's thread, with `append.outcome` set, and `error` if it failed. */
void change_commit(struct change *change, void (*done)(struct change *), struct error *error);

#endif
