/* CPU players. They are shown only what the seat on turn may see. */
#ifndef TAPETE_CPU_H
#define TAPETE_CPU_H

#include "engine/match.h"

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

struct cpu {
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
};

/* Names the choices when it fails. The caller adds the pointer. */
bool cpu_find_level(const struct ruleset *ruleset, const char *name, const struct level **level,
                    struct error *error);
const struct level *cpu_expert(const struct ruleset *ruleset);

/* Has a level value the actions on offer, which must have no luck. CPU turns and analysis both come
 * through here. */
void cpu_rank(const struct match *match, const struct level *level, struct chance *own,
              double values[ACTIONS_MAX]);

/* The level's best, with ties broken by its `own` random numbers. Real dice it rolls from `dice`,
 * and it needs no level for that. The match must be in play. */
struct action cpu_choose(const struct match *match, const struct level *level, struct chance dice,
                         struct chance own);

#endif
