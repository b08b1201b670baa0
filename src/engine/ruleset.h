/* What a game is to the rest of Tapete: a small table for each job. Its plain text is in `words`.
 * Returned JSON is the caller's. */
#ifndef TAPETE_RULESET_H
#define TAPETE_RULESET_H

#include "engine/rules.h"

typedef struct json_t json_t; /* named, not included: the rules know no JSON */
struct game_option;
struct json_writer;

/* How its actions are named. */
struct naming {
    void (*id)(struct action action, char id[ACTION_ID_SIZE]);
    /* Fills in the members that are the game's own, for the library. */
    void (*detail)(const void *state, struct action action, tapete_action *into);
    /* Says which rule keeps `id`, which may be any text, from being on offer in a game in play. */
    void (*explain)(const void *state, const char *id, struct error *error);
};

/* A common form of a game, which a client offers by name. */
struct preset {
    const char *name;
    const char *options; /* as JSON */
};

/* How it is set up. */
struct setup {
    const struct game_option *options; /* the table of engine/option.h */
    const struct preset *presets;      /* ended by a NULL name */
    /* Adds what else a client needs for a game that is set up like this, such as a board; or NULL.
     */
    void (*describe)(const void *state, json_t *into);
    /* Makes a state from `options` and `position`, either of which may be NULL, or leaves it as it
     * was. Without a position it is ready for `begin`. `seats` is 0 for as few as they allow.
     * Errors point below "/seats", "/options" or "/position". Whatever `write_state` writes is read
     * back, a final state too. */
    bool (*read)(void *state, int seats, json_t *options, json_t *position, struct error *error);
};

enum { LEDGER_IN_FULL = -1, LUCK_MEMBERS_MAX = 2 };

/* Its part of a snapshot, and of a record. */
struct notation {
    /* The first two add members to an object that is open: a state's, with `ledger_seq` as in
     * struct ledger or else LEDGER_IN_FULL; and an action's, after its id. */
    void (*write_state)(struct json_writer *out, const void *state, int ledger_seq);
    void (*write_action)(struct json_writer *out, const void *state, struct action action);
    void (*write_event)(struct json_writer *out, const void *state_after, struct event event);
    /* Adds the snapshot's own members that explain what is on offer; or NULL. */
    void (*write_reasons)(struct json_writer *out, const void *state);

    /* The members of these types of event are luck. `luck_members` names them for an action that
     * has luck, and `read_luck` reads them back from an object. */
    const char *const *chance_events;
    const char *const *(*luck_members)(const void *state, struct action action);
    bool (*read_luck)(const void *state, struct action action, const json_t *chance,
                      struct luck *luck, struct error *error);
    const char *score_member; /* of a state, which a record repeats in its "about"; or NULL */
};

/* An array in a state that only grows, and seldom does, such as a tournament's finished rounds. To
 * save space, a stored row in which it has not grown has in its place the seq of the row that
 * lists it. */
struct ledger {
    const char *member; /* NULL in a game that has none */
    int (*length)(const void *state);
};

/* What a server needs to store it and to rate it. Each list ends with NULL. */
struct storage {
    const char *const *pools; /* ratings are kept apart for each form of the game */
    int (*pool_of)(const void *state);
    struct ledger ledger;
    const char *const *first_options; /* those that a pairing's hash starts with; never change it */
    /* The members that the game's first release wrote. Never add to them: `verify` lets a stored
     * snapshot lack any other, since it may be older than that member. */
    const char *const *first_members;
};

struct ruleset {
    const char *name;
    const struct rules *rules;
    const struct naming *naming;
    const struct setup *setup;
    const struct notation *notation;
    const struct storage *storage;
    const struct cpu *cpu;         /* engine/cpu.h */
    const struct secrets *secrets; /* engine/sight.h; NULL in a game that has none */
};

#endif
