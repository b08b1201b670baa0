/* Where games are kept: a SQLite file, or PostgreSQL shared with other nodes. A process has one
 * store, and any thread may use it.
 *
 * Reads block, within the limit of store/limit.h, and see only what has been synced. Appends do
 * not block: one writer thread commits all that are waiting with a single sync. A failure of the
 * database is ERROR_UNAVAILABLE. */
#ifndef TAPETE_STORE_H
#define TAPETE_STORE_H

#include "store/append.h"

/* Told of each topic that an append may have changed, on this node or on another. */
struct store_listener {
    void (*changed_here)(struct topic topic); /* after that append's own `done` */
    void (*changed_elsewhere)(struct topic topic);
};

/* Opening. A database that is not ours, or is newer, is refused and left untouched. */

/* Creates or upgrades the database, and takes charge of it. A file that is a backup is reseeded. */
bool store_open(const char *location, const struct store_listener *listener, struct error *error);

/* Whoever has a database to itself upgrades it, as a server does. Others refuse an older one, since
 * an older server may still be using it. */
enum purpose {
    TO_BACK_UP,  /* beside servers, and at any older version */
    TO_READ,     /* beside servers */
    TO_MAINTAIN, /* able to append: to a file by itself, or to PostgreSQL beside its nodes */
    TO_MEND,     /* by itself, and able to append */
    TO_FILL,     /* a copy's target, which it may create */
    TO_SERVE,
};

bool store_open_for(enum purpose purpose, const char *location, struct error *error);
void store_close(void); /* if it is open, after committing what is waiting */

bool store_is_shared(void); /* with other nodes */

/* False, with the cause, while appends cannot be stored. */
bool store_is_ready(struct error *error);

struct store_totals {
    double commits, states, micros, failures;
};

struct store_totals store_totals(void);

struct store_sizes {
    long bytes, games, players, contests;
};

bool store_measure(struct store_sizes *sizes, struct error *error); /* which counts every row */

/* Maintenance. */
bool store_backup(const char *path, struct error *error);
bool store_reseed(long *games, struct error *error); /* gives unfinished games new seeds */
bool store_remake_keys(struct error *error);         /* by which states are found */
bool store_count_rows(long *count, struct error *error);
bool store_can_copy(const char *from, const char *to, struct error *error); /* ask first */
bool store_copy(const char *to, void (*progress)(long rows), struct error *error);

/* Queues the append for the writer. The caller keeps it alive and untouched until its `done`. */
void store_append(struct append *append);
enum outcome store_append_and_wait(struct append *append); /* which needs no `done` */

/* Tells every node's listener of the topic, soon. It writes no row, and so pays for no sync. */
void store_announce(struct topic topic);

/* Reading. Each reader is called once a row, and borrows its strings until it returns. */

struct game_row {
    int64_t number;
    const char *setup;
    const char *snapshot;             /* the latest, or NULL */
    const char *rematch_of, *rematch; /* ids, or NULL */
    bool has_reseeds, has_head;
    struct head head;     /* only its `seq`, `version` and `updated_at` */
    struct holder holder; /* whose deed is NULL if the game has lost them all */
};

/* One row for each of the game's holders, in order; none if there is no such game. */
typedef void game_reader(void *context, const struct game_row *row);
bool store_read_game(const char *id, game_reader *reader, void *context, struct error *error);

/* All that can change in a game. A rematch leaves its head alone. */
struct game_stamp {
    int version;
    const char *rematch; /* an id, or empty */
};

/* Whether another node has changed a game since then. The listener hears of that a little late, so
 * only asking is sure. It costs nothing where there is no other node. */
bool store_changed_elsewhere(int64_t game, struct game_stamp known, bool *has_changed,
                             struct error *error);

/* In order of `seq`. */
typedef void reseed_reader(void *context, int seq, const char *seed);
bool store_read_reseeds(int64_t game, reseed_reader *reader, void *context, struct error *error);

/* From `first` to `last`, both included. */
typedef void state_reader(void *context, int seq, const char *action, const char *snapshot);
bool store_read_states(int64_t game, int first, int last, state_reader *reader, void *context,
                       struct error *error);

/* Games of one status, newest first unless it says otherwise. They are of one ruleset, which may be
 * left NULL for a contest's games, and for everybody's oldest first. */
struct listing {
    const char *status, *ruleset;
    const char *account; /* that account's games, private ones too */
    const char *seated;  /* only those in which that account holds a seat */
    const char *contest; /* only that contest's */
    const char *reader;  /* that account's private games are not left out */
    bool has_private;    /* nor are anybody's */
    bool is_on_turn;     /* only those that await `account` */
    bool is_open;        /* only tables that anyone may join */
    bool is_oldest_first;
    int64_t before, after; /* a game's number, from which the list goes back or goes on */
    int limit;
};

struct head_row {
    int64_t game;
    const char *id;
    struct head head;
};

/* A place in the order of due games. Zeros come before them all. */
struct due_place {
    int64_t due_at, game;
};

typedef void head_reader(void *context, const struct head_row *row);
head_reader head_keep_id; /* in an array of ID_SIZE */
bool store_list_games(const struct listing *listing, head_reader *reader, void *context,
                      struct error *error);
bool store_find_head(int64_t game, head_reader *reader, void *context, struct error *error);

/* The soonest first. */
bool store_list_due(struct due_place after, int64_t until, int limit, head_reader *reader,
                    void *context, struct error *error);

/* A game is idle if it has not changed since that time, and no contest is waiting for it. The list
 * is in order of number, and starts after that game. */
bool store_count_idle(int64_t before, long *count, struct error *error);
bool store_list_idle(int64_t before, int64_t after, int limit, head_reader *reader, void *context,
                     struct error *error);

/* The waiting tables whose pairings lie between those two, in that order. */
bool store_list_pairings(const char *after, const char *before, int limit, head_reader *reader,
                         void *context, struct error *error);

typedef void party_reader(void *context, const struct party *party);
bool store_read_parties(int64_t game, party_reader *reader, void *context, struct error *error);

/* Visits every game, oldest first, until a visit fails. No read stays open meanwhile. */
typedef bool game_visitor(void *context, const char *id, struct error *error);
bool store_visit_games(game_visitor *visit, void *context, struct error *error);

/* Also fails if any game has lost its row in games or in heads. */
bool store_count_games(long *count, struct error *error);

#endif
