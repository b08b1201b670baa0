#include "console/meet.h"

#include "base/command.h"
#include "base/member.h"
#include "console/api.h"
#include "console/console.h"
#include "console/live.h"
#include "console/menu.h"
#include "console/setup.h"

#include <stdlib.h>

void meet_tell_clock(const json_t *game) {
    if (member_get(game, "turn_seconds"))
        console_say(
            WORDS("You have %d seconds for each action.", "Tienes %d segundos para cada jugada."),
            number_at(game, "turn_seconds"));
}

/* Whoever gives up must leave the table, or the others would start a game with an absent player. If
 * it has started meanwhile, there is nothing to leave. */
static json_t *await_others(json_t *game, const char *waiting) {
    if (!member_get(game, "snapshot")) console_show(waiting);
    while (!member_get(game, "snapshot")) {
        const char *id = string_at(game, "id");
        if (console_is_interrupted()) {
            json_decref(api_try(json_object(), "/games/%s/leave", id));
            console_allow_interrupts();
        }
        json_t *now = api_find("/games/%s", id);
        if (!json_array_size(member_get(now, "you")))
            live_fail_as_gone(id, WORDS("The table closed before it was full.",
                                        "La mesa se ha cerrado sin llenarse."));
        json_decref(game);
        game = now;
    }
    return game;
}

static void play_when_full(json_t *game, const char *waiting) {
    console_defer_interrupts();
    game = await_others(game, waiting);
    console_allow_interrupts();
    meet_tell_clock(game);
    live_play(game, 0);
    json_decref(game);
}

static struct form choose_form(const json_t *rulesets, const char *name) {
    json_t *menu = games_menu(rulesets, json_array());
    int chosen = name ? menu_find(menu, name)
                      : menu_choose(WORDS("At which game?", "¿A qué juego?"), json_incref(menu), 0);
    if (chosen < 0)
        console_fail(EXIT_USAGE,
                     WORDS("\"%s\" is not a game of this server.",
                           "\"%s\" no es un juego de este servidor."),
                     name);
    struct form form = games_form(rulesets, json_array_get(menu, chosen));
    json_decref(menu);
    return form;
}

void meet_strangers(const char *ruleset) {
    json_t *reply = api_get("/rulesets");
    json_t *request = setup_ask_pairing(choose_form(member_get(reply, "rulesets"), ruleset));
    json_decref(reply);
    play_when_full(
        api_create(request, "/pairings"),
        WORDS("Looking for players. Ctrl-C gives up.", "Buscando jugadores. Ctrl-C para dejarlo."));
}

void meet_again(const char *game) {
    play_when_full(api_post(json_object(), "/games/%s/rematch", game),
                   WORDS("You have asked for a rematch. Ctrl-C takes it back.",
                         "Has pedido la revancha. Ctrl-C para retirarla."));
}
