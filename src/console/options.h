/* Choosing a game's options, by what /rulesets says of each. */
#ifndef TAPETE_CONSOLE_OPTIONS_H
#define TAPETE_CONSOLE_OPTIONS_H

#include <jansson.h>
#include <stdbool.h>

struct options {
    json_t *offered; /* as the ruleset describes them */
    json_t *chosen;  /* as a new game takes them */
    int seats;
};

/* Both drop whatever was chosen before and no longer applies. `value` is taken over. */
void options_set(struct options *options, const char *name, json_t *value);
void options_ask(struct options *options, const char *name);

/* Lists those that apply, except the variant, and changes them until told to stop. */
void options_review(struct options *options);

#endif
