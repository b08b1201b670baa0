#include "console/menu.h"

#include "base/member.h"
#include "base/text.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/console.h"

enum { NO_ITEM = -1, HELP_SIZE = 160 };

void menu_add(json_t *menu, struct words words) {
    json_array_append_new(menu, json_pack("{ss ss ss}", "id", words.name, "label",
                                          WORDS(words.english, words.spanish), "translation",
                                          WORDS(words.spanish, words.english)));
}

void menu_add_unlisted(json_t *menu, struct words words) {
    menu_add(menu, words);
    member_put(json_array_get(menu, json_array_size(menu) - 1), "unlisted", json_true());
}

static int count_listed(const json_t *menu) {
    size_t count = json_array_size(menu);
    while (count && member_get(json_array_get(menu, count - 1), "unlisted")) count--;
    return (int)count;
}

void menu_note(json_t *menu, const char *note) {
    member_put(json_array_get(menu, json_array_size(menu) - 1), "note", json_string(note));
}

json_t *menu_of_names(const json_t *names) {
    json_t *menu = json_array();
    for (size_t i = 0; i < json_array_size(names); i++)
        menu_add(menu, words_for(string_of(json_array_get(names, i))));
    return menu;
}

static bool is_named(const json_t *item, const char *answer) {
    return answer_is(answer, string_at(item, "id")) ||
           answer_is(answer, string_at(item, "label")) ||
           answer_is(answer, string_at(item, "translation")) ||
           answer_is_within(answer, words_synonyms(string_at(item, "id")));
}

static bool has_words(const json_t *item, const char *answer) {
    struct text all = {0};
    const char *id = string_at(item, "id");
    text_printf(&all, "%s %s %s %s", id, words_synonyms(id), string_at(item, "label"),
                string_at(item, "translation"));
    bool has_them = answer_is_within(answer, all.data);
    text_free(&all);
    return has_them;
}

/* The one item that has those words. If several do, it says which, and if none, what to type. */
static int find_by_words(const json_t *menu, const char *answer, const char *help) {
    struct text doubt = {0};
    int found = NO_ITEM, count = 0;
    for (int i = 0; i < count_listed(menu); i++) {
        if (!has_words(json_array_get(menu, i), answer)) continue;
        text_printf(&doubt, "%s%d (%s)", count++ ? WORDS(" or ", " o ") : "", i + 1,
                    string_at(json_array_get(menu, i), "label"));
        found = i;
    }
    if (count == 0 && help) console_say("%s", help);
    if (count > 1) console_say(WORDS("That could be %s.", "Puede ser %s."), doubt.data);
    text_free(&doubt);
    return count == 1 ? found : NO_ITEM;
}

static int find(const json_t *menu, const char *answer, const char *help) {
    int number;
    if (answer_as_number(answer, 1, count_listed(menu), &number)) return number - 1;
    for (int i = 0; i < (int)json_array_size(menu); i++)
        if (is_named(json_array_get(menu, i), answer)) return i;
    return find_by_words(menu, answer, help);
}

int menu_find(const json_t *menu, const char *answer) {
    return find(menu, answer, NULL);
}

int menu_choose(const char *question, json_t *menu, int usual) {
    int count = count_listed(menu), chosen = NO_ITEM;
    char prompt[24], help[HELP_SIZE];
    snprintf(prompt, sizeof prompt, "[%d] ", usual + 1);
    snprintf(help, sizeof help,
             WORDS("Type a number from 1 to %d, a word of your choice, Enter for %d, or quit.",
                   "Escribe un número del 1 al %d, una palabra de la opción, Intro (%d) o salir."),
             count, usual + 1);
    console_show(question);
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(menu, i);
        const char *note = string_at(item, "note");
        console_say("%3d. %s%s%s", i + 1, string_at(item, "label"), *note ? ": " : "", note);
    }
    while (chosen == NO_ITEM) {
        const char *answer = console_ask(prompt, help);
        chosen = *answer ? find(menu, answer, help) : usual;
    }
    json_decref(menu);
    return chosen;
}
