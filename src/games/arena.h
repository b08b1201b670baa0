/* CPU levels against each other, with nothing stored. */
#ifndef TAPETE_ARENA_H
#define TAPETE_ARENA_H

#include "games/ruleset.h"

enum { CALIBRATION_BANDS = 10 };

struct match {
    const struct ruleset *ruleset;
    struct state start; /* ready for `begin` */
    const struct level *levels[SEATS_MAX];
    int seats;
    const char *seed;
    bool calibrates; /* also compare the ruleset's forecasts with what happens */
};

/* A level that plays several seats has all its figures at the index of the first. */
struct tally {
    long ties;
    struct level_tally {
        long wins, choices;
        double seconds, longest; /* of processor time, spent on choices */
    } levels[SEATS_MAX];
    struct band {
        long forecasts, wins;
        double predicted; /* their sum */
    } bands[CALIBRATION_BANDS];
};

int arena_place_of(const struct match *match, const struct level *level);

/* Each game's number fixes its chance, and how far the levels are rotated round the seats. */
void arena_play(const struct match *match, long number, struct tally *tally);
void arena_add(struct tally *total, const struct tally *part);

#endif
