/* Tapete's engine: the rules of parchís, Ludo, dominoes and All Fives, and their CPU players.
 *
 *     cc program.c $(pkg-config --cflags --libs tapete)
 *
 * Names, options, positions, records, action ids and snapshots are those of Tapete's HTTP API, and
 * JSON is passed as UTF-8 text of up to 1 MiB. A function that takes an `error` returns false if it
 * refuses, and then changes nothing but that error, which may be NULL. No input ends the process;
 * only running out of memory does.
 */
#ifndef TAPETE_H
#define TAPETE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TAPETE_ACTIONS_MAX = 28,
    TAPETE_VIEW_SIZE = 16384, /* bytes that any view fits in */
    TAPETE_NOBODY = -1,       /* in place of a seat; seats are numbered from 0 */
    TAPETE_EVERYBODY = -2,
};

/* One game, at one moment. It is a plain value: assigning it makes a copy, and there is nothing to
 * free. Matches share nothing, so each thread can play its own with no locks. Its bytes mean
 * nothing to another process; to save a game, keep how it started and the calls since. */
typedef union tapete_match {
    unsigned char bytes[1024];
    uint64_t alignment;
} tapete_match;

typedef struct tapete_error {
    char detail[400];  /* the cause, as a sentence */
    char pointer[160]; /* to the member of the JSON at fault, such as "/options/target"; or empty */
    char rule[32];     /* the name of the rule that an action breaks; or empty */
} tapete_error;

/* Starting. `options` may be NULL for the defaults. The seed decides every die and deal, and the
 * levels' own random choices. A seat's Nth roll and the Nth deal depend on the seed alone, whatever
 * was played before them. They are not what a server would make of the same seed. */

/* A new game of "parchis", "ludo", "dominoes" or "fives". With `seats` 0, it has as few as it can.
 */
bool tapete_start(tapete_match *match, const char *ruleset, int seats, const char *options,
                  uint64_t seed, tapete_error *error);

/* From a position, such as the "state" of a view that hides nothing. */
bool tapete_start_at(tapete_match *match, const char *ruleset, const char *options,
                     const char *position, uint64_t seed, tapete_error *error);

/* From a record, after that many of its steps, or after all of them if `steps` is -1. */
bool tapete_replay(tapete_match *match, const char *record, int steps, uint64_t seed,
                   tapete_error *error);

/* A copy would get the same dice and deals as its original. This changes them, for a search. */
void tapete_reseed(tapete_match *match, uint64_t seed);

/* Playing. */

typedef enum tapete_type {
    TAPETE_PLAY, /* a tile */
    TAPETE_PASS,
    TAPETE_DRAW,
    TAPETE_DEAL,
    TAPETE_ROLL,
    TAPETE_MOVE, /* a piece */
} tapete_type;

typedef enum tapete_end {
    TAPETE_HEAD,
    TAPETE_TAIL,
    TAPETE_OPENING,
    TAPETE_UP, /* the arms of a spinner */
    TAPETE_DOWN,
} tapete_end;

/* The members that its type does not use are 0. */
typedef struct tapete_action {
    char id[16]; /* such as "roll", "move-2" or "6-4-head" */
    tapete_type type;

    int tile[2]; /* of a play: its halves, the higher first */
    tapete_end end;

    int dice[2]; /* of a roll, with the option "dice": "manual": the faces that it reports */

    int piece;    /* of a move */
    int from, to; /* in steps from that piece's exit, which is 0; home is -1 */
    bool captures;
} tapete_action;

/* Lists what the seat on turn may do, and returns how many: 0 only when the game is over. */
int tapete_actions(const tapete_match *match, tapete_action actions[TAPETE_ACTIONS_MAX]);

/* Takes the action with this id. If `chance` is NULL, the seed rolls, deals or draws. Otherwise it
 * says how that falls, in JSON, as a record does: "6" for a die, "[6,2]" for two dice or for a tile
 * that is drawn, and "[[[6,6],...],...]" for the hands of a deal. After a block in All Fives, a
 * deal is "{\"hands\":...,\"lot\":1}", with the seat that leads. */
bool tapete_apply(tapete_match *match, const char *id, const char *chance, tapete_error *error);

/* That seat's side can no longer win. If two sides are left, its turns must still be played. */
bool tapete_resign(tapete_match *match, int seat, tapete_error *error);

/* Looking. A match that is NULL or all zeros has no seats, and nobody on turn. */

int tapete_seats(const tapete_match *match);

/* The seat on turn, or TAPETE_NOBODY once the game is over. */
int tapete_turn(const tapete_match *match);

/* Partners win together, and in a tie nobody does. */
bool tapete_has_won(const tapete_match *match, int seat);

/* From 1, once the game is over; 0 until then. Sides that are level share a place. */
int tapete_place(const tapete_match *match, int seat);

/* Writes the snapshot as that seat may see it, without the members that only a server has: "game",
 * "at" and "deadline". TAPETE_NOBODY sees no hidden hand, and TAPETE_EVERYBODY sees all. */
bool tapete_view(const tapete_match *match, int seat, char *json, size_t size, tapete_error *error);

/* Asking a CPU. Its level is "random" or "expert", or one between: "heaviest", "doubles" or
 * "sampler" in dominoes, and "greedy" in the rest. It sees only what the seat on turn may. */

bool tapete_choose(const tapete_match *match, const char *level, tapete_action *choice,
                   tapete_error *error);

/* What each of tapete_actions is worth to the seat on turn, in the same order. The level chooses
 * among the highest. The expert gives chances of winning a race, and points in a round of tiles.
 * A roll, a draw or a deal is worth 0. */
bool tapete_values(const tapete_match *match, const char *level, double values[TAPETE_ACTIONS_MAX],
                   tapete_error *error);

const char *tapete_version(void);

#ifdef __cplusplus
}
#endif

#endif
