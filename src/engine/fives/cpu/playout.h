/* Playing a guessed deal out, with everybody following the policy. */
#ifndef TAPETE_FIVES_PLAYOUT_H
#define TAPETE_FIVES_PLAYOUT_H

#include "base/shuffler.h"
#include "engine/cpu.h"
#include "engine/fives/rules.h"

struct outcome {
    struct worth points; /* that each seat's side has gained */
    int laid;            /* tiles, after the first action's */
    bool ends_game;
    seat_set winners; /* of the game, if so */
};

/* From this action to the end of the round, or of the game if that comes first. `round` is the
 * game's own, with any hands. */
struct outcome fives_play_out(const struct fives *game, struct round round, struct action action,
                              struct shuffler luck);

/* From the lead on, by people who take some plays at random, so that trials differ. */
struct outcome fives_try_round(const struct fives *game, struct round round, struct shuffler luck);

#endif
