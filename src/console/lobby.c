#include "console/lobby.h"

#include "base/command.h"
#include "base/memory.h"
#include "base/text.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/games.h"
#include "console/live.h"
#include "console/meet.h"
#include "console/menu.h"
#include "console/own_games.h"
#include "console/player.h"
#include "console/replay.h"
#include "console/rules.h"
#include "console/setup.h"
#include "console/sign_in.h"
#include "console/trail.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PART_SIZE = 256, STEPS_RECALLED = 6 };

/* A game's id, and what follows it in a link: an invite or a seq. */
struct reference {
    char id[PART_SIZE], rest[PART_SIZE];
};

/* Reads BASE/#/games/ID/SEQ or BASE/#/join/ID/INVITE as the web client makes them, and turns to
 * that server. */
static bool follow_link(const char *link, struct reference *game) {
    const char *fragment = strstr(link, "#/");
    *game = (struct reference){0};
    if (!fragment ||
        sscanf(fragment, "#/%*[a-z]/%255[^/]/%255[^/ \r\n]", game->id, game->rest) < 1 ||
        !api_could_be_id(game->id))
        return false;
    api_use(link + strspn(link, " \t"));
    return true;
}

static struct reference read_reference(const char *what) {
    struct reference game;
    if (follow_link(what, &game)) return game;
    if (!api_could_be_id(what)) console_fail(EXIT_USAGE, phrase("console.not-an-id", "what", what));
    COPY_STRING(game.id, what);
    return game;
}

static void take_seat(const char *id, const char *invite) {
    json_t *body = json_pack("{ss* ss*}", "invite", text_or_null(invite), "name", setup_name);
    json_decref(api_create(body, words_printf("/games/%s/join", id)));
}

static void tell_terms(const json_t *game) {
    if (rules_clock(game)) console_say(rules_clock(game));
    if (json_is_true(member_get(game, "arranged"))) console_say(phrase("console.arranged"));
}

static bool accepts(const char *question) {
    json_t *menu = json_array();
    menu_add(menu, "yes", "console.accept");
    menu_add(menu, "no", "console.decline");
    return menu_choose(question, menu, 0) == 0;
}

static void sit_down(const char *id) {
    json_t *game = api_find("/games/%s", id);
    if (!game) live_fail_as_gone(id, phrase("refused.not-found"));
    if (json_array_size(member_get(game, "reserved"))) {
        tell_terms(game);
        if (!accepts(phrase("console.ask.reserved"))) {
            json_decref(api_post(json_object(), "/games/%s/leave", id));
            console_say(phrase("console.you-declined"));
            console_leave(EXIT_SUCCESS);
        }
        take_seat(id, "");
        json_decref(game);
        game = api_get("/games/%s", id);
    }
    int seq = number_at(member_get(game, "snapshot"), "seq");
    if (!json_array_size(member_get(game, "you"))) console_say(phrase("console.watching"));
    live_play(game, seq > STEPS_RECALLED ? seq - STEPS_RECALLED : 0);
    json_decref(game);
}

static void resume(const char *what) {
    sit_down(read_reference(what ? what : own_games_choose("playing", "waiting")).id);
}

static bool follow_invite(const char *link, struct reference *game) {
    return strstr(link, "#/join/") && follow_link(link, game) && api_could_be_id(game->rest);
}

/* A script is told but not asked, since its next line is meant for the game. A table that cannot be
 * seen is left for the request to join, whose refusal says why. */
static void look_before_sitting(const struct reference *invite) {
    json_t *game = api_find("/games/%s?invite=%s", invite->id, invite->rest);
    bool is_waiting = strcmp(string_at(game, "status"), "waiting") == 0;
    bool is_arranged = json_is_true(member_get(game, "arranged"));
    if (is_waiting) tell_terms(game);
    json_decref(game);
    if (is_waiting && is_arranged && console_is_typed_at() && !accepts(phrase("console.ask.sit")))
        console_leave(EXIT_SUCCESS);
}

static void join(const char *link) {
    const char *form = phrase("console.help.invite", "server", USUAL_SERVER);
    const char *prompt = phrase("console.prompt.invite");
    struct reference game;
    while (!follow_invite(link ? link : ask_line(prompt, form), &game)) {
        if (link) console_fail(EXIT_USAGE, form);
        console_say(form);
    }
    look_before_sitting(&game);
    take_seat(game.id, game.rest);
    sit_down(game.id);
}

static bool names_file(const char *what) {
    return !strstr(what, "#/") && (!api_could_be_id(what) || access(what, F_OK) == 0);
}

static const char *ask_saved_game(void) {
    const char *question = phrase("console.help.saved");
    console_show(question);
    for (;;) {
        const char *answer = ask_line("", question);
        if (!*answer || !names_file(answer) || access(answer, R_OK) == 0) return answer;
        console_say(phrase("console.no-file"));
    }
}

static void replay_reference(struct reference saved) {
    json_t *snapshot = api_get("/games/%s/state", saved.id);
    int last = number_at(snapshot, "seq");
    long long first = 0;
    text_to_number(saved.rest, 0, last, &first);
    json_decref(snapshot);
    replay_game(saved.id, (int)first, last);
}

static void replay(const char *what) {
    if (!what) what = ask_saved_game();
    if (*what && names_file(what))
        replay_record(what);
    else
        replay_reference(read_reference(*what ? what : own_games_choose("finished", "playing")));
}

static void rematch(const char *what) {
    meet_again(read_reference(what ? what : own_games_choose("finished", NULL)).id);
}

static const struct {
    const char *name;
    void (*run)(const char *what);
} commands[] = {
    {"find", meet_strangers}, {"join", join},
    {"resume", resume},       {"rematch", rematch},
    {"replay", replay},       {"name", player_name},
    {"sign-in", sign_in},     {"code", sign_in_elsewhere},
};

static int find_command(const char *verb) {
    for (int i = 0; i < (int)COUNT_OF(commands); i++)
        if (answer_is(verb, commands[i].name)) return i;
    return -1;
}

void lobby_enter(const char *verb, const char *what) {
    int command = find_command(verb);
    if (command < 0) console_fail(EXIT_USAGE, phrase("console.not-a-command", "verb", verb));
    if (commands[command].run != meet_strangers) trail_end(); /* only it sets up a game */
    commands[command].run(what);
}

static void start(const json_t *form) {
    json_t *request = setup_ask(form);
    if (!request) return;
    json_t *game = api_create(request, "/games");
    live_play(game, 0);
    json_decref(game);
}

void lobby_welcome(void) {
    static bool has_greeted;
    json_t *reply = api_get("/rulesets"), *others = json_array();
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        menu_add(others, commands[i].name, words_printf("console.command.%s", commands[i].name));
    if (!has_greeted) console_say(phrase("console.welcome"));
    has_greeted = true;
    json_t *menu = games_menu(member_get(reply, "rulesets"), others);
    int chosen = menu_choose(phrase("console.ask.game"), json_incref(menu), 0);
    const json_t *item = json_array_get(menu, chosen);
    if (find_command(string_at(item, "id")) >= 0)
        lobby_enter(string_at(item, "id"), NULL);
    else
        start(games_form(item));
    json_decref(menu);
    json_decref(reply);
}
