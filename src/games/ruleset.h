/* What a game is to the rest of Tapete.
 *
 * A state is a small struct, options included, that points to nothing but constants: copying it is
 * both clone and undo. The rules are pure functions of it. They hold no random numbers, since
 * chance is resolved before they see an action, so any thread may call anything here. Returned JSON
 * is the caller's.
 */
#ifndef TAPETE_RULESET_H
#define TAPETE_RULESET_H

#include "base/chance.h"
#include "base/error.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct json_t json_t; /* named, not included: the rules know no JSON */
struct game_option;
struct json_writer;
struct page;
struct permit;

enum { STATES_MAX = 10000 }; /* a game that gets this far is a tie */
enum { SEATS_MAX = 4, NOBODY = -1 };

/* The room in the structs below. Each game asserts that it is enough. */
enum { ACTIONS_MAX = 28, ACTION_ID_SIZE = 16, LUCK_VALUES_MAX = 55, EVENTS_MAX = 8 };

/* Seat N is in the set if bit N is. */
typedef unsigned seat_set;
#define SEAT(n) (1U << (n))

/* Sides take turns round the table, so with four seats and two sides, partners sit opposite. */
static inline seat_set seats_of_side(int seat, int seats, int sides) {
    seat_set side = 0;
    for (int other = 0; other < seats; other++)
        if (other % sides == seat % sides) side |= SEAT(other);
    return side;
}

/* Room for the state of any game. */
struct state {
    _Alignas(8) unsigned char bytes[672];
};

/* What the fields of an action and of an event mean is each game's own business. */
struct action {
    uint8_t type, subject, place, count;
};

struct actions {
    int count;
    bool are_faces; /* of real dice, which a person reports */
    struct action list[ACTIONS_MAX];
};

/* How chance fell in one action: the faces of the dice, or the order of the tiles. */
struct luck {
    uint8_t values[LUCK_VALUES_MAX];
};

struct event {
    uint8_t type, seat, subject, from, to;
};

struct events {
    int count;
    struct event list[EVENTS_MAX];
};

/* For the rules' own use. A search passes NULL, and so spends no time on events. */
static inline void events_add(struct events *events, struct event event) {
    if (!events) return;
    assert(events->count < EVENTS_MAX);
    events->list[events->count++] = event;
}

/* For a game's `explain`: the rule's stable name, and then the reason, as printf would write it. */
#define forbid(error, name, ...)                                                                   \
    (error_set(error, ERROR_ILLEGAL_ACTION, __VA_ARGS__), (void)((error)->rule = (name)))

struct standing {
    int seats;
    int turn;         /* NOBODY once the game is over */
    seat_set winners; /* none before then, or in a tie */
    int sides;        /* as many as seats, unless they play in pairs */
    /* The score of each seat's side, which places it: the highest is first. In a race, the steps
     * still to
     * go, negated. */
    int scores[SEATS_MAX];
};

/* A CPU player is a way to value the actions on offer. `values` starts as zeros. */
struct level {
    const char *name;
    void (*rank)(const void *state, const struct actions *actions, struct chance *own,
                 double values[]);
    bool is_quick; /* it searches nothing, and takes about a microsecond */
};

/* The ranking of every game's "random" level, which leaves the choice to the tie-break. */
void level_rank_equally(const void *state, const struct actions *actions, struct chance *own,
                        double values[]);

/* What the expert's values mean in a state and, if it can tell, who is winning. */
struct appraisal {
    const char *unit;
    bool is_exact, has_chances;
    double chances[SEATS_MAX];
};

/* What a state or an action is worth to each seat's side. */
struct worth {
    double of[SEATS_MAX];
};

/* Each side's points, less the mean of the other sides'. */
struct worth worth_as_leads(struct worth points, int seats, int sides);

/* How much more one action is worth than another: as the expert values it, and in each side's
 * points. Between two sides, only the difference of their points has meaning. */
struct opinion {
    double value;
    struct worth points;
};

/* An array in a state that only grows, and seldom does, such as a tournament's finished rounds. To
 * save space, a stored row in which it has not grown has in its place the seq of the row that
 * lists it. */
struct ledger {
    const char *member; /* NULL in a game that has none */
    int (*length)(const void *state);
};

enum { LEDGER_IN_FULL = -1 };

/* A common form of a game, which a client offers by name. */
struct preset {
    const char *name;
    const char *options; /* as JSON */
};

struct ruleset {
    const char *name;
    const struct level *levels; /* from "random" up to "expert", and then a NULL name */
    struct appraisal (*appraise)(const void *state);
    /* What chance is worth; a game has one of these two. The first is the mean appraisal after
     * every roll that could come next. The second gives how much better than an average deal this
     * one is for each seat, or is false if the state is no fresh deal. */
    struct appraisal (*appraise_rolls)(const void *state);
    bool (*appraise_deal)(const void *state, double luck[SEATS_MAX]);
    /* In a game with secrets, compares two actions of a concealed state on fresh guesses. */
    struct opinion (*second_opinion)(const void *state, struct action action, struct action other,
                                     struct chance *own);

    /* Ratings are kept apart for each form of the game. The list ends with NULL. */
    const char *const *pools;
    int (*pool_of)(const void *state);

    /* The rules. */
    void (*begin)(void *state, struct chance *chance); /* the roll-off, or the first deal */
    struct standing (*standing)(const void *state);
    void (*actions)(const void *state, struct actions *actions);
    /* With manual dice, the report of a roll that the server makes for a seat; or NULL. */
    struct action (*roll_for)(const void *state, struct chance *chance);
    struct luck (*luck)(const void *state, struct action action, struct chance *chance);
    /* The action must be on offer. Its events are added to `events`, unless that is NULL. */
    void (*apply)(void *state, struct action action, const struct luck *luck,
                  struct events *events);

    /* Their words. */
    void (*action_id)(struct action action, char id[ACTION_ID_SIZE]);
    /* Says which rule keeps `id`, which may be any text, from being on offer. */
    void (*explain)(const void *state, const char *id, struct error *error);

    /* Their JSON. */
    const struct game_option *options; /* the table of games/option.h */
    const char *const *first_options; /* those that a pairing's hash starts with; never change it */
    const struct preset *presets;     /* ended by a NULL name */
    void (*describe)(json_t *into);   /* adds what else a client needs, such as a board; or NULL */
    /* Makes a state from `options` and `position`, either of which may be NULL. Without a position
     * it is ready for `begin`. `seats` is 0 for as few as they allow. Errors point below "/seats",
     * "/options" or "/position". Whatever `write_state` writes is read back, a final state too. */
    bool (*read)(void *state, int seats, json_t *options, json_t *position, struct error *error);

    /* Their part of a snapshot. The first two add members to an object that is open: a state's,
     * with `ledger_seq` or else LEDGER_IN_FULL; and an action's, after its id. */
    void (*write_state)(struct json_writer *out, const void *state, int ledger_seq);
    void (*write_action)(struct json_writer *out, const void *state, struct action action);
    void (*write_event)(struct json_writer *out, const void *state_after, struct event event);
    /* Adds the snapshot's own members that tell why actions are not on offer; or NULL. */
    void (*write_reasons)(struct json_writer *out, const void *state);
    struct ledger ledger;
    /* The members that these wrote in the game's first release. Never add to them: `verify` lets a
     * stored snapshot lack any other, since it may be older than that member. */
    const char *const *first_members;

    /* Their plain text, written from that JSON as games/page.h describes. A state is whole lines of
     * at most LINE_COLUMNS, none blank; an action is a phrase, and an event of `seat` a sentence,
     * or nothing if the one before has told it too.
     * `standing_text` may add sentences, each after a space, to the line that says who is on turn.
     * It also says why a game that ran its course has no winner. */
    const char *(*seat_title)(const struct page *page, int seat); /* for one that has no name */
    void (*state_text)(const struct page *page);
    void (*standing_text)(const struct page *page);
    void (*action_text)(const struct page *page, const json_t *action);
    void (*event_text)(const struct page *page, int seat, const json_t *event);

    /* Their secrets; all NULL in a game that has none. While it has them, a reader is shown only
     * what `permits` allow, which may depend on the state's "phase"; see games/sight.h. `conceal`
     * overwrites what the seat on turn may not see, for a CPU. `always_forced` are the ids of
     * actions that are only ever offered alone, so that taking one at once tells nothing of a
     * hand. */
    bool (*has_secrets)(const void *state);
    const struct permit *permits;
    const char *(*phase)(const void *state);
    void (*conceal)(void *state);
    const char *const *always_forced;

    /* Their luck, in a record. Each of these types of event shows it in one member; `luck_member`
     * names that member for an action, or gives NULL, and `read_luck` reads its value back. */
    const char *const *chance_events;
    const char *(*luck_member)(const void *state, struct action action);
    bool (*read_luck)(const void *state, struct action action, const json_t *value,
                      struct luck *luck, struct error *error);
    const char *score_member; /* of a state, which a record repeats in its "about"; or NULL */
};

/* Names the choices when it fails. The caller adds the pointer. */
bool ruleset_find_level(const struct ruleset *ruleset, const char *name, const struct level **level,
                        struct error *error);

/* Finds the action on offer that has this id, or explains why there is none. */
bool ruleset_find_action(const struct ruleset *ruleset, const void *state, const char *id,
                         struct action *action, struct error *error);

const struct level *ruleset_expert(const struct ruleset *ruleset);

bool ruleset_has_secrets(const struct ruleset *ruleset, const void *state);

/* Whether people report real dice in a game that is ready for `begin`. */
bool ruleset_has_manual_dice(const struct ruleset *ruleset, const struct state *start);

/* Has a level value the actions on offer, showing it only what the seat on turn may see. CPU turns
 * and analysis both come through here. */
void ruleset_rank(const struct ruleset *ruleset, const struct level *level,
                  const struct state *state, const struct actions *actions, struct chance *own,
                  double values[]);

/* Whether only one action is on offer, and the other seats may know that. */
bool ruleset_is_openly_forced(const struct ruleset *ruleset, const void *state);

/* Whether that level needs no time to choose here, as none does when there is no choice to make. */
bool ruleset_chooses_quickly(const struct ruleset *ruleset, const struct level *level,
                             const void *state);

/* The action that a CPU takes to make state `seq` of a game with this seed: its level's best, with
 * ties broken by its own random numbers. */
struct action ruleset_choose(const struct ruleset *ruleset, const struct level *level,
                             const struct state *state, const char *seed, int seq);

#endif
