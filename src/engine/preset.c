#include "engine/preset.h"

#include "base/member.h"
#include "engine/option.h"
#include "engine/rulesets.h"

#include <pthread.h>

enum { PRESETS_MAX = 16 };

static json_t *options_of(const struct preset *preset) {
    return json_loads(preset->options, 0, NULL);
}

bool preset_find(const struct ruleset *ruleset, const char *name, const struct preset **preset,
                 struct error *error) {
    const struct preset *presets = ruleset->setup->presets;
    const char *names[PRESETS_MAX + 1] = {0};
    for (int i = 0; presets[i].name; i++) {
        assert(i < PRESETS_MAX);
        names[i] = presets[i].name;
    }
    int index;
    if (!value_choice(name, "preset", names, &index, error)) return false;
    *preset = &presets[index];
    return true;
}

/* They may be NULL, and are yet to be checked. */
static bool read_options(const struct ruleset *ruleset, const json_t *request, json_t **options,
                         struct error *error) {
    const struct preset *preset = NULL;
    json_t *name = member_get(request, "preset"), *given = member_get(request, "options");
    if (name && !preset_find(ruleset, json_string_value(name), &preset, error))
        return fail_in(error, "preset");
    if (!preset || (given && !json_is_object(given))) {
        *options = json_incref(given);
        return true;
    }
    *options = options_of(preset);
    options_override(ruleset->setup->options, *options, given);
    return true;
}

bool preset_set_up(struct match *match, const struct ruleset *ruleset, int seats,
                   const json_t *request, const char *position, struct error *error) {
    json_t *options = NULL;
    bool is_sound =
        read_options(ruleset, request, &options, error) &&
        match_set_up(match, ruleset, seats, options, member_get(request, position), error);
    json_decref(options);
    if (!is_sound) error_rename(error, "position", position);
    return is_sound;
}

/* By ruleset: each preset's options, and all of them in one object. Every game in a list is
 * compared with these, so they are parsed once. */
static json_t *options_of_each, *options_of_any;

static void parse_all(void) {
    options_of_each = json_object();
    options_of_any = json_object();
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        json_t *each = json_array(), *any = json_object();
        for (const struct preset *preset = (*ruleset)->setup->presets; preset->name; preset++) {
            json_t *options = options_of(preset);
            json_object_update(any, options);
            json_array_append_new(each, options);
        }
        member_put(options_of_each, (*ruleset)->name, each);
        member_put(options_of_any, (*ruleset)->name, any);
    }
}

const char *preset_matching(const struct ruleset *ruleset, const json_t *options) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, parse_all);
    const struct setup *setup = ruleset->setup;
    const json_t *each = member_get(options_of_each, ruleset->name);
    const json_t *compared = member_get(options_of_any, ruleset->name);
    int match = 0;
    while (setup->presets[match].name &&
           !options_agree(setup->options, compared, options, json_array_get(each, match)))
        match++;
    return setup->presets[match].name;
}
