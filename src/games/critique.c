#include "games/critique.h"

#include <math.h>
#include <string.h>

bool critique_can_rank(const struct ruleset *ruleset, const void *state,
                       const struct actions *actions) {
    return actions->count && !ruleset->luck_member(state, actions->list[0]);
}

void critique_rank(const struct ruleset *ruleset, const struct state *state,
                   const struct actions *actions, double values[]) {
    /* Not the game's secret seed, since the values could leak something about it. */
    struct chance own = chance_of_cpu("analysis", 0);
    ruleset_rank(ruleset, ruleset_expert(ruleset), state, actions, &own, values);
}

/* Points that the side on turn gains on the others, which they lose in equal shares. */
static struct worth lead_of_turn(const struct ruleset *ruleset, const void *state, double lead) {
    struct standing standing = ruleset->standing(state);
    struct worth points = {0};
    for (int seat = standing.turn % standing.sides; seat < standing.seats; seat += standing.sides)
        points.of[seat] = lead;
    return worth_as_leads(points, standing.seats, standing.sides);
}

static int best_of(const double values[], int count, int preferred) {
    int best = preferred;
    for (int i = 0; i < count; i++)
        if (values[i] > values[best]) best = i;
    return best;
}

struct worth critique_prospects(const struct ruleset *ruleset, const struct state *state) {
    struct actions actions;
    ruleset->actions(state, &actions);
    if (!critique_can_rank(ruleset, state, &actions)) return (struct worth){0};
    double values[ACTIONS_MAX] = {0};
    critique_rank(ruleset, state, &actions, values);
    return lead_of_turn(ruleset, state, values[best_of(values, actions.count, 0)]);
}

static struct worth worth_of(const struct ruleset *ruleset, struct state state,
                             struct action action, double value) {
    if (!ruleset->appraise_rolls) return lead_of_turn(ruleset, &state, value);
    ruleset->apply(&state, action, &(struct luck){0}, NULL);
    struct worth chances;
    memcpy(chances.of, ruleset->appraise(&state).chances, sizeof chances.of);
    return chances;
}

/* The highest of several noisy estimates tends to be too high. So the loss is measured again on
 * fresh guesses, and the smaller of the two figures is kept. */
static void think_again(const struct ruleset *ruleset, struct state seen, struct action taken,
                        struct critique *critique) {
    ruleset->conceal(&seen);
    struct chance own = chance_of_cpu("analysis", 1);
    struct opinion opinion = ruleset->second_opinion(&seen, critique->best, taken, &own);
    critique->loss = opinion.value > 0 ? fmin(critique->loss, opinion.value) : 0;
    if (critique->loss <= 0) return;
    struct standing standing = ruleset->standing(&seen);
    for (int seat = 0; seat < standing.seats; seat++)
        opinion.points.of[seat] *= critique->loss / opinion.value;
    critique->if_best = worth_as_leads(opinion.points, standing.seats, standing.sides);
}

/* If the action taken ties for the highest value, it counts as the best. */
static struct critique critique_choice(const struct ruleset *ruleset, const struct state *state,
                                       const struct actions *actions, struct action action) {
    double values[ACTIONS_MAX] = {0};
    critique_rank(ruleset, state, actions, values);
    int taken = 0;
    while (memcmp(&actions->list[taken], &action, sizeof action) != 0) taken++;
    int best = best_of(values, actions->count, taken);
    struct critique critique = {STEP_CHOICE, values[taken], .loss = values[best] - values[taken],
                                .best = actions->list[best]};
    if (best == taken) return critique;
    if (ruleset_has_secrets(ruleset, state)) {
        think_again(ruleset, *state, action, &critique);
    } else {
        critique.as_taken = worth_of(ruleset, *state, action, values[taken]);
        critique.if_best = worth_of(ruleset, *state, critique.best, values[best]);
    }
    return critique;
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
