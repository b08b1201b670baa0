#include "engine/critique.h"

#include "engine/sight.h"

#include <math.h>
#include <string.h>

bool critique_can_rank(const struct match *match) {
    return match->offer.count && !action_has_luck(match->offer.list[0]);
}

void critique_rank(const struct match *match, double values[ACTIONS_MAX]) {
    /* Not the game's secret seed, since the values could leak something about it. */
    struct chance own = chance_of_cpu("analysis", 0);
    cpu_rank(match, cpu_expert(match->ruleset), &own, values);
}

/* Points that the side on turn gains on the others, which they lose in equal shares. */
static struct worth lead_of_turn(const struct match *match, double lead) {
    struct standing standing = match_standing(match);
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

struct worth critique_prospects(const struct match *match) {
    if (!critique_can_rank(match)) return (struct worth){0};
    double values[ACTIONS_MAX];
    critique_rank(match, values);
    return lead_of_turn(match, values[best_of(values, match->offer.count, 0)]);
}

static struct worth worth_of(const struct match *match, struct action action, double value) {
    const struct ruleset *ruleset = match->ruleset;
    if (!ruleset->cpu->appraise_rolls) return lead_of_turn(match, value);
    struct state after = match->state;
    ruleset->rules->apply(&after, action, &(struct luck){0}, NULL);
    struct worth chances;
    memcpy(chances.of, ruleset->cpu->appraise(&after).chances, sizeof chances.of);
    return chances;
}

/* The highest of several noisy estimates tends to be too high. So the loss is measured again on
 * fresh guesses, and the smaller of the two figures is kept. */
static void think_again(const struct match *match, struct action taken, struct critique *critique) {
    const struct ruleset *ruleset = match->ruleset;
    struct state seen = match->state;
    ruleset->secrets->conceal(&seen);
    struct chance own = chance_of_cpu("analysis", 1);
    struct opinion opinion = ruleset->cpu->second_opinion(&seen, critique->best, taken, &own);
    critique->loss = opinion.value > 0 ? fmin(critique->loss, opinion.value) : 0;
    if (critique->loss <= 0) return;
    struct standing standing = match_standing(match);
    for (int seat = 0; seat < standing.seats; seat++)
        opinion.points.of[seat] *= critique->loss / opinion.value;
    critique->if_best = worth_as_leads(opinion.points, standing.seats, standing.sides);
}

/* If the action taken ties for the highest value, it counts as the best. */
static struct critique critique_choice(const struct match *match, struct action action) {
    const struct actions *actions = &match->offer;
    double values[ACTIONS_MAX];
    critique_rank(match, values);
    int taken = 0;
    while (memcmp(&actions->list[taken], &action, sizeof action) != 0) taken++;
    int best = best_of(values, actions->count, taken);
    struct critique critique = {STEP_CHOICE, values[taken], .loss = values[best] - values[taken],
                                .best = actions->list[best]};
    if (best == taken) return critique;
    if (match_has_secrets(match)) {
        think_again(match, action, &critique);
    } else {
        critique.as_taken = worth_of(match, action, values[taken]);
        critique.if_best = worth_of(match, critique.best, values[best]);
    }
    return critique;
}

static struct critique critique_roll(const struct match *before, const struct state *after) {
    const struct cpu *cpu = before->ruleset->cpu;
    double value = cpu->appraise(after).chances[before->turn];
    double mean = cpu->appraise_rolls(&before->state).chances[before->turn];
    return (struct critique){STEP_ROLL, value, .luck = value - mean};
}

struct critique critique_step(const struct match *before, struct action action,
                              const struct state *after) {
    if (action.type == TAPETE_ROLL) return critique_roll(before, after);
    if (before->offer.count > 1) return critique_choice(before, action);
    return (struct critique){.kind = STEP_FORCED};
}
