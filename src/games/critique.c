#include "games/critique.h"

#include <string.h>

bool critique_can_rank(const struct ruleset *ruleset, const void *state,
                       const struct actions *actions) {
    return actions->count && !ruleset->luck_member(state, actions->list[0]);
}

void critique_rank(const struct ruleset *ruleset, const struct state *state,
                   const struct actions *actions, double values[]) {
    /* Not the game's seed, of which the values could then tell something. */
    struct chance own = chance_of_cpu("analysis", 0);
    ruleset_rank(ruleset, ruleset_expert(ruleset), state, actions, &own, values);
}

/* Of several that are worth the most, the one taken is the best. */
static struct critique critique_choice(const struct ruleset *ruleset, const struct state *state,
                                       const struct actions *actions, struct action action) {
    double values[ACTIONS_MAX] = {0};
    critique_rank(ruleset, state, actions, values);
    int taken = 0;
    while (memcmp(&actions->list[taken], &action, sizeof action) != 0) taken++;
    int best = taken;
    for (int i = 0; i < actions->count; i++)
        if (values[i] > values[best]) best = i;
    return (struct critique){STEP_CHOICE, values[taken], .loss = values[best] - values[taken],
                             .best = actions->list[best]};
}

static struct critique critique_roll(const struct ruleset *ruleset, const struct state *before,
                                     const struct state *after) {
    int seat = ruleset->standing(before).turn;
    double value = ruleset->appraise(after).chances[seat];
    return (struct critique){STEP_ROLL, value,
                             .luck = value - ruleset->appraise_rolls(before).chances[seat]};
}

struct critique critique_step(const struct ruleset *ruleset, const struct state *before,
                              struct action action, const struct state *after) {
    struct actions actions;
    ruleset->actions(before, &actions);
    if (!critique_can_rank(ruleset, before, &actions) && ruleset->appraise_rolls)
        return critique_roll(ruleset, before, after);
    if (actions.count > 1) return critique_choice(ruleset, before, &actions, action);
    return (struct critique){.kind = STEP_FORCED};
}
