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

static void add_presets(json_t *menu, const json_t *rulesets,
                        void (*add)(json_t *menu, const char *game, const char *preset)) {
    json_t *ruleset, *preset;
    size_t i, j;
    json_array_foreach (rulesets, i, ruleset)
        json_array_foreach (member_get(ruleset, "presets"), j, preset)
            add(menu, string_at(ruleset, "name"), string_at(preset, "name"));
}

static struct form nth_preset(const json_t *rulesets, int nth) {
    json_t *ruleset, *preset;
    size_t i, j;
    json_array_foreach (rulesets, i, ruleset)
        json_array_foreach (member_get(ruleset, "presets"), j, preset)
            if (!nth--) return (struct form){ruleset, preset};
    return (struct form){0};
}

static void add_shortcut(json_t *menu, const char *game, const char *preset) {
    (void)game;
    menu_add_unlisted(menu, words_for(preset));
}

json_t *games_menu(const json_t *rulesets, json_t *others) {
    json_t *menu = json_array();
    add_games(menu, rulesets, 0, first_games(rulesets));
    json_array_extend(menu, others);
    json_decref(others);
    add_games(menu, rulesets, first_games(rulesets), (int)json_array_size(rulesets));
    if (nth_preset(rulesets, 0).preset)
        menu_add(menu,
                 (struct words){"presets", "Other forms: pairs, two dice, Dominican, Cuban...",
                                "Otras formas: parejas, dos dados, dominicano, cubano..."});
    add_presets(menu, rulesets, add_shortcut);
    return menu;
}

int games_other(const json_t *rulesets, int item, int other_count) {
    int other = item - first_games(rulesets);
    return other >= 0 && other < other_count ? other : -1;
}

static void add_in_full(json_t *menu, const char *game_name, const char *preset) {
    struct words game = words_for(game_name), form = words_for(preset);
    struct text english = {0}, spanish = {0};
    text_printf(&english, "%s: %s", game.english, form.english);
    text_printf(&spanish, "%s: %s", game.spanish, form.spanish);
    menu_add(menu, (struct words){english.data, english.data, spanish.data});
    text_free(&english);
    text_free(&spanish);
}

static int ask_preset(const json_t *rulesets) {
    json_t *menu = json_array();
    add_presets(menu, rulesets, add_in_full);
    return menu_choose(WORDS("Which form?", "¿De qué forma?"), menu, 0);
}

struct form games_form(const json_t *rulesets, int item, int other_count) {
    int index = item < first_games(rulesets) ? item : item - other_count;
    int games = (int)json_array_size(rulesets);
    if (index < games) return (struct form){.ruleset = json_array_get(rulesets, index)};
    return nth_preset(rulesets, index == games ? ask_preset(rulesets) : index - games - 1);
}
