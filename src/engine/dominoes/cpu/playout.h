/* Playing a guessed deal to the end of its round. */
#ifndef TAPETE_DOMINOES_PLAYOUT_H
#define TAPETE_DOMINOES_PLAYOUT_H

#include "engine/dominoes/cpu/policy.h"

/* The points that the side on turn gains on its rivals after this action, or concedes if negative,
 * with the bonuses that are yet to be earned. Everybody takes the policy's best play or, if that is
 * NULL, sheds their heaviest tile. */
int playout_lead(const struct policy *policy, struct scene scene, struct action action,
                 struct shuffler luck);

/* That lead, and how the round ended. */
struct playout {
    int lead;
    struct round_result result;
};

struct playout playout_run(const struct policy *policy, struct scene scene, struct action action,
                           struct shuffler luck);

/* The lead if both sides saw every hand and played perfectly. Only for a few tiles and no stock. */
int playout_exact_lead(struct scoring scoring, const struct round *round, struct action action);

/* Takes an action, with the tile of a draw left to chance. */
void playout_act(struct scene *scene, struct action action, struct shuffler *luck);

#endif
