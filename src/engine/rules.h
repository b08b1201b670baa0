/* The rules of a game.
 *
 * A state is a small struct, options included, that points to nothing but constants: copying it is
 * both clone and undo. The rules are pure functions of it. They hold no random numbers, since
 * chance is resolved before they see an action, so any thread may call them.
 */
#ifndef TAPETE_RULES_H
#define TAPETE_RULES_H

#include "base/chance.h"
#include "base/error.h"
#include "engine/tapete.h"

#include <assert.h>

enum { SEATS_MAX = 4, NOBODY = TAPETE_NOBODY };

/* The room in the structs below. Each game asserts that it is enough. */
enum {
    ACTIONS_MAX = TAPETE_ACTIONS_MAX,
    ACTION_ID_SIZE = 16,
    LUCK_VALUES_MAX = 55,
    EVENTS_MAX = 8
};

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
    _Alignas(8) unsigned char bytes[696];
};

/* Its type is a tapete_type. Each game says what its other fields mean, and an event's. */
struct action {
    uint8_t type, subject, place, count;
};

/* A roll, a draw or a deal is never offered beside an action of another type. */
static inline bool action_has_luck(struct action action) {
    return action.type == TAPETE_ROLL || action.type == TAPETE_DRAW || action.type == TAPETE_DEAL;
}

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

/* For a game's `explain`: the rule's stable name, a key of the catalogue, and that phrase's blanks.
 */
#define forbid(error, name, ...)                                                                   \
    (error_say(error, ERROR_ILLEGAL_ACTION, (const char *const[]){__VA_ARGS__, NULL}),             \
     (void)((error)->rule = (name)))

struct standing {
    int seats;
    int turn;         /* NOBODY once the game is over */
    seat_set winners; /* none before then, or in a tie */
    int sides;        /* as many as seats, unless they play in pairs */
    /* The score of each seat's side, which places it: the highest is first. In a race, the steps
     * still to go, negated. */
    int scores[SEATS_MAX];
};

struct rules {
    void (*begin)(void *state, struct chance *chance); /* the roll-off, or the first deal */
    struct standing (*standing)(const void *state);
    void (*actions)(const void *state, struct actions *actions);
    /* With manual dice, the report of a roll that is made for a seat; or NULL. */
    struct action (*roll_for)(const void *state, struct chance *chance);
    struct luck (*luck)(const void *state, struct action action, struct chance *chance);
    /* The action must be on offer. Its events are added to `events`, unless that is NULL. */
    void (*apply)(void *state, struct action action, const struct luck *luck,
                  struct events *events);
};

#endif
