#include "console/menu.h"

#include "base/memory.h"
#include "base/text.h"
#include "console/api.h"
#include "console/console.h"

#include <string.h>

static const struct {
    const char *name, *english, *spanish;
} labels[] = {
    {"parchis", "Parchís", "Parchís"},
    {"dominoes", "Dominoes", "Dominó"},
    {"open", "Open hands", "Fichas a la vista"},
    {"partners", "Partners", "Por parejas"},
    {"block", "Block", "Sin robar"},
    {"draw", "Draw", "Con robo"},
    {"random", "Random", "Al azar"},
    {"greedy", "Greedy", "Glotona"},
    {"heaviest", "Heaviest tile", "Ficha más alta"},
    {"doubles", "Doubles", "Dobles"},
    {"expert", "Expert", "Experta"},
    {"waiting", "Waiting for players", "Esperando jugadores"},
    {"playing", "In play", "En juego"},
    {"finished", "Finished", "Terminada"},
};

const char *menu_label(const char *name) {
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (strcmp(labels[i].name, name) == 0) return WORDS(labels[i].english, labels[i].spanish);
    return name;
}

void menu_add(json_t *menu, const char *id, const char *label) {
    json_array_append_new(menu, json_pack("{ss ss}", "id", id, "label", label));
}

json_t *menu_of_names(const json_t *names) {
    json_t *menu = json_array();
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = string_of(json_array_get(names, i));
        menu_add(menu, name, menu_label(name));
    }
    return menu;
}

int menu_find(const json_t *menu, const char *answer) {
    int count = (int)json_array_size(menu);
    long long number;
    if (text_to_number(answer, 1, count, &number)) return (int)number - 1;
    for (int i = 0; *answer && i < count; i++) {
        const json_t *item = json_array_get(menu, i);
        if (console_means_either(answer, string_at(item, "id"), string_at(item, "label"))) return i;
    }
    return -1;
}

int menu_choose(const char *question, json_t *menu, int usual) {
    int count = (int)json_array_size(menu), chosen;
    char prompt[24];
    snprintf(prompt, sizeof prompt, "[%d] ", usual + 1);
    console_show(question);
    for (int i = 0; i < count; i++)
        console_say("%3d. %s", i + 1, string_at(json_array_get(menu, i), "label"));
    for (;;) {
        const char *answer = console_ask(prompt);
        chosen = *answer ? menu_find(menu, answer) : usual;
        if (chosen >= 0) break;
        console_say(WORDS("Type a number from 1 to %d, or quit.",
                          "Escribe un número del 1 al %d, o salir."),
                    count);
    }
    json_decref(menu);
    return chosen;
}
