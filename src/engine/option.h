/* A game's options, declared once in a table. From that table they are described for /rulesets,
 * read from a request into the state, and written back from the state. */
#ifndef TAPETE_OPTION_H
#define TAPETE_OPTION_H

#include "base/error.h"

#include <jansson.h>

enum option_type {
    OPTION_FLAG,        /* true or false */
    OPTION_NUMBER,      /* from `min` to `max` */
    OPTION_CHOICE,      /* one of `choices`, by default the first; kept as its index */
    OPTION_SEAT_CHOICE, /* a list with a different one of `choices` for each seat */
};

/* Where a state keeps an option: an unsigned member of one or two bytes. */
struct field {
    size_t offset, size;
};

#define FIELD(type, member)                                                                        \
    { offsetof(type, member), sizeof(((type *)0)->member) }

struct seat_range {
    int min, max;
};

struct game_option {
    const char *name;
    struct field field; /* of a list, its first item */
    enum option_type type;
    bool is_length; /* it says how long a game lasts, and not which game it is */

    int usual, min, max;            /* a `usual` below `min` means that it has no default */
    int step;                       /* between the few numbers that it may be; or 0 for any */
    const int *usual_by_seats;      /* in place of `usual`, for two seats and up */
    const char *const *choices;     /* ended by NULL */
    const struct seat_range *seats; /* for each value that it may have, if they differ */
    const char *item;               /* what a list's items are called, in errors */
    struct field count;             /* of a list's items, which is 0 unless it is given */

    /* An option that does not apply is refused if given, kept as `usual` (or as 0 if it is
     * excluded), and not written back. */
    const char *excludes; /* it does not apply if this other one is given */
    struct {
        const char *option; /* it applies only if that other one has one of these choices */
        const char *const *choices;
    } requires;
};

/* A table ends with a NULL name. */
json_t *options_describe(const struct game_option table[]); /* in the words of JSON Schema */
bool options_read(const struct game_option table[], void *state, json_t *given,
                  struct error *error);
/* Once the seats are known, gives the options that were not `given` their defaults for so many. */
void options_suit_seats(const struct game_option table[], void *state, const json_t *given,
                        int seats);
json_t *options_json(const struct game_option table[], const void *state);

/* Lays what is `given` over `options`, of which those that then do not apply give way. */
void options_override(const struct game_option table[], json_t *options, json_t *given);

/* Whether options agree with a preset's in those that `compared` has. A preset that does not set
 * the game's length may have any. */
bool options_agree(const struct game_option table[], const json_t *compared, const json_t *options,
                   const json_t *preset);

/* Reads one seat's item of a list, after those of the seats before it. */
bool options_read_item(const struct game_option *option, void *state, int seat, const json_t *given,
                       struct error *error);

#endif
