#include "console/setup.h"

#include "base/memory.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/menu.h"
#include "console/options.h"
#include "console/trail.h"
#include "console/words.h"

enum { HUMAN, CPU, INVITED };
enum { USUAL_LEVEL = 1, ASKED = 0 };

const char *setup_name, *setup_seed;

/* Asks for the variant, if there are any, and gives the range of seats, which it may decide. */
static const json_t *ask_variant(const json_t *ruleset, struct options *options) {
    const json_t *variant = member_get(options->offered, "variant");
    if (variant) options_ask(options, "variant");
    const json_t *ranges = member_get(variant, "seats");
    return ranges ? member_get(ranges, string_at(options->chosen, "variant"))
                  : member_get(ruleset, "seats");
}

/* The options and the number of seats that a form begins with. */
static struct options ask_form(const json_t *form) {
    const json_t *ruleset = member_get(form, "ruleset"), *preset = member_get(form, "preset");
    struct options options = {string_at(ruleset, "name"), member_get(ruleset, "options"),
                              member_get(preset, "options"), json_object(), 0};
    options_put_in_force(&options);
    const json_t *range = preset ? member_get(preset, "seats") : ask_variant(ruleset, &options);
    int min = number_at(range, "min"), max = number_at(range, "max");
    options.seats = min < max ? ask_number(phrase("console.ask.seats"), min, max, min) : min;
    options_put_in_force(&options);
    return options;
}

static void ask_tournament(struct options *options) {
    static const struct {
        const char *option;
        int value;
        const char *id, *key; /* a label that began with a figure would look like a number */
    } lengths[] = {
        {"target", 100, "100 points", "console.length.100"},
        {"target", 200, "200 points", "console.length.200"},
        {"target", ASKED, "points", "console.length.target"},
        {"rounds", 2, "2 rounds", "console.length.2"},
        {"rounds", 4, "4 rounds", "console.length.4"},
        {"rounds", ASKED, "rounds", "console.length.rounds"},
    };
    if (!member_get(options->offered, "rounds") || member_get(options->preset, "target")) return;
    json_t *menu = json_array();
    for (size_t i = 0; i < COUNT_OF(lengths); i++) menu_add(menu, lengths[i].id, lengths[i].key);
    int chosen = menu_choose(phrase("console.ask.length"), menu, 0);
    if (lengths[chosen].value == ASKED)
        options_ask(options, lengths[chosen].option);
    else
        options_set(options, lengths[chosen].option, json_integer(lengths[chosen].value));
}

static int ask_kind(int seat) {
    json_t *menu = json_array();
    menu_add(menu, "human", "console.human");
    menu_add(menu, "cpu", "console.cpu");
    menu_add(menu, "invited", "console.invited");
    return menu_choose(phrase("console.ask.seat", "n", DIGITS(seat + 1)), menu, seat ? CPU : HUMAN);
}

static const char *ask_level(const json_t *levels) {
    json_t *menu = json_array(), *level;
    size_t i;
    json_array_foreach (levels, i, level)
        menu_add(menu, string_of(level), words_printf("level.%s", string_of(level)));
    return string_of(
        json_array_get(levels, menu_choose(phrase("console.ask.level"), menu, USUAL_LEVEL)));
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

/* Takes the options and the other members. */
static json_t *request_for(const json_t *form, struct options options, json_t *members) {
    json_t *request =
        json_pack("{ss ss* so}", "ruleset", options.ruleset, "preset",
                  member_text(member_get(form, "preset"), "name"), "options", options.chosen);
    json_object_update_new(request, members);
    words_set_game(NULL);
    if (trail_end()) return request;
    json_decref(request);
    return NULL;
}

json_t *setup_ask(const json_t *form) {
    struct options options = ask_form(form);
    ask_tournament(&options);
    options_review(&options);
    json_t *seats = ask_seats(member_get(form, "ruleset"), options.seats);
    return request_for(form, options, json_pack("{so ss*}", "seats", seats, "seed", setup_seed));
}

/* It asks little, since only people who give the same answers are paired. */
json_t *setup_ask_pairing(const json_t *form) {
    struct options options = ask_form(form);
    return request_for(form, options,
                       json_pack("{si ss*}", "seats", options.seats, "name", setup_name));
}
