/* The questions that set up a new game. */
#ifndef TAPETE_CONSOLE_SETUP_H
#define TAPETE_CONSOLE_SETUP_H

#include "console/games.h"

extern const char *setup_name, *setup_seed; /* --name and --seed */

/* They give the body of POST /games and of POST /pairings. */
json_t *setup_ask(struct form form);
json_t *setup_ask_pairing(struct form form);

#endif
