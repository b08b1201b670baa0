/* Choosing a game's options, by what /rulesets says of each. */
#ifndef TAPETE_CONSOLE_OPTIONS_H
#define TAPETE_CONSOLE_OPTIONS_H

#include <jansson.h>

struct options {
    const char *ruleset;
    json_t *offered;      /* as the ruleset describes them */
    const json_t *preset; /* its options, if there is one */
    json_t *chosen;       /* on top of those, as a new game takes them */
    int seats;
};

/* Makes the game as chosen so far the one at hand, which "rules" describes. */
void options_put_in_force(const struct options *options);

/* Both drop whatever was chosen before and no longer applies. `value` is taken over. */
void options_set(struct options *options, const char *name, json_t *value);
void options_ask(struct options *options, const char *name);

/* Lists those that apply, except the variant, and changes them until told to stop. */
void options_review(struct options *options);

#endif
