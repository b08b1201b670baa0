#include "console/meet.h"

#include "base/command.h"
#include "console/api.h"
#include "console/console.h"
#include "console/games.h"
#include "console/live.h"
#include "console/menu.h"
#include "console/rules.h"
#include "console/setup.h"
#include "console/words.h"

#include <stdlib.h>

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
            live_fail_as_gone(id, phrase("console.table-closed"));
        json_decref(game);
        game = now;
    }
    return game;
}

static void play_when_full(json_t *game, const char *waiting) {
    console_defer_interrupts();
    game = await_others(game, waiting);
    console_allow_interrupts();
    if (rules_clock(game)) console_say(rules_clock(game));
    live_play(game, 0);
    json_decref(game);
}

static json_t *ask_pairing(json_t *rulesets, const char *name) {
    json_t *menu = games_menu(rulesets, json_array());
    int chosen = name ? menu_find(menu, name)
                      : menu_choose(phrase("console.ask.find"), json_incref(menu), 0);
    if (chosen < 0) console_fail(EXIT_USAGE, phrase("console.not-a-game", "name", name));
    json_t *request = setup_ask_pairing(games_form(json_array_get(menu, chosen)));
    json_decref(menu);
    return request;
}

void meet_strangers(const char *ruleset) {
    json_t *reply = api_get("/rulesets");
    json_t *request = ask_pairing(member_get(reply, "rulesets"), ruleset);
    json_decref(reply);
    if (request) play_when_full(api_create(request, "/pairings"), phrase("console.looking"));
}

void meet_again(const char *game) {
    play_when_full(api_create(json_object(), words_printf("/games/%s/rematch", game)),
                   phrase("console.rematch-asked"));
}
