#include "console/menu.h"

#include "base/memory.h"
#include "base/text.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/trail.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>

enum { NO_ITEM = -1 };

json_t *menu_add_label(json_t *menu, const char *id, const char *label) {
    json_t *item = json_pack("{ss ss s[ss]}", "id", id, "label", label, "words", id, label);
    json_array_append_new(menu, item);
    return item;
}

/* A `typed` phrase has commas between its names. */
json_t *menu_add(json_t *menu, const char *id, const char *key) {
    json_t *item = menu_add_label(menu, id, phrase(key)), *names = member_get(item, "words");
    json_t *lists = json_array();
    words_add_translations(names, key);
    words_add_translations(lists, words_printf("typed.%s", key));
    for (size_t i = 0; i < json_array_size(lists); i++) {
        char *list = memory_must_have(strdup(string_of(json_array_get(lists, i))));
        for (char *rest = list; rest;)
            json_array_append_new(names, json_string(strsep(&rest, ",")));
        free(list);
    }
    json_decref(lists);
    json_object_set(item, "names", names);
    return item;
}

static int count_listed(const json_t *menu) {
    size_t count = json_array_size(menu);
    while (count && member_get(json_array_get(menu, count - 1), "unlisted")) count--;
    return (int)count;
}

static bool is_shown_as(const json_t *item, const char *answer) {
    return answer_is(answer, string_at(item, "id")) || answer_is(answer, string_at(item, "label"));
}

static bool is_named(const json_t *item, const char *answer) {
    const json_t *names = member_get(item, "names");
    for (size_t i = 0; i < json_array_size(names); i++)
        if (answer_is(answer, string_of(json_array_get(names, i)))) return true;
    return false;
}

static bool has_words(const json_t *item, const char *answer) {
    const json_t *words = member_get(item, "words");
    struct text all = {0};
    for (size_t i = 0; i < json_array_size(words); i++)
        text_printf(&all, " %s", string_of(json_array_get(words, i)));
    bool has_them = answer_is_within(answer, all.data);
    text_free(&all);
    return has_them;
}

/* The one item that has those words. If several do, it says which, and if none, what to type. */
static int find_by_words(const json_t *menu, const char *answer, const char *help) {
    const char *doubt = "";
    int found = NO_ITEM, count = 0;
    for (int i = 0; i < count_listed(menu); i++) {
        if (!has_words(json_array_get(menu, i), answer)) continue;
        const char *item =
            words_printf("%d (%s)", i + 1, string_at(json_array_get(menu, i), "label"));
        doubt = count++ ? phrase("console.either", "one", doubt, "other", item) : item;
        found = i;
    }
    if (count == 0 && help) console_say(help);
    if (count > 1) console_say(phrase("console.doubt", "choices", doubt));
    return count == 1 ? found : NO_ITEM;
}

static int read_choice(const struct question *question, const char *answer) {
    const json_t *menu = question->choices;
    int number, size = (int)json_array_size(menu);
    if (answer_as_number(answer, 1, count_listed(menu), &number)) return number - 1;
    for (int i = 0; i < size; i++)
        if (is_shown_as(json_array_get(menu, i), answer)) return i;
    for (int i = 0; i < size; i++)
        if (is_named(json_array_get(menu, i), answer)) return i;
    return find_by_words(menu, answer, question->help);
}

int menu_find(const json_t *menu, const char *answer) {
    return read_choice(&(struct question){.choices = menu}, answer);
}

static int ask(const char *question, const json_t *menu, int usual) {
    int count = count_listed(menu);
    console_show(question);
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(menu, i);
        const char *note = string_at(item, "note");
        console_say(
            words_printf("%3d. %s%s%s", i + 1, string_at(item, "label"), *note ? ": " : "", note));
        if (member_get(item, "about"))
            console_say(words_printf("       %s", string_at(item, "about")));
    }
    const char *help =
        phrase("console.help.menu", "max", DIGITS(count), "usual", DIGITS(usual + 1));
    return ask_question(
        (struct question){words_printf("[%d]", usual + 1), help, usual, read_choice, menu});
}

int menu_choose(const char *question, json_t *menu, int usual) {
    if (!trail_recall(&usual)) usual = ask(question, menu, usual);
    json_decref(menu);
    return usual;
}
