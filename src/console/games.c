#include "console/games.h"

#include "base/member.h"
#include "base/text.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"

enum { FIRST_GAMES = 2 };

static int first_games(const json_t *rulesets) {
    int count = (int)json_array_size(rulesets);
    return count < FIRST_GAMES ? count : FIRST_GAMES;
}

static void add_games(json_t *menu, const json_t *rulesets, int from, int until) {
    for (int i = from; i < until; i++)
        menu_add(menu, words_for(string_at(json_array_get(rulesets, i), "name")));
}

json_t *games_menu(const json_t *rulesets, json_t *others) {
    json_t *menu = json_array();
    add_games(menu, rulesets, 0, first_games(rulesets));
    json_array_extend(menu, others);
    json_decref(others);
    add_games(menu, rulesets, first_games(rulesets), (int)json_array_size(rulesets));
    if (member_get(json_array_get(rulesets, 0), "presets"))
        menu_add(menu,
                 (struct words){"presets", "Other forms: pairs, two dice, Dominican, Cuban...",
                                "Otras formas: parejas, dos dados, dominicano, cubano..."});
    return menu;
}

int games_other(const json_t *rulesets, int item, int other_count) {
    int other = item - first_games(rulesets);
    return other >= 0 && other < other_count ? other : -1;
}

static void add_preset(json_t *menu, const json_t *ruleset, const json_t *preset) {
    struct words game = words_for(string_at(ruleset, "name"));
    struct words form = words_for(string_at(preset, "name"));
    struct text english = {0}, spanish = {0};
    text_printf(&english, "%s: %s", game.english, form.english);
    text_printf(&spanish, "%s: %s", game.spanish, form.spanish);
    menu_add(menu, (struct words){english.data, english.data, spanish.data});
    text_free(&english);
    text_free(&spanish);
}

static struct form ask_preset(const json_t *rulesets) {
    json_t *menu = json_array(), *ruleset, *preset;
    size_t i, j;
    json_array_foreach (rulesets, i, ruleset)
        json_array_foreach (member_get(ruleset, "presets"), j, preset)
            add_preset(menu, ruleset, preset);
    int chosen = menu_choose(WORDS("Which form?", "¿De qué forma?"), menu, 0);
    json_array_foreach (rulesets, i, ruleset)
        json_array_foreach (member_get(ruleset, "presets"), j, preset)
            if (!chosen--) return (struct form){ruleset, preset};
    return (struct form){0};
}

struct form games_form(const json_t *rulesets, int item, int other_count) {
    const json_t *ruleset =
        json_array_get(rulesets, item < first_games(rulesets) ? item : item - other_count);
    return ruleset ? (struct form){.ruleset = ruleset} : ask_preset(rulesets);
}
