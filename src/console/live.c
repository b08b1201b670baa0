#include "console/live.h"

#include "base/text.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/scene.h"
#include "console/token.h"
#include "console/turn.h"
#include "console/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { STEPS_AT_ONCE = 100, NOBODY = -1, NO_STATE = -1 };
enum { STEP_MILLISECONDS = 300, PAUSE_STEPS_MAX = 10 };

struct sitting {
    const char *id;
    const json_t *game;
    int told;    /* the last state whose step has been told */
    int read;    /* and the last that the person has had time to read */
    int awaited; /* the other seat that was last said to be on turn */
    bool has_seen_table, has_heard_of_auto;
    bool must_ask;     /* even about a forced move: at first, and after a round or a mishap */
    bool is_expected;  /* whether a question would come as no surprise, straight after an answer */
    const char *recap; /* how a round ended, if that will have scrolled away */
};

static bool is_finished(const json_t *snapshot) {
    return !member_get(snapshot, "turn");
}

static bool is_my_turn(const struct sitting *sitting, const json_t *snapshot) {
    int turn = number_at(snapshot, "turn");
    return !is_finished(snapshot) && member_set_has(member_get(sitting->game, "you"), turn) &&
           !member_set_has(member_get(snapshot, "resigned"), turn);
}

static bool ends_round(const json_t *step) {
    const json_t *events = member_get(step, "events");
    for (size_t i = 0; i < json_array_size(events); i++)
        if (strcmp(string_at(json_array_get(events, i), "type"), "round-ended") == 0) return true;
    return false;
}

/* The next scene on the way to state `seq`, which stops short wherever a round ended. */
static json_t *advance(struct sitting *sitting, int seq) {
    int since = sitting->told;
    sitting->told = MIN(seq, since + STEPS_AT_ONCE);
    json_t *scene = scene_fetch(sitting->id, since, sitting->told);
    for (int i = 0; since + i + 1 < sitting->told; i++) {
        if (!ends_round(json_array_get(member_get(scene, "steps"), i))) continue;
        sitting->told = since + i + 1;
        json_decref(scene);
        return scene_fetch(sitting->id, since, sitting->told);
    }
    return scene;
}

/* A state at which nothing is asked. It has a table only if that is new, or shows a result. */
static void tell(struct sitting *sitting, json_t *scene) {
    const json_t *last = member_get(scene, "last");
    if (ends_round(last)) sitting->must_ask = true;
    if (ends_round(last) && console_scrolls())
        sitting->recap = phrase("console.recap", "step", string_at(last, "text"));
    if (!is_finished(scene)) json_object_del(scene, "prompt");
    if (ends_round(last) || is_finished(scene))
        scene_show(scene, "");
    else
        scene_tell_steps(scene);
}

/* A CPU is not waited for long enough to be worth a line. */
static void await_other(struct sitting *sitting, json_t *scene) {
    int turn = number_at(scene, "turn");
    const json_t *seat = json_array_get(member_get(sitting->game, "seats"), turn);
    bool is_person = strcmp(string_at(seat, "kind"), "cpu") != 0;
    const char *prompt = words_printf("%s", string_at(scene, "prompt"));
    if (sitting->has_seen_table) {
        tell(sitting, scene);
        if (is_person && turn != sitting->awaited) console_show(prompt);
    } else {
        scene_show(scene, "");
    }
    sitting->awaited = turn;
    if (is_person) sitting->read = sitting->told;
}

static void ask(struct sitting *sitting, json_t *scene) {
    /* A key pressed while waiting is no answer to choices that were not yet shown. */
    while (!sitting->is_expected && console_has_input(0)) ask_attend();
    if (sitting->recap)
        json_array_insert_new(member_get(scene, "steps"), 0,
                              json_pack("{si ss}", "seat", NOBODY, "text", sitting->recap));
    turn_ask(scene);
    sitting->recap = NULL;
    sitting->must_ask = false;
    sitting->read = sitting->told;
}

/* With time to read the steps, unless a clock is running. False if it is to be asked after all. */
static bool play_forced(struct sitting *sitting, json_t *scene) {
    if (!ask_plays_forced_moves || sitting->must_ask || !turn_is_forced(scene)) return false;
    if (!sitting->has_heard_of_auto) console_say(phrase("console.auto.on"));
    sitting->has_heard_of_auto = true;
    scene_tell_steps(scene);
    json_array_clear(member_get(scene, "steps"));
    int unread = member_get(scene, "deadline") ? 0 : sitting->told - sitting->read;
    if (console_has_input(MIN(unread, PAUSE_STEPS_MAX) * STEP_MILLISECONDS)) ask_attend();
    sitting->read = sitting->told;
    if (ask_plays_forced_moves) sitting->must_ask = !turn_take_forced(scene);
    return ask_plays_forced_moves;
}

static void face(struct sitting *sitting, int seq) {
    json_t *scene = advance(sitting, seq);
    for (; sitting->told < seq; scene = advance(sitting, seq)) {
        tell(sitting, scene);
        json_decref(scene);
    }
    bool is_mine = is_my_turn(sitting, scene);
    if (is_mine && ends_round(member_get(scene, "last"))) sitting->must_ask = true;
    bool asks = is_mine && !play_forced(sitting, scene);
    if (asks)
        ask(sitting, scene);
    else if (is_finished(scene))
        tell(sitting, scene);
    else if (!is_mine)
        await_other(sitting, scene);
    if (is_mine) sitting->awaited = NOBODY;
    sitting->is_expected = asks;
    sitting->has_seen_table = true;
    json_decref(scene);
}

static struct sitting sitting_at(const json_t *game, int told) {
    return (struct sitting){string_at(game, "id"), game, told, told, NOBODY, .must_ask = true};
}

static void announce_wait(const json_t *game) {
    const char *id = string_at(game, "id"), *invite = string_at(game, "invite");
    if (*invite) {
        console_show(phrase("console.send-link"));
        console_quote(words_printf("%s/#/join/%s/%s", api_server(), id, invite));
    }
    console_show(phrase("console.waiting"));
}

/* What to type to do that with this game. */
static const char *command_for(const char *verb, const char *id) {
    struct text line = {0};
    text_add(&line, program_invocation_name);
    if (strcmp(api_server(), USUAL_SERVER) != 0) text_printf(&line, " --server %s", api_server());
    text_printf(&line, "%s %s %s", token_given ? " --token TOKEN" : "", verb, id);
    text_make_printable(line.data);
    return words_keep(line.data);
}

/* Only at a terminal, and with no question: a script expects the result to come last. */
static void offer_rematch(const json_t *game) {
    if (!json_array_size(member_get(game, "you")) || !console_scrolls()) return;
    console_say(phrase("console.again"));
    console_quote(command_for("rematch", string_at(game, "id")));
}

void live_fail_as_gone(const char *id, const char *otherwise) {
    json_t *reply = api_get("/me/declined"), *declined;
    size_t index;
    console_set_farewell(NULL, NULL);
    json_array_foreach (member_get(reply, "declined"), index, declined)
        if (strcmp(string_at(declined, "id"), id) == 0)
            console_fail(EXIT_FAILURE, phrase("console.declined"));
    console_fail(EXIT_FAILURE, otherwise);
}

void live_play(json_t *game, int told) {
    struct sitting sitting = sitting_at(game, told);
    words_set_game(json_incref(game));
    console_set_farewell(phrase("console.saved"), command_for("resume", sitting.id));
    sitting.is_expected = member_get(game, "snapshot");
    if (!sitting.is_expected) announce_wait(game);
    for (int after = NO_STATE;;) {
        json_t *snapshot =
            api_await_state(sitting.id, after, sitting.is_expected ? NULL : ask_attend);
        if (!snapshot) live_fail_as_gone(sitting.id, phrase("refused.not-found"));
        int seq = number_at(snapshot, "seq");
        if (seq < sitting.told) { /* after a restore from a backup */
            console_say(phrase("console.gone-back", "n", DIGITS(seq)));
            sitting = sitting_at(game, seq);
        }
        face(&sitting, seq);
        /* After one's own turn there is nothing to wait for, even if the action was refused. */
        after = is_my_turn(&sitting, snapshot) ? NO_STATE : seq;
        bool is_over = is_finished(snapshot);
        json_decref(snapshot);
        if (is_over) break;
    }
    console_set_farewell(NULL, NULL);
    offer_rematch(game);
}
