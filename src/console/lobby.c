#include "console/lobby.h"

#include "base/command.h"
#include "base/member.h"
#include "base/memory.h"
#include "base/text.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/console.h"
#include "console/live.h"
#include "console/meet.h"
#include "console/menu.h"
#include "console/own_games.h"
#include "console/player.h"
#include "console/replay.h"
#include "console/setup.h"
#include "console/sign_in.h"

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
    if (!api_could_be_id(what))
        console_fail(EXIT_USAGE,
                     WORDS("\"%s\" is not a game's id or link.",
                           "\"%s\" no es el id ni el enlace de una partida."),
                     what);
    COPY_STRING(game.id, what);
    return game;
}

static int latest_seq(const json_t *game) {
    return number_at(member_get(game, "snapshot"), "seq");
}

static struct reference choose_own_game(const char *status, const char *other_status) {
    struct reference game = {0};
    char *id = own_games_choose(status, other_status);
    COPY_STRING(game.id, id);
    free(id);
    return game;
}

static void take_seat(const char *id, const char *invite) {
    json_t *body = json_pack("{ss* ss*}", "invite", text_or_null(invite), "name", setup_name);
    json_decref(api_post(body, "/games/%s/join", id));
}

static void tell_terms(const json_t *game) {
    meet_tell_clock(game);
    if (json_is_true(member_get(game, "arranged")))
        console_say(WORDS("The host chose this game's seed or its start, and may know its dice or "
                          "everybody's tiles.",
                          "Quien puso la mesa eligió la semilla o el comienzo, y puede conocer los "
                          "dados o las fichas de todos."));
}

static bool accepts(const char *question) {
    json_t *menu = json_array();
    menu_add(menu, (struct words){"yes", "Accept", "Aceptar"});
    menu_add(menu, (struct words){"no", "Decline", "Rechazar"});
    return menu_choose(question, menu, 0) == 0;
}

static void sit_down(const char *id) {
    json_t *game = api_find("/games/%s", id);
    if (!game) live_fail_as_gone(id, words_for_code("not-found"));
    if (json_array_size(member_get(game, "reserved"))) {
        tell_terms(game);
        if (!accepts(WORDS("A seat is kept for you in this game.",
                           "Tienes un asiento reservado en esta partida."))) {
            json_decref(api_post(json_object(), "/games/%s/leave", id));
            console_say(WORDS("You have declined it.", "La has rechazado."));
            console_leave(EXIT_SUCCESS);
        }
        take_seat(id, "");
        json_decref(game);
        game = api_get("/games/%s", id);
    }
    int seq = latest_seq(game);
    if (!json_array_size(member_get(game, "you")))
        console_say(WORDS("You hold no seat in this game, so you are watching.",
                          "No tienes asiento en esta partida, así que solo miras."));
    live_play(game, seq > STEPS_RECALLED ? seq - STEPS_RECALLED : 0);
    json_decref(game);
}

static void resume(const char *what) {
    struct reference game = what ? read_reference(what) : choose_own_game("playing", "waiting");
    sit_down(game.id);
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
    if (is_waiting && is_arranged && console_is_typed_at() &&
        !accepts(WORDS("Take the seat even so?", "¿Te sientas aun así?")))
        console_leave(EXIT_SUCCESS);
}

static void join(const char *link) {
    const char *form = WORDS("An invite link looks like " USUAL_SERVER "/#/join/ID/INVITE",
                             "Una invitación es como " USUAL_SERVER "/#/join/ID/INVITE");
    const char *prompt = WORDS("Invite link ", "Enlace de invitación ");
    struct reference game;
    while (!follow_invite(link ? link : console_ask(prompt, form), &game)) {
        if (link) console_fail(EXIT_USAGE, "%s", form);
        console_say("%s", form);
    }
    look_before_sitting(&game);
    take_seat(game.id, game.rest);
    sit_down(game.id);
}

static bool names_file(const char *what) {
    return !strstr(what, "#/") && (!api_could_be_id(what) || access(what, F_OK) == 0);
}

static const char *ask_saved_game(void) {
    const char *question =
        WORDS("Type a game's id or link, or a record file. Enter lists your games.",
              "Escribe el id o el enlace de una partida, o un archivo. Intro muestra las tuyas.");
    console_show(question);
    for (;;) {
        const char *answer = console_ask("", question);
        if (!*answer || !names_file(answer) || access(answer, R_OK) == 0) return answer;
        console_say(WORDS("There is no such file.", "Ese archivo no existe."));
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
    if (!*what)
        replay_reference(choose_own_game("finished", "playing"));
    else if (names_file(what))
        replay_record(what);
    else
        replay_reference(read_reference(what));
}

static void rematch(const char *what) {
    struct reference game = what ? read_reference(what) : choose_own_game("finished", NULL);
    meet_again(game.id);
}

static const struct {
    struct words words;
    void (*run)(const char *what);
} commands[] = {
    {{"find", "Find an opponent", "Buscar rival"}, meet_strangers},
    {{"join", "Join by invite", "Unirse con una invitación"}, join},
    {{"resume", "Resume a game", "Seguir una partida"}, resume},
    {{"rematch", "Ask for a rematch", "Pedir la revancha"}, rematch},
    {{"replay", "Step through a saved game", "Repasar una partida guardada"}, replay},
    {{"name", "Your name", "Tu nombre"}, player_name},
    {{"sign-in", "Sign in", "Iniciar sesión"}, sign_in},
    {{"code", "Get a code for another device", "Pedir un código para otro dispositivo"},
     sign_in_elsewhere},
};

static int find_command(const char *verb) {
    for (int i = 0; i < (int)COUNT_OF(commands); i++)
        if (answer_is(verb, commands[i].words.name)) return i;
    return -1;
}

void lobby_enter(const char *verb, const char *what) {
    int command = find_command(verb);
    if (command < 0)
        console_fail(EXIT_USAGE,
                     WORDS("\"%s\" is not a command. Try `tapete-play --help`.",
                           "\"%s\" no es una orden. Prueba `tapete-play --help`."),
                     verb);
    commands[command].run(what);
}

static void start(struct form form) {
    json_t *game = api_create(setup_ask(form), "/games");
    live_play(game, 0);
    json_decref(game);
}

void lobby_welcome(void) {
    json_t *reply = api_get("/rulesets"), *others = json_array();
    const json_t *rulesets = member_get(reply, "rulesets");
    for (size_t i = 0; i < COUNT_OF(commands); i++) menu_add(others, commands[i].words);
    console_say(
        WORDS("Tapete. Enter takes the answer in brackets, and help works at any prompt.",
              "Tapete. Intro elige la respuesta entre corchetes; si dudas, escribe ayuda."));
    json_t *menu = games_menu(rulesets, others);
    int chosen = menu_choose(WORDS("What shall we play?", "¿A qué jugamos?"), json_incref(menu), 0);
    int command = find_command(string_at(json_array_get(menu, chosen), "id"));
    if (command >= 0)
        commands[command].run(NULL);
    else
        start(games_form(rulesets, json_array_get(menu, chosen)));
    json_decref(menu);
    json_decref(reply);
}
