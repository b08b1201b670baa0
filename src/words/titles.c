#include "words/titles.h"

#include "base/member.h"

static void put(json_t *object, const char *member, struct voice voice, const char *stem,
                const char *name) {
    struct text key = {0};
    text_printf(&key, "%s%s", stem, name);
    member_put(object, member, json_string(voice_phrase(voice, key.data)));
    text_free(&key);
}

static void add_to_preset(json_t *preset, struct voice voice) {
    struct text name = {0};
    text_printf(&name, "%s.%s", voice.ruleset, member_text(preset, "name"));
    put(preset, "title", voice, "preset.", name.data);
    put(preset, "description", voice, "pitch.", name.data);
    text_free(&name);
}

json_t *titles_add(json_t *ruleset, const struct catalogue *catalogue) {
    struct voice voice = {catalogue, .ruleset = member_text(ruleset, "name")};
    const json_t *presets = member_get(ruleset, "presets");
    const char *name;
    json_t *option;
    put(ruleset, "title", voice, "game.", voice.ruleset);
    for (size_t i = 0; i < json_array_size(presets); i++)
        add_to_preset(json_array_get(presets, i), voice);
    json_object_foreach (member_get(ruleset, "options"), name, option) {
        put(option, "title", voice, "option.", name);
        put(option, "description", voice, "about.", name);
    }
    return ruleset;
}
