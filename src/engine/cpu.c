#include "engine/cpu.h"

#include "base/member.h"
#include "engine/sight.h"

#include <string.h>

enum { LEVELS_MAX = 8 };

bool cpu_find_level(const struct ruleset *ruleset, const char *name, const struct level **level,
                    struct error *error) {
    const char *names[LEVELS_MAX + 1] = {0};
    for (int i = 0; i < LEVELS_MAX && ruleset->cpu->levels[i].name; i++)
        names[i] = ruleset->cpu->levels[i].name;
    int index;
    if (!value_choice(name, "level", names, &index, error)) return false;
    *level = &ruleset->cpu->levels[index];
    return true;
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

const struct level *cpu_expert(const struct ruleset *ruleset) {
    const struct level *level = ruleset->cpu->levels;
    while (level[1].name) level++;
    return level;
}

void cpu_rank(const struct match *match, const struct level *level, struct chance *own,
              double values[ACTIONS_MAX]) {
    struct state seen = match->state;
    if (match_has_secrets(match)) match->ruleset->secrets->conceal(&seen);
    memset(values, 0, ACTIONS_MAX * sizeof *values);
    level->rank(&seen, &match->offer, own, values);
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

struct action cpu_choose(const struct match *match, const struct level *level, struct chance dice,
                         struct chance own) {
    const struct actions *offer = &match->offer;
    if (offer->count == 1) return offer->list[0];
    if (offer->are_faces) return match->ruleset->rules->roll_for(&match->state, &dice);
    double values[ACTIONS_MAX];
    cpu_rank(match, level, &own, values);
    return offer->list[pick_best(values, offer->count, &own)];
}
