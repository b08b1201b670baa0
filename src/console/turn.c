#include "console/turn.h"

#include "base/member.h"
#include "base/text.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/console.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>

enum { NO_CHOICE = -1, ID_SIZE = 40 };

struct turn {
    const char *game, *choices;
    const json_t *snapshot, *actions;
    int count;          /* of actions */
    char tile[ID_SIZE]; /* one whose end has just been asked for, or "" */
};

static const char *action_at(const struct turn *turn, int index, const char *member) {
    return string_at(json_array_get(turn->actions, index), member);
}

static bool has_two_dice(const json_t *snapshot) {
    return member_get(member_get(snapshot, "state"), "counts");
}

static const char *form_of(const struct turn *turn) {
    return has_two_dice(turn->snapshot) ? "two-dice" : string_at(turn->snapshot, "ruleset");
}

/* Their 21 rolls would fill a screen, so they are typed and not picked by number. */
static bool awaits_two_faces(const json_t *snapshot) {
    return member_get(json_array_get(member_get(snapshot, "actions"), 0), "dice");
}

static const char *how_to_report(void) {
    return WORDS("Roll two dice, and type their faces, as in 6-3.",
                 "Tira dos dados y escribe lo que salga, como 6-3.");
}

const char *turn_choices(const json_t *snapshot, const char *choices) {
    return awaits_two_faces(snapshot) ? how_to_report() : choices;
}

static int find_id(const struct turn *turn, const char *id) {
    for (int i = 0; i < turn->count; i++)
        if (strcmp(action_at(turn, i, "id"), id) == 0) return i;
    return NO_CHOICE;
}

/* The line of `choices` for that action, from its number on. */
static void add_choice(struct text *text, const struct turn *turn, int index) {
    const char *line = turn->choices;
    for (; index > 0 && strchr(line, '\n'); index--) line = strchr(line, '\n') + 1;
    line += strspn(line, " ");
    text_add_bytes(text, line, strcspn(line, "\n"));
}

/* Hints and resigning. */

/* Whether the server no longer has that state, as after a restore from a backup. */
static bool is_lost(const struct turn *turn) {
    json_t *latest = api_try(NULL, "/games/%s/state", turn->game);
    bool has_gone_back = !latest || number_at(latest, "seq") < number_at(turn->snapshot, "seq");
    json_decref(latest);
    return has_gone_back;
}

static void hint(const struct turn *turn) {
    json_t *analysis =
        api_try(NULL, "/games/%s/states/%d/analysis", turn->game, number_at(turn->snapshot, "seq"));
    if (!analysis) return;
    int best = find_id(turn, string_at(json_array_get(member_get(analysis, "actions"), 0), "id"));
    struct text choice = {0};
    add_choice(&choice, turn, best);
    if (best == NO_CHOICE)
        console_say(WORDS("There is nothing to weigh here.", "Aquí no hay nada que sopesar."));
    else
        console_say(WORDS("The expert's choice: %s", "La CPU experta elegiría: %s"), choice.data);
    text_free(&choice);
    json_decref(analysis);
}

static bool resign(const struct turn *turn) {
    if (!console_confirm(WORDS("Resign this game?", "¿Abandonar la partida?"))) return false;
    json_t *body = json_pack("{si}", "seat", number_at(turn->snapshot, "turn"));
    json_t *after = api_try(body, "/games/%s/resign", turn->game);
    if (member_get(after, "turn"))
        console_say(WORDS("You resigned; a CPU plays on. Ctrl-C leaves.",
                          "Has abandonado; una CPU sigue por ti. Ctrl-C para salir."));
    json_decref(after);
    return true;
}

/* Acting. Each gives whether the game has moved on. */

static bool ask_again(const struct turn *turn) {
    if (awaits_two_faces(turn->snapshot))
        console_say("%s", how_to_report());
    else
        console_say(
            WORDS("Type a number from 1 to %d, a move, hint, resign, quit or help.",
                  "Escribe un número del 1 al %d, una jugada, pista, abandonar, salir o ayuda."),
            turn->count);
    return false;
}

/* With its seq an action is safe to repeat, and one that is not on offer is safe to send: the
 * server, which knows the rules, says why not. */
static bool send_action(const struct turn *turn, const char *id) {
    json_t *body = json_pack("{ss si}", "id", id, "seq", number_at(turn->snapshot, "seq"));
    json_t *reply = api_try(body, "/games/%s/actions", turn->game);
    bool is_refused = member_get(reply, "code");
    if (strcmp(string_at(reply, "rule"), "unknown-action") == 0)
        ask_again(turn);
    else if (is_refused)
        console_say("%s", words_refusal(reply, form_of(turn)));
    json_decref(reply);
    return !is_refused;
}

static bool take(const struct turn *turn, int index) {
    return send_action(turn, action_at(turn, index, "id"));
}

static bool ask_end(struct turn *turn, const char *tile, int head, int tail) {
    COPY_STRING(turn->tile, tile);
    console_say(WORDS("Which end: head (%d) or tail (%d)?", "¿Por dónde: cabeza (%d) o cola (%d)?"),
                head + 1, tail + 1);
    return false;
}

static bool ask_count(const struct turn *turn, int first, int last) {
    console_say(WORDS("By %d or by %d? Type choice %d or %d.",
                      "¿Con el %d o con el %d? Elige la opción %d o la %d."),
                number_at(json_array_get(turn->actions, first), "count"),
                number_at(json_array_get(turn->actions, last), "count"), first + 1, last + 1);
    return false;
}

/* With two dice, a move that names no count is sent with the first one due, so that the server can
 * say why it is refused. */
static bool send_unoffered(const struct turn *turn, const char *id) {
    const json_t *state = member_get(turn->snapshot, "state");
    const json_t *due = member_get(state, "count");
    if (!due) due = json_array_get(member_get(state, "counts"), 0);
    if (!has_two_dice(turn->snapshot) || !due || !text_matches(id, "move-[0-9]"))
        return send_action(turn, id);
    char whole[ID_SIZE];
    snprintf(whole, sizeof whole, "%.6s-%d", id, (int)json_integer_value(due));
    return send_action(turn, whole);
}

/* The start of an id will do if it leaves no doubt, as a tile does that fits only one end. */
static bool take_id(struct turn *turn, const char *id) {
    int first = NO_CHOICE, last = NO_CHOICE;
    size_t size = strlen(id);
    for (int i = 0; i < turn->count; i++) {
        const char *offered = action_at(turn, i, "id");
        if (strncmp(offered, id, size) != 0 || offered[size] != '-') continue;
        if (first == NO_CHOICE) first = i;
        last = i;
    }
    if (first == NO_CHOICE) return send_unoffered(turn, id);
    if (first == last) return take(turn, first);
    if (text_matches(id, "move-[0-9]")) return ask_count(turn, first, last);
    return *action_at(turn, first, "end") ? ask_end(turn, id, first, last) : ask_again(turn);
}

/* A piece as the table shows it, "Y2", perhaps with a count: "Y2-6". The list of choices names the
 * mover's pieces, so any other letter is a rival's. */
static bool take_piece(struct turn *turn, const char *piece) {
    char id[ID_SIZE], name[ID_SIZE];
    snprintf(id, sizeof id, "move-%.8s", piece + 1);
    snprintf(name, sizeof name, "  %c", *piece);
    bool is_moving = strcmp(action_at(turn, 0, "type"), "move") == 0;
    const char *first = strstr(turn->choices, "move-");
    bool is_rival = is_moving && first && strncasecmp(strchrnul(first, ' '), name, 3) != 0;
    return is_rival ? ask_again(turn) : take_id(turn, id);
}

static bool take_faces(const struct turn *turn, const char *faces) {
    char id[ID_SIZE];
    int higher = faces[2] > faces[0] ? 2 : 0;
    snprintf(id, sizeof id, "roll-%c-%c", faces[higher], faces[2 - higher]);
    return send_action(turn, id);
}

static bool take_words(struct turn *turn, const char *words) {
    char id[ID_SIZE];
    bool is_end = *turn->tile && answer_is_within(words, "head tail");
    int size =
        snprintf(id, sizeof id, "%s%s%s", is_end ? turn->tile : "", is_end ? "-" : "", words);
    if (size >= ID_SIZE || !id[strspn(id, "0123456789")]) return ask_again(turn);
    const char *piece = text_matches(id, "move-*") ? id + strlen("move-") : id;
    const char *faces = text_matches(id, "roll-*") ? id + strlen("roll-") : id;
    if (text_matches(piece, "[a-z][0-9]") || text_matches(piece, "[a-z][0-9]-[0-9]*"))
        return take_piece(turn, piece);
    if (has_two_dice(turn->snapshot) && text_matches(faces, "[0-9]-[0-9]"))
        return take_faces(turn, faces);
    return take_id(turn, id);
}

static bool act(struct turn *turn, const char *answer) {
    int number = 1;
    bool is_listed = *answer ? answer_as_number(answer, 1, turn->count, &number) : turn->count == 1;
    if (is_listed && !awaits_two_faces(turn->snapshot)) return take(turn, number - 1);
    char *words = answer_as_action(answer);
    bool is_done = take_words(turn, words);
    free(words);
    return is_done;
}

static const char *help(void) {
    return WORDS("Type a choice's number, or Enter if there is only one. Or type the move:\n"
                 "  roll, or a piece such as Y0; with two dice, Y0 6; real dice's faces, 6-3\n"
                 "  a tile such as 6-5, with head or tail if it fits both; pass, draw, deal\n"
                 "Type hint for the expert's choice, resign to give up, or quit to play later.",
                 "Escribe el número de una opción, o Intro si solo hay una. O escribe la jugada:\n"
                 "  tirar, o una ficha como A0; con dos dados, A0 6; dados de verdad, 6-3\n"
                 "  una ficha como 6-5, con cabeza o cola si hay duda; pasar, robar, repartir\n"
                 "Con pista ves qué haría la experta; abandonar es rendirse, y salir, dejarlo "
                 "para luego.");
}

void turn_take(const char *game, const json_t *snapshot, const char *choices) {
    const json_t *actions = member_get(snapshot, "actions");
    struct turn turn = {game, choices, snapshot, actions, (int)json_array_size(actions), ""};
    const char *prompt =
        awaits_two_faces(snapshot) ? WORDS("faces, resign, quit ", "dados, abandonar, salir ")
        : turn.count == 1
            ? WORDS("Enter, resign, quit ", "Intro, abandonar, salir ")
            : WORDS("number, hint, resign, quit ", "número, pista, abandonar, salir ");
    for (bool is_done = false; !is_done;) {
        const char *answer = console_ask(prompt, help());
        if (answer_is_within(answer, "hint pista consejo")) {
            is_done = is_lost(&turn);
            if (!is_done) hint(&turn);
        } else if (answer_is_within(answer, "resign abandonar abandono rendirse")) {
            is_done = resign(&turn);
        } else {
            is_done = act(&turn, answer);
        }
    }
}
