#include "console/games.h"

#include "console/api.h"
#include "console/menu.h"
#include "console/words.h"

static void give_form(json_t *item, json_t *ruleset, json_t *preset) {
    json_object_set(item, "ruleset", ruleset);
    if (preset) json_object_set(item, "preset", preset);
}

/* In its own menu a preset is named with its game, and described. */
static void add_preset(json_t *menu, json_t *presets, json_t *ruleset, json_t *preset) {
    const char *game = string_at(ruleset, "name"), *name = string_at(preset, "name");
    const char *game_key = words_printf("game.%s", game);
    const char *key = words_printf("preset.%s.%s", game, name);
    const char *pitch = words_printf("pitch.%s.%s", game, name);
    json_t *item = menu_add(menu, name, key);
    member_put(item, "unlisted", json_true());
    give_form(item, ruleset, preset);

    item = menu_add_label(presets, "", words_printf("%s: %s", phrase(game_key), phrase(key)));
    words_add_translations(member_get(item, "words"), game_key);
    words_add_translations(member_get(item, "words"), key);
    if (words_have(pitch)) member_put(item, "about", json_string(phrase(pitch)));
    give_form(item, ruleset, preset);
}

json_t *games_menu(json_t *rulesets, json_t *others) {
    json_t *menu = json_array(), *presets = json_array(), *ruleset, *preset;
    size_t i, j;
    json_array_foreach (rulesets, i, ruleset) {
        const char *name = string_at(ruleset, "name");
        give_form(menu_add(menu, name, words_printf("game.%s", name)), ruleset, NULL);
        json_array_foreach (member_get(ruleset, "presets"), j, preset)
            add_preset(others, presets, ruleset, preset);
    }
    if (json_array_size(presets))
        json_object_set(menu_add(menu, "presets", "console.presets"), "presets", presets);
    json_array_extend(menu, others);
    json_decref(others);
    json_decref(presets);
    return menu;
}

const json_t *games_form(const json_t *item) {
    json_t *presets = member_get(item, "presets");
    if (!presets) return item;
    return json_array_get(presets,
                          menu_choose(phrase("console.ask.preset"), json_incref(presets), 0));
}
