/* The questions that set up a new game. */
#ifndef TAPETE_CONSOLE_SETUP_H
#define TAPETE_CONSOLE_SETUP_H

#include <jansson.h>

extern const char *setup_name, *setup_seed; /* --name and --seed */

/* Gives the body of POST /games, for a ruleset as /rulesets describes it. */
json_t *setup_ask(const json_t *ruleset);

#endif
