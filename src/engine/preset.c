#include "engine/preset.h"

#include "base/member.h"
#include "engine/option.h"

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

const char *preset_matching(const struct ruleset *ruleset, const json_t *options) {
    const struct setup *setup = ruleset->setup;
    json_t *each = json_array(), *compared = json_object();
    for (int i = 0; setup->presets[i].name; i++) {
        json_array_append_new(each, options_of(&setup->presets[i]));
        json_object_update(compared, json_array_get(each, i));
    }
    int match = 0;
    while (setup->presets[match].name &&
           !options_agree(setup->options, compared, options, json_array_get(each, match)))
        match++;
    json_decref(each);
    json_decref(compared);
    return setup->presets[match].name;
}
