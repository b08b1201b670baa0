#include "console/games.h"

#include "base/member.h"
#include "base/text.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"

#include <string.h>

static struct form nth_preset(const json_t *rulesets, int nth) {
    json_t *ruleset, *preset;
    size_t i, j;
    json_array_foreach (rulesets, i, ruleset)
        json_array_foreach (member_get(ruleset, "presets"), j, preset)
            if (!nth--) return (struct form){ruleset, preset};
    return (struct form){0};
}

json_t *games_menu(const json_t *rulesets, json_t *others) {
    json_t *menu = json_array();
    for (size_t i = 0; i < json_array_size(rulesets); i++)
        menu_add(menu, words_for(string_at(json_array_get(rulesets, i), "name")));
    if (nth_preset(rulesets, 0).preset)
        menu_add(menu,
                 (struct words){"presets", "Other forms: pairs, two dice, Dominican, Cuban...",
                                "Otras formas: parejas, dos dados, dominicano, cubano..."});
    json_array_extend(menu, others);
    json_decref(others);
    struct form form;
    for (int i = 0; (form = nth_preset(rulesets, i)).preset; i++)
        menu_add_unlisted(menu, words_for(string_at(form.preset, "name")));
    return menu;
}

static void add_in_full(json_t *menu, struct form form) {
    struct words game = words_for(string_at(form.ruleset, "name"));
    struct words preset = words_for(string_at(form.preset, "name"));
    struct text english = {0}, spanish = {0};
    text_printf(&english, "%s: %s", game.english, preset.english);
    text_printf(&spanish, "%s: %s", game.spanish, preset.spanish);
    menu_add(menu, (struct words){english.data, english.data, spanish.data});
    text_free(&english);
    text_free(&spanish);
}

static struct form ask_preset(const json_t *rulesets) {
    json_t *menu = json_array();
    struct form form;
    for (int i = 0; (form = nth_preset(rulesets, i)).preset; i++) add_in_full(menu, form);
    return nth_preset(rulesets, menu_choose(WORDS("Which form?", "¿De qué forma?"), menu, 0));
}

struct form games_form(const json_t *rulesets, const json_t *item) {
    const char *id = string_at(item, "id");
    json_t *ruleset;
    size_t index;
    json_array_foreach (rulesets, index, ruleset)
        if (strcmp(string_at(ruleset, "name"), id) == 0) return (struct form){.ruleset = ruleset};
    struct form form;
    for (int i = 0; (form = nth_preset(rulesets, i)).preset; i++)
        if (strcmp(string_at(form.preset, "name"), id) == 0) return form;
    return ask_preset(rulesets);
}
