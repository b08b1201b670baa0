/* The questions that set up a new game. */
#ifndef TAPETE_CONSOLE_SETUP_H
#define TAPETE_CONSOLE_SETUP_H

#include <jansson.h>

extern const char *setup_name, *setup_seed; /* --name and --seed */

/* Given one of games.h's forms, they give the body of POST /games and of POST /pairings, or NULL if
 * the person went back. */
json_t *setup_ask(const json_t *form);
json_t *setup_ask_pairing(const json_t *form);

#endif
