/* A game as the service sees it: how it was set up, who holds its seats, and its latest state.
 * It is a value, owned by one thread at a time, and only its texts need freeing. */
#ifndef TAPETE_GAME_H
#define TAPETE_GAME_H

#include "engine/cpu.h"
#include "service/game/share.h"
#include "service/identity/token.h"
#include "store/results.h"

enum {
    SEED_CHARACTERS = 128,
    SECONDS_MAX = 7 * 24 * 3600, /* of a turn, and of waiting for players */
    TIMEOUTS_MAX = 10,
};

enum seat_kind { SEAT_HUMAN, SEAT_OPEN, SEAT_CPU };
enum origin { ORIGIN_NEW, ORIGIN_POSITION, ORIGIN_FORK, ORIGIN_IMPORT };

/* In the order of their enums, and ended by NULL. */
extern const char *const seat_kind_names[], *const origin_names[];
extern const char *const open_to_names[]; /* in the order of false and true */

struct seat {
    enum seat_kind kind;
    const struct level *level; /* a CPU's, unless this version has none of that name */
    char level_name[NAME_CHARACTERS + 1];
    bool is_auto;           /* the server takes its forced actions */
    char holder[HASH_SIZE]; /* an account; empty for a CPU, and until an open seat is claimed */
    char reserved_for[HASH_SIZE]; /* the only account that may claim it, if any */
    char player[ID_SIZE];         /* of either, for a result: sure only in a game for stakes */

    /* What it is called is worked out from these two, by seat_names.h. */
    struct seat_naming {
        char name[NAME_SIZE]; /* as it was typed */
        char by[HASH_SIZE];   /* the account that gave it, if any did */
    } naming;
    bool name_yields; /* to its holder's player's, since it was for whoever might come */

    /* As the creator set it, and as it is again whenever it is freed. */
    struct {
        bool is_open, is_auto;
        struct seat_naming naming;
    } at_first;
};

/* What a server adds to each state of a match. */
struct clocks {
    int64_t at, deadline;      /* as stored; see game_deadline */
    uint8_t missed[SEATS_MAX]; /* with `timeouts`: clocks run out since a seat last acted itself */
};

struct snapshot {
    struct match match;
    struct clocks clocks;
};

struct game {
    int64_t number; /* the store's key, which is also its time of creation in microseconds */
    char id[ID_SIZE];
    int seat_count;
    struct seat seats[SEATS_MAX];
    char creator[HASH_SIZE]; /* empty if a pairing or a contest made it */
    char pairing[HASH_SIZE]; /* the key of that pairing's request */
    char invite[ID_SIZE];
    bool is_private, is_open_to_anyone, is_rated;
    bool takes_attendance; /* as games for stakes do, unless they are older than that rule */
    bool has_metadata;     /* or had, until its creator was erased */
    struct fixture fixture;
    int turn_seconds, timeouts, wait_seconds; /* each 0 for none */
    char rematch_of[ID_SIZE], rematch[ID_SIZE];

    int version;         /* of its head */
    int deeds;           /* its rows of holders */
    struct text removed; /* the accounts that may not come back */

    enum origin origin;
    char parent[ID_SIZE];
    int parent_seq;
    char seed[SEED_CHARACTERS * UTF8_MAX + 1];
    bool seed_is_public;
    int seeded_from;     /* the first state whose chance comes from this seed */
    struct text reseeds; /* see seeds.h */
    int share;           /* its creator's or organiser's, against which its CPUs' work counts */

    struct match latest; /* while it is waiting, `seq` is NO_STATE */
    struct clocks clocks;
    /* The same as JSON, if it was read from the store. That is then what readers are shown, since
     * today's rules might write it otherwise, and how `latest` came about is not filled in. */
    struct text stored;
    int ledger_seq; /* of the row that lists the latest ledger; see struct ledger */
    /* Today's rules refuse its state, an option or a level, so it can be read but not played. */
    bool is_frozen;
    struct text refused_options; /* as stored, if they are why; `latest.state` then means nothing */
};

void game_copy(struct game *to, const struct game *from); /* replacing `to` */
void game_free(struct game *game);

json_t *game_options_json(const struct game *game);
const char *game_pool(const struct game *game); /* NULL unless it is rated */

/* A level that this version lacks freezes the game. */
void game_set_stored_level(struct game *game, struct seat *seat, const char *level);

/* The account that holds the seat or has it reserved, or "". */
const char *seat_claimant(const struct seat *seat);

seat_set game_seats_of(const struct game *game, const struct token *token);
bool game_is_creator(const struct game *game, const struct token *token);
bool game_has_open_seat(const struct game *game); /* reserved or not */
int64_t game_created_at(const struct game *game);
int64_t game_expires_at(const struct game *game); /* or 0, as once it has begun */

/* The latest state's, with the time that outages have given back; or 0. */
int64_t game_deadline(const struct game *game);

/* Whether its creator chose its seed or its start, and so may know its hands or its dice. */
bool game_is_arranged(const struct game *game);

seat_set game_cpus(const struct game *game); /* the seats of that kind */

/* A CPU plays its own seats, and those that have resigned. */
bool game_is_cpu(const struct game *game, int seat);
bool game_has_people(const struct game *game); /* who are still playing it */
bool game_awaits_cpu(const struct game *game);
bool game_awaits_auto(const struct game *game);   /* the action on offer is to be taken unasked */
bool game_awaits_server(const struct game *game); /* for either of those */
int64_t game_due_at(const struct game *game);     /* when the server may next have to act, or 0 */

/* Whether hands are hidden, as they are in some games until the end. */
bool game_has_secrets(const struct game *game);
bool game_had_secrets(const struct game *game); /* or has */

/* Whether it is rated or of a contest. It then leaves a result, and gets no help before that. */
bool game_is_for_stakes(const struct game *game);

bool game_require_no_stakes(const struct game *game, struct error *error); /* or that it is over */

/* Whether it may be forked, or exported as a record. */
bool game_require_copyable(const struct game *game, struct error *error);
bool game_require_started(const struct game *game, struct error *error);
bool game_require_unfrozen(const struct game *game, struct error *error);
bool game_require_playable(const struct game *game, struct error *error);

#endif
