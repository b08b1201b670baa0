/* What a network is taught on, and the two teachers. */
#ifndef TAPETE_TRAIN_COURSE_H
#define TAPETE_TRAIN_COURSE_H

#include "engine/cpu.h"

enum { SEED = 1, TABLES = 4 };

struct table {
    int seats;
    const char *options; /* as JSON */
};

struct course {
    const char *name, *ruleset;
    /* Plays so many games, or rounds of dominoes, and prints the weights as C. */
    void (*teach)(const struct course *course, long long games);
    long long games;
    struct table tables[TABLES]; /* taken in turn */
    int features;                /* in a race, those that can occur */
};

void teach_race(const struct course *course, long long games);
void teach_dominoes(const struct course *course, long long games);

/* A state for each table, which is ready for `begin`. */
void course_read_tables(const struct course *course, struct state starts[TABLES]);

/* Tells of the progress now and then. Returns the share of the games that is left. */
float course_progress(const struct course *course, long long game, long long games);

#endif
