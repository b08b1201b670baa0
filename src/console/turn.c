#include "console/turn.h"

#include "base/member.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"

#include <string.h>

static void say_choice(const char *choices, int index) {
    for (; index > 0 && strchr(choices, '\n'); index--) choices = strchr(choices, '\n') + 1;
    choices += strspn(choices, " ");
    console_say(WORDS("The expert's choice: %.*s", "La experta elegiría: %.*s"),
                (int)strcspn(choices, "\n"), choices);
}

/* Whether the server no longer has that state, as after a restore from a backup. */
static bool is_lost(const char *game, const json_t *snapshot) {
    json_t *latest = api_try(NULL, "/games/%s/state", game);
    bool has_gone_back = !latest || number_at(latest, "seq") < number_at(snapshot, "seq");
    json_decref(latest);
    return has_gone_back;
}

static void hint(const char *game, const json_t *snapshot, const char *choices) {
    json_t *analysis =
        api_try(NULL, "/games/%s/states/%d/analysis", game, number_at(snapshot, "seq"));
    if (!analysis) return;
    const char *best = string_at(json_array_get(member_get(analysis, "actions"), 0), "id");
    int index = menu_find(member_get(snapshot, "actions"), best);
    if (index < 0)
        console_say(WORDS("There is nothing to weigh here.", "Aquí no hay nada que sopesar."));
    else
        say_choice(choices, index);
    json_decref(analysis);
}

static bool resign(const char *game, const json_t *snapshot) {
    if (!console_confirm(WORDS("Resign this game?", "¿Abandonar la partida?"))) return false;
    json_t *body = json_pack("{si}", "seat", number_at(snapshot, "turn"));
    json_decref(api_try(body, "/games/%s/resign", game));
    return true;
}

static bool act(const char *game, const json_t *snapshot, const char *answer) {
    const json_t *actions = member_get(snapshot, "actions");
    int count = (int)json_array_size(actions);
    int chosen = !*answer && count == 1 ? 0 : menu_find(actions, answer);
    if (chosen < 0) {
        console_say(WORDS("Type a number from 1 to %d, an action's id, hint, resign or quit.",
                          "Escribe un número del 1 al %d, una jugada, pista, abandonar o salir."),
                    count);
        return false;
    }
    /* The action carries its seq, which makes it safe to repeat. */
    json_decref(api_try(json_incref(json_array_get(actions, chosen)), "/games/%s/actions", game));
    return true;
}

void turn_take(const char *game, const json_t *snapshot, const char *choices) {
    const char *prompt =
        json_array_size(member_get(snapshot, "actions")) == 1
            ? WORDS("Enter, resign, quit ", "Intro, abandonar, salir ")
            : WORDS("number, hint, resign, quit ", "número, pista, abandonar, salir ");
    console_list(choices);
    for (bool is_done = false; !is_done;) {
        const char *answer = console_ask(prompt);
        if (console_means_either(answer, "hint", "pista")) {
            is_done = is_lost(game, snapshot);
            if (!is_done) hint(game, snapshot, choices);
        } else if (console_means_either(answer, "resign", "abandonar")) {
            is_done = resign(game, snapshot);
        } else {
            is_done = act(game, snapshot, answer);
        }
    }
}
