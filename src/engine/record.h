/* A game as a portable file: its start, and each step with the outcome of any chance in it. In
 * each function, `cpus` are the seats whose kind is "cpu". */
#ifndef TAPETE_RECORD_H
#define TAPETE_RECORD_H

#include "base/text.h"
#include "engine/match.h"

enum { RECORD_VERSION = 1, RECORD_BYTES_MAX = 1024 * 1024 };
#define RECORD_FORMAT "tapete-record"

/* record.c */

/* Checks its format, its version and the names of its members, and finds its steps. */
bool record_open(json_t *record, json_t **steps, struct error *error);

/* Reads a step, which must be legal in the match as it stands. */
bool record_read_step(const struct match *match, seat_set cpus, json_t *json, struct step *step,
                      struct error *error);

/* Plays so many of its steps, or all of them if `count` is -1. Names and levels are not read. */
bool record_replay(struct match *match, json_t *record, int count, struct error *error);

/* recorder.c makes a record from the JSON of a game's snapshots, without the rules. Set the first
 * four members, add each snapshot in order, and free it at the end. */
struct recorder {
    const struct ruleset *ruleset;
    int seats;
    seat_set cpus;
    bool is_one_line; /* or else each step has a line of its own */
    int count;        /* of the snapshots so far */
    struct text body; /* the members "start" and "steps" */
};

bool recorder_add(struct recorder *recorder, const char *snapshot); /* false if it is damaged */

/* A record's "about", for a match whose latest state was made `at` that time. It takes the
 * reference to `players`, and `contest` may be NULL. */
json_t *recorder_about(const struct match *match, const char *id, int64_t created_at, int64_t at,
                       json_t *players, const char *contest);

/* `members` has "about", "options", "seats" and any "attendance"; the reference is taken. The
 * scores in the `last` snapshot are added to "about". */
void recorder_write(const struct recorder *recorder, const char *last, json_t *members,
                    struct text *out);
void recorder_free(struct recorder *recorder);

#endif
