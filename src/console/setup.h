/* The questions that set up a new game. */
#ifndef TAPETE_CONSOLE_SETUP_H
#define TAPETE_CONSOLE_SETUP_H

#include <jansson.h>

extern const char *setup_name, *setup_seed; /* --name and --seed */

/* They give the body of POST /games and of POST /pairings, for a ruleset as /rulesets describes it.
 */
json_t *setup_ask(const json_t *ruleset);
json_t *setup_ask_pairing(const json_t *ruleset);

#endif
