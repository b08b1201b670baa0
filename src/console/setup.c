#include "console/setup.h"

#include "base/member.h"
#include "base/memory.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"
#include "console/options.h"

enum { HUMAN, CPU, INVITED };
enum { USUAL_LEVEL = 1, ASKED = 0, QUESTION_SIZE = 80 };

const char *setup_name, *setup_seed;

/* Asks for the variant, if there are any, and gives the range of seats, which it may decide. */
static const json_t *ask_variant(const json_t *ruleset, struct options *options) {
    const json_t *variant = member_get(options->offered, "variant");
    if (variant) options_ask(options, "variant");
    const json_t *ranges = member_get(variant, "seats");
    return ranges ? member_get(ranges, string_at(options->chosen, "variant"))
                  : member_get(ruleset, "seats");
}

static int ask_seat_count(const json_t *range) {
    int min = number_at(range, "min"), max = number_at(range, "max");
    if (min >= max) return min;
    return console_ask_number(WORDS("How many players?", "¿Cuántos jugadores?"), min, max, min);
}

/* The options and the number of seats that a form begins with. */
static struct options ask_form(struct form form) {
    const json_t *preset = member_get(form.preset, "options");
    struct options options = {.offered = member_get(form.ruleset, "options"),
                              .chosen = preset ? json_deep_copy(preset) : json_object()};
    options.seats = ask_seat_count(preset ? member_get(form.preset, "seats")
                                          : ask_variant(form.ruleset, &options));
    return options;
}

static void ask_tournament(struct options *options) {
    static const struct {
        const char *option;
        int value;
        struct words words; /* a label that began with a figure would look like an item's number */
    } lengths[] = {
        {"target", 100, {"100 points", "To 100 points", "A 100 puntos"}},
        {"target", 200, {"200 points", "To 200 points", "A 200 puntos"}},
        {"target", ASKED, {"points", "To another score", "A otra puntuación"}},
        {"rounds", 2, {"2 rounds", "Two rounds", "Dos rondas"}},
        {"rounds", 4, {"4 rounds", "Four rounds", "Cuatro rondas"}},
        {"rounds", ASKED, {"rounds", "Another number of rounds", "Otro número de rondas"}},
    };
    if (!member_get(options->offered, "rounds") || member_get(options->chosen, "target")) return;
    json_t *menu = json_array();
    for (size_t i = 0; i < COUNT_OF(lengths); i++) menu_add(menu, lengths[i].words);
    int chosen = menu_choose(WORDS("Which tournament?", "¿Qué torneo?"), menu, 0);
    if (lengths[chosen].value == ASKED)
        options_ask(options, lengths[chosen].option);
    else
        options_set(options, lengths[chosen].option, json_integer(lengths[chosen].value));
}

static int ask_kind(int seat) {
    json_t *menu = json_array();
    menu_add(menu, (struct words){"human", "Human, at this keyboard", "Humano, aquí"});
    menu_add(menu, (struct words){"cpu", "CPU", "CPU"});
    menu_add(menu, (struct words){"invited", "Invited by link", "Invitado por enlace"});
    char question[QUESTION_SIZE];
    snprintf(question, sizeof question, WORDS("Who is player %d?", "¿Quién es el jugador %d?"),
             seat + 1);
    return menu_choose(question, menu, seat ? CPU : HUMAN);
}

static const char *ask_level(const json_t *levels) {
    const char *question = WORDS("At what level?", "¿Con qué nivel?");
    int chosen = menu_choose(question, menu_of_names(levels), USUAL_LEVEL);
    return string_of(json_array_get(levels, chosen));
}

static json_t *ask_seats(const json_t *ruleset, int count) {
    json_t *seats = json_array();
    const char *name = setup_name;
    for (int seat = 0; seat < count; seat++) {
        int kind = ask_kind(seat);
        const char *level = kind == CPU ? ask_level(member_get(ruleset, "levels")) : NULL;
        json_array_append_new(seats,
                              json_pack("{ss ss* ss*}", "kind", NAMES("human", "cpu", "open")[kind],
                                        "level", level, "name", kind == HUMAN ? name : NULL));
        if (kind == HUMAN) name = NULL;
    }
    return seats;
}

json_t *setup_ask(struct form form) {
    struct options options = ask_form(form);
    ask_tournament(&options);
    options_review(&options);
    return json_pack("{ss so so ss*}", "ruleset", string_at(form.ruleset, "name"), "options",
                     options.chosen, "seats", ask_seats(form.ruleset, options.seats), "seed",
                     setup_seed);
}

/* It asks little, since only people who give the same answers are paired. */
json_t *setup_ask_pairing(struct form form) {
    struct options options = ask_form(form);
    return json_pack("{ss so si ss*}", "ruleset", string_at(form.ruleset, "name"), "options",
                     options.chosen, "seats", options.seats, "name", setup_name);
}
