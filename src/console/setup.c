#include "console/setup.h"

#include "base/member.h"
#include "base/memory.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"

enum { HUMAN, CPU, INVITED };
enum { USUAL_LEVEL = 1, USUAL_LENGTH = 2, QUESTION_SIZE = 80 };

const char *setup_name, *setup_seed;

static const char *ask_name(const char *question, const json_t *names, int usual) {
    return string_of(json_array_get(names, menu_choose(question, menu_of_names(names), usual)));
}

/* Gives the range of seats that the answer allows. */
static const json_t *ask_variant(const json_t *ruleset, json_t *options) {
    const json_t *variant = member_get(member_get(ruleset, "options"), "variant");
    if (!variant) return member_get(ruleset, "seats");
    const char *name =
        ask_name(WORDS("Which variant?", "¿Qué variante?"), member_get(variant, "enum"), 0);
    member_put(options, "variant", json_string(name));
    return member_get(member_get(variant, "seats"), name);
}

static int ask_seat_count(const json_t *range) {
    int min = number_at(range, "min"), max = number_at(range, "max");
    if (min >= max) return min;
    return console_ask_number(WORDS("How many players?", "¿Cuántos jugadores?"), min, max);
}

static void ask_tournament(const json_t *ruleset, json_t *options) {
    const struct {
        const char *option;
        int value;
        const char *id, *label; /* in words, lest a figure be taken for the choice's number */
    } lengths[] = {
        {"rounds", 2, WORDS("2 rounds", "2 rondas"), WORDS("Two rounds", "Dos rondas")},
        {"rounds", 4, WORDS("4 rounds", "4 rondas"), WORDS("Four rounds", "Cuatro rondas")},
        {"target", 100, WORDS("100 points", "100 puntos"), WORDS("To 100 points", "A 100 puntos")},
    };
    if (!member_get(member_get(ruleset, "options"), "rounds")) return;
    json_t *menu = json_array();
    for (size_t i = 0; i < COUNT_OF(lengths); i++) menu_add(menu, lengths[i].id, lengths[i].label);
    int chosen = menu_choose(WORDS("Which tournament?", "¿Qué torneo?"), menu, USUAL_LENGTH);
    member_put(options, lengths[chosen].option, json_integer(lengths[chosen].value));
}

static int ask_kind(int seat) {
    char question[QUESTION_SIZE];
    snprintf(question, sizeof question, WORDS("Who is player %d?", "¿Quién es el jugador %d?"),
             seat + 1);
    json_t *menu = json_array();
    menu_add(menu, WORDS("human", "humano"), WORDS("Human, at this keyboard", "Humano, aquí"));
    menu_add(menu, "cpu", "CPU");
    menu_add(menu, WORDS("invited", "invitado"), WORDS("Invited by link", "Invitado por enlace"));
    return menu_choose(question, menu, seat ? CPU : HUMAN);
}

static json_t *ask_seats(const json_t *ruleset, int count) {
    json_t *seats = json_array();
    const char *name = setup_name;
    for (int seat = 0; seat < count; seat++) {
        int kind = ask_kind(seat);
        const char *level = kind == CPU ? ask_name(WORDS("At what level?", "¿Con qué nivel?"),
                                                   member_get(ruleset, "levels"), USUAL_LEVEL)
                                        : NULL;
        json_array_append_new(seats,
                              json_pack("{ss ss* ss*}", "kind", NAMES("human", "cpu", "open")[kind],
                                        "level", level, "name", kind == HUMAN ? name : NULL));
        if (kind == HUMAN) name = NULL;
    }
    return seats;
}

json_t *setup_ask(const json_t *ruleset) {
    json_t *options = json_object();
    int count = ask_seat_count(ask_variant(ruleset, options));
    ask_tournament(ruleset, options);
    return json_pack("{ss so so ss*}", "ruleset", string_at(ruleset, "name"), "options", options,
                     "seats", ask_seats(ruleset, count), "seed", setup_seed);
}
