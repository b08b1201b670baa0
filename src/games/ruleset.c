#include "games/ruleset.h"

#include "base/member.h"

#include <string.h>

enum { LEVELS_MAX = 8 };

bool ruleset_find_level(const struct ruleset *ruleset, const char *name, const struct level **level,
                        struct error *error) {
    const char *names[LEVELS_MAX + 1] = {0};
    for (int i = 0; i < LEVELS_MAX && ruleset->levels[i].name; i++)
        names[i] = ruleset->levels[i].name;
    int index;
    if (!value_choice(name, "level", names, &index, error)) return false;
    *level = &ruleset->levels[index];
    return true;
}

bool ruleset_find_action(const struct ruleset *ruleset, const void *state, const char *id,
                         struct action *action, struct error *error) {
    struct actions actions;
    ruleset->actions(state, &actions);
    for (int i = 0; i < actions.count; i++) {
        char offered[ACTION_ID_SIZE];
        ruleset->action_id(actions.list[i], offered);
        if (strcmp(offered, id) != 0) continue;
        *action = actions.list[i];
        return true;
    }
    ruleset->explain(state, id, error);
    return false;
}

void level_rank_equally(const void *state, const struct actions *actions, struct chance *own,
                        double values[]) {
    (void)state, (void)own;
    for (int i = 0; i < actions->count; i++) values[i] = 0;
}

struct worth worth_as_leads(struct worth points, int seats, int sides) {
    struct worth leads = {0};
    for (int seat = 0; seat < seats; seat++)
        for (int side = 0; side < sides; side++)
            leads.of[seat] += points.of[seat] - points.of[side];
    for (int seat = 0; seat < seats; seat++) leads.of[seat] /= sides - 1;
    return leads;
}

const struct level *ruleset_expert(const struct ruleset *ruleset) {
    const struct level *level = ruleset->levels;
    while (level[1].name) level++;
    return level;
}

bool ruleset_has_secrets(const struct ruleset *ruleset, const void *state) {
    return ruleset->has_secrets && ruleset->has_secrets(state);
}

bool ruleset_has_manual_dice(const struct ruleset *ruleset, const struct state *start) {
    struct state state = *start;
    struct actions actions = {0};
    struct chance any = chance_of_state("any", 0);
    ruleset->begin(&state, &any);
    ruleset->actions(&state, &actions);
    return actions.are_faces;
}

void ruleset_rank(const struct ruleset *ruleset, const struct level *level,
                  const struct state *state, const struct actions *actions, struct chance *own,
                  double values[]) {
    struct state seen = *state;
    if (ruleset_has_secrets(ruleset, state)) ruleset->conceal(&seen);
    level->rank(&seen, actions, own, values);
}

/* The index of the highest value, or of any of those tied for it. */
static int pick_best(const double values[], int count, struct chance *own) {
    int best[ACTIONS_MAX] = {0}, tied = 1;
    for (int i = 1; i < count; i++) {
        if (values[i] > values[best[0]]) tied = 0;
        if (values[i] >= values[best[0]]) best[tied++] = i;
    }
    return best[tied > 1 ? chance_below(own, tied) : 0];
}

bool ruleset_is_openly_forced(const struct ruleset *ruleset, const void *state) {
    struct actions actions;
    ruleset->actions(state, &actions);
    if (actions.count != 1) return false;
    char id[ACTION_ID_SIZE];
    ruleset->action_id(actions.list[0], id);
    return !ruleset_has_secrets(ruleset, state) || names_find(ruleset->always_forced, id) >= 0;
}

bool ruleset_chooses_quickly(const struct ruleset *ruleset, const struct level *level,
                             const void *state) {
    if (level->is_quick) return true;
    struct actions actions;
    ruleset->actions(state, &actions);
    return actions.count == 1 || actions.are_faces;
}

struct action ruleset_choose(const struct ruleset *ruleset, const struct level *level,
                             const struct state *state, const char *seed, int seq) {
    struct actions actions;
    ruleset->actions(state, &actions);
    if (actions.count == 1) return actions.list[0];
    if (actions.are_faces) {
        struct chance dice = chance_of_state(seed, seq);
        return ruleset->roll_for(state, &dice);
    }
    struct chance own = chance_of_cpu(seed, seq);
    double values[ACTIONS_MAX] = {0};
    ruleset_rank(ruleset, level, state, &actions, &own, values);
    return actions.list[pick_best(values, actions.count, &own)];
}
