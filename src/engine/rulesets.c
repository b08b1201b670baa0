#include "engine/rulesets.h"

#include "base/member.h"
#include "base/memory.h"
#include "engine/cpu.h"
#include "engine/dominoes/dominoes.h"
#include "engine/fives/fives.h"
#include "engine/ludo/ludo.h"
#include "engine/parchis/parchis.h"

enum { POOLS_MAX = 16 };

const struct ruleset *const rulesets[] = {&parchis_ruleset, &ludo_ruleset, &dominoes_ruleset,
                                          &fives_ruleset, NULL};

bool ruleset_find(const char *name, const struct ruleset **ruleset, struct error *error) {
    const char *names[COUNT_OF(rulesets)] = {0};
    for (int i = 0; rulesets[i]; i++) names[i] = rulesets[i]->name;
    int index;
    if (!value_choice(name, "ruleset", names, &index, error)) return false;
    *ruleset = rulesets[index];
    return true;
}

bool ruleset_check_pool(const char *name, struct error *error) {
    const char *names[POOLS_MAX + 1] = {0};
    int count = 0;
    for (int i = 0; rulesets[i]; i++)
        for (const char *const *pool = rulesets[i]->storage->pools; *pool; pool++) {
            assert(count < POOLS_MAX);
            names[count++] = *pool;
        }
    return value_choice(name, "pool", names, &(int){0}, error);
}

/* The game itself says how many may play, by accepting them or not. */
static json_t *preset_json(const struct ruleset *ruleset, const struct preset *preset) {
    json_t *options = json_loads(preset->options, 0, NULL);
    int min = SEATS_MAX, max = 0;
    for (int seats = 2; seats <= SEATS_MAX; seats++) {
        if (!ruleset->setup->read(&(struct state){0}, seats, options, NULL, &(struct error){0}))
            continue;
        if (!max) min = seats;
        max = seats;
    }
    return json_pack("{ss s{si si} so}", "name", preset->name, "seats", "min", min, "max", max,
                     "options", options);
}

static void describe_form(const struct setup *setup, const struct preset *form, json_t *into) {
    struct state state = {0};
    json_t *options = form ? json_loads(form->options, 0, NULL) : NULL;
    if (setup->read(&state, 0, options, NULL, &(struct error){0})) setup->describe(&state, into);
    json_decref(options);
}

json_t *ruleset_describe(const struct ruleset *ruleset, const struct preset *form) {
    json_t *levels = json_array(), *pools = json_array(), *presets = json_array();
    for (const char *const *pool = ruleset->storage->pools; *pool; pool++)
        json_array_append_new(pools, json_string(*pool));
    for (const struct level *level = ruleset->cpu->levels; level->name; level++)
        json_array_append_new(levels, json_string(level->name));
    for (const struct preset *preset = ruleset->setup->presets; preset->name; preset++)
        json_array_append_new(presets, preset_json(ruleset, preset));
    json_t *description =
        json_pack("{ss so so s{si si} so so}", "name", ruleset->name, "levels", levels, "pools",
                  pools, "seats", "min", 2, "max", SEATS_MAX, "presets", presets, "options",
                  options_describe(ruleset->setup->options));
    if (ruleset->setup->describe) describe_form(ruleset->setup, form, description);
    return description;
}
