#include "console/turn.h"

#include "base/text.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/scene.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>

enum { NO_CHOICE = -1, ID_SIZE = 40, ENDS_MAX = 4 };

struct turn {
    const char *game;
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

/* Their 21 rolls would fill a screen, so they are typed and not picked by number. */
static bool awaits_two_faces(const json_t *snapshot) {
    return member_get(json_array_get(member_get(snapshot, "actions"), 0), "dice");
}

static int find_id(const struct turn *turn, const char *id) {
    for (int i = 0; i < turn->count; i++)
        if (strcmp(action_at(turn, i, "id"), id) == 0) return i;
    return NO_CHOICE;
}

static const char *choice_at(const struct turn *turn, int index) {
    return words_printf("%d. %s  %s", index + 1, action_at(turn, index, "id"),
                        action_at(turn, index, "text"));
}

static void show(const struct turn *turn) {
    struct text choices = {0};
    bool is_listed = !awaits_two_faces(turn->snapshot);
    text_add(&choices, is_listed ? "" : phrase("console.help.faces"));
    for (int i = 0; is_listed && i < turn->count; i++)
        text_printf(&choices, "  %s\n", choice_at(turn, i));
    scene_show(turn->snapshot, choices.data);
    text_free(&choices);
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
    if (best == NO_CHOICE)
        console_say(phrase("console.hint.none"));
    else
        console_say(phrase("console.hint", "choice", choice_at(turn, best)));
    json_decref(analysis);
}

static bool resign(const struct turn *turn) {
    if (!ask_yes(phrase("console.ask.resign"))) return false;
    json_t *body = json_pack("{si}", "seat", number_at(turn->snapshot, "turn"));
    json_t *after = api_try(body, "/games/%s/resign", turn->game);
    if (member_get(after, "turn")) console_say(phrase("console.resigned"));
    json_decref(after);
    return true;
}

/* Acting. Each gives whether the game has moved on. */

static bool ask_again(const struct turn *turn) {
    if (awaits_two_faces(turn->snapshot))
        console_say(phrase("console.help.faces"));
    else
        console_say(phrase("console.help.again", "max", DIGITS(turn->count)));
    return false;
}

/* With its seq an action is safe to repeat, and one that is not on offer is safe to send: the
 * server, which knows the rules, says why not. */
static json_t *post_action(const struct turn *turn, const char *id) {
    json_t *body = json_pack("{ss si}", "id", id, "seq", number_at(turn->snapshot, "seq"));
    return api_try(body, "/games/%s/actions", turn->game);
}

static bool send_action(const struct turn *turn, const char *id) {
    json_t *reply = post_action(turn, id);
    bool is_refused = member_get(reply, "code");
    if (strcmp(string_at(reply, "rule"), "unknown-action") == 0)
        ask_again(turn);
    else if (is_refused)
        console_say(words_refusal(reply));
    json_decref(reply);
    return !is_refused;
}

static bool take(const struct turn *turn, int index) {
    return send_action(turn, action_at(turn, index, "id"));
}

/* A tile's plays are listed together. */
static bool ask_end(struct turn *turn, const char *tile, int first, int last) {
    const char *ends[ENDS_MAX];
    int count = 0;
    for (int i = first; i <= last && count < ENDS_MAX; i++)
        ends[count++] = words_printf(
            "%s (%d)", phrase(words_printf("legend.%s", action_at(turn, i, "end"))), i + 1);
    COPY_STRING(turn->tile, tile);
    console_say(phrase("console.ask.end", "ends", words_either(ends, count)));
    return false;
}

static bool ask_count(const struct turn *turn, int first, int last) {
    console_say(phrase("console.ask.count", "one",
                       DIGITS(number_at(json_array_get(turn->actions, first), "count")), "other",
                       DIGITS(number_at(json_array_get(turn->actions, last), "count")), "first",
                       DIGITS(first + 1), "last", DIGITS(last + 1)));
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
    return send_action(turn, words_printf("%s-%d", id, (int)json_integer_value(due)));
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

/* A piece as the table shows it, "Y2", perhaps with a count: "Y2-6". The choices name the mover's
 * pieces, so any other letter is a rival's. */
static bool take_piece(struct turn *turn, const char *piece) {
    const char *name =
        words_printf("%c%d", *piece, number_at(json_array_get(turn->actions, 0), "piece"));
    bool is_moving = strcmp(action_at(turn, 0, "type"), "move") == 0;
    bool is_rival = is_moving && !answer_is_within(name, action_at(turn, 0, "text"));
    return is_rival ? ask_again(turn) : take_id(turn, words_printf("move-%.8s", piece + 1));
}

static bool take_faces(const struct turn *turn, const char *faces) {
    int higher = faces[2] > faces[0] ? 2 : 0;
    return send_action(turn, words_printf("roll-%c-%c", faces[higher], faces[2 - higher]));
}

static bool take_words(struct turn *turn, const char *words) {
    char id[ID_SIZE];
    bool is_end = *turn->tile && answer_is_end(words);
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

static struct turn turn_at(const json_t *scene) {
    const json_t *actions = member_get(scene, "actions");
    return (struct turn){string_at(scene, "game"), scene, actions, (int)json_array_size(actions),
                         ""};
}

void turn_ask(const json_t *scene) {
    struct turn turn = turn_at(scene);
    const char *prompt = awaits_two_faces(scene) ? "console.prompt.faces"
                         : turn.count == 1       ? "console.prompt.forced"
                                                 : "console.prompt.choice";
    show(&turn);
    for (bool is_done = false; !is_done;) {
        const char *answer = ask_line(phrase(prompt), phrase("console.help.turn"));
        if (answer_means(answer, "hint")) {
            is_done = is_lost(&turn);
            if (!is_done) hint(&turn);
        } else {
            is_done = answer_means(answer, "resign") ? resign(&turn) : act(&turn, answer);
        }
    }
}

/* A tile played at once from a hidden hand would tell the others that it was the only one. */
bool turn_is_forced(const json_t *scene) {
    struct turn turn = turn_at(scene);
    const json_t *hands = member_get(member_get(scene, "state"), "hands");
    bool is_hidden = false;
    for (size_t i = 0; i < json_array_size(hands); i++)
        is_hidden |= json_is_null(json_array_get(hands, i));
    return turn.count == 1 && !(is_hidden && member_get(json_array_get(turn.actions, 0), "tile"));
}

bool turn_take_forced(const json_t *scene) {
    struct turn turn = turn_at(scene);
    json_t *reply = post_action(&turn, action_at(&turn, 0, "id"));
    bool is_taken = reply && !member_get(reply, "code");
    json_decref(reply);
    return is_taken;
}
