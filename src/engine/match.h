/* A match: a game's state, who has resigned, and how it ended. It is a value, and knows nothing of
 * tokens, clocks or storage. The server, the arena and the library all play through these steps. */
#ifndef TAPETE_MATCH_H
#define TAPETE_MATCH_H

#include "engine/ruleset.h"

#define RESIGN "resign"

enum { STATES_MAX = 10000, LAST_SEQ = STATES_MAX - 1 }; /* a game that gets this far is a tie */

enum status { STATUS_WAITING, STATUS_PLAYING, STATUS_FINISHED };
enum actor { BY_PLAYER, BY_CPU, BY_CLOCK, BY_AUTO, BY_WITHDRAWAL };

/* In the order of their enums, and ended by NULL. */
extern const char *const status_names[], *const actor_names[];

struct step {
    int seat;
    enum actor by;
    bool resigns; /* instead of an action */
    struct action action;
    struct luck luck;
};

/* How a state came about. */
struct last_step {
    int seat; /* NOBODY in a first state */
    enum actor by;
    bool resigned;
    struct action action;
    struct events events;
};

struct match {
    const struct ruleset *ruleset;
    int seq; /* -1 while it is waiting to begin */
    enum status status;
    int turn;
    seat_set winners, resigned;
    /* Where attendance is taken: those who are yet to act, and at the end only the no-shows. */
    seat_set absent;
    uint8_t places[SEATS_MAX];  /* at the end */
    const char *ended_by, *why; /* at the end, as the event "game-ended" has them */
    struct last_step last;
    struct actions offer; /* empty unless it is in play */
    struct state state;
};

/* Leaves a match of this ruleset waiting to begin, as `read` in struct setup describes. */
bool match_set_up(struct match *match, const struct ruleset *ruleset, int seats, json_t *options,
                  json_t *position, struct error *error);

/* Makes its first state. `chance` is NULL if it was set up from a position. */
void match_begin(struct match *match, struct chance *chance);

/* Puts in a state that was made elsewhere, for a match whose status is already that state's. */
void match_restore(struct match *match, const struct state *state);

static inline struct standing match_standing(const struct match *match) {
    return match->ruleset->rules->standing(&match->state);
}

static inline void match_action_id(const struct match *match, struct action action,
                                   char id[ACTION_ID_SIZE]) {
    match->ruleset->naming->id(action, id);
}

void match_last_id(const struct match *match, char id[ACTION_ID_SIZE]); /* which may be RESIGN */
json_t *match_options_json(const struct match *match);

/* Finds the action on offer that has this id, or explains why there is none. */
bool match_find_action(const struct match *match, const char *id, struct action *action,
                       struct error *error);

/* The seat on turn takes an action that is on offer, with the luck that `chance` gives. */
struct step match_step(const struct match *match, struct action action, enum actor by,
                       struct chance chance);
void match_take(struct match *match, const struct step *step);

bool match_has_secrets(const struct match *match);     /* in its rules, whether or not it is over */
bool match_has_manual_dice(const struct match *match); /* of one that is waiting to begin */
bool match_has_choice(const struct match *match);      /* to report real dice is no choice */

/* Whether only one action is on offer, and the other seats may know that. */
bool match_is_openly_forced(const struct match *match);

/* Those seats, and their partners. */
seat_set match_sides_of(const struct match *match, seat_set seats);

#endif
