#include "console/games.h"

#include "console/api.h"
#include "console/menu.h"
#include "console/words.h"

static void give_form(json_t *item, json_t *ruleset, json_t *preset) {
    json_object_set(item, "ruleset", ruleset);
    if (preset) json_object_set(item, "preset", preset);
}

static const char *key_of_game(const json_t *ruleset) {
    return words_printf("game.%s", string_at(ruleset, "name"));
}

/* They are described where they are listed. */
static void add_presets(json_t *menu, json_t *ruleset, bool are_listed) {
    const char *game = string_at(ruleset, "name");
    json_t *preset;
    size_t i;
    json_array_foreach (member_get(ruleset, "presets"), i, preset) {
        const char *name = string_at(preset, "name");
        const char *pitch = words_printf("pitch.%s.%s", game, name);
        json_t *item = menu_add(menu, name, words_printf("preset.%s.%s", game, name));
        give_form(item, ruleset, preset);
        if (!are_listed) member_put(item, "unlisted", json_true());
        if (words_have(pitch)) member_put(item, "about", json_string(phrase(pitch)));
    }
}

/* So that a preset's name will do as an answer. */
static json_t *with_all_presets(json_t *menu, json_t *rulesets) {
    for (size_t i = 0; i < json_array_size(rulesets); i++)
        add_presets(menu, json_array_get(rulesets, i), false);
    return menu;
}

static void lead_to(json_t *item, const char *question, json_t *menu) {
    member_put(item, "question", json_string(question));
    member_put(item, "menu", menu);
}

/* A game is asked for first, since the presets of all would not fit a screen. */
static json_t *presets_menu(json_t *rulesets) {
    json_t *menu = json_array(), *ruleset;
    size_t i;
    json_array_foreach (rulesets, i, ruleset) {
        json_t *presets = json_array();
        add_presets(presets, ruleset, true);
        lead_to(menu_add(menu, string_at(ruleset, "name"), key_of_game(ruleset)),
                phrase("console.ask.preset"), presets);
    }
    return with_all_presets(menu, rulesets);
}

json_t *games_menu(json_t *rulesets, json_t *others) {
    json_t *menu = json_array(), *ruleset;
    size_t i;
    json_array_foreach (rulesets, i, ruleset)
        give_form(menu_add(menu, string_at(ruleset, "name"), key_of_game(ruleset)), ruleset, NULL);
    lead_to(menu_add(menu, "presets", "console.presets"), phrase("console.ask.preset.game"),
            presets_menu(rulesets));
    json_array_extend(menu, others);
    json_decref(others);
    return with_all_presets(menu, rulesets);
}

const json_t *games_form(const json_t *item) {
    for (json_t *menu; (menu = member_get(item, "menu"));)
        item = json_array_get(menu, menu_choose(string_at(item, "question"), json_incref(menu), 0));
    return item;
}
