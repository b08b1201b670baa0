/* CPU levels and other programs against each other, with nothing stored.
 *
 * Games are numbered from 0 and played in sets. A set is one game or, in a duplicate, one for each
 * rotation of the seats, all with the same dice and deals. A game's number fixes its chance, and
 * how far the contenders are rotated. */
#ifndef TAPETE_ARENA_H
#define TAPETE_ARENA_H

#include "base/text.h"
#include "engine/cpu.h"

enum { CALIBRATION_BANDS = 10, ARENA_ID_SIZE = 23, COPIES_MAX = SEATS_MAX * SEATS_MAX };

struct contender {
    const char *name;
    const struct level *level; /* NULL for a program */
};

struct arena {
    struct match start; /* waiting to begin */
    struct contender contenders[SEATS_MAX];
    int seats;
    const char *seed;
    bool is_duplicate;
    bool calibrates;  /* also compare the ruleset's forecasts with what happens */
    int turn_seconds; /* that a program has for an answer */
};

/* What one thread brings to its games. */
struct arena_host {
    /* Gives a program a snapshot on one line. Returns its answer, which lasts until the next
     * question, or NULL. Each `copy` must be a process of its own: none is then shown two hands of
     * one deal, or the same dice twice. */
    const char *(*ask)(struct arena_host *host, const struct contender *program, int copy,
                       const char *snapshot, struct error *error);
    struct text *records; /* gets a line for each game, unless it is NULL */
    struct text question; /* the latest; the host frees it */
};

/* Contenders of one name have all their figures at the index of the first. */
struct tally {
    long games, sets, ties;
    struct contender_tally {
        long wins, choices;
        long squares; /* the sum of the square of each set's wins */
        /* Spent on choices: a level's processor time, or a program's real time. */
        double seconds, longest;
    } contenders[SEATS_MAX];
    struct band {
        long forecasts, wins;
        double predicted; /* their sum */
    } bands[CALIBRATION_BANDS];
};

/* The index of the first contender that has the same name as the Nth. */
int arena_first_named(const struct arena *arena, int nth);
int arena_set_size(const struct arena *arena);

/* Adds the set's games to `total`. It fails only if a program does. */
bool arena_play(const struct arena *arena, long set, struct arena_host *host, struct tally *total,
                struct error *error);
void arena_add(struct tally *total, const struct tally *part);

#endif
