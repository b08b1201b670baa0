#include "console/live.h"

#include "base/member.h"
#include "base/text.h"
#include "console/api.h"
#include "console/console.h"
#include "console/scene.h"
#include "console/token.h"
#include "console/turn.h"
#include "console/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_AT_ONCE = 100, NOBODY = -1, NO_STATE = -1 };

struct sitting {
    const char *id;
    const json_t *seats; /* those that the token holds */
    int told;            /* the last state whose step has been told */
    int awaited;         /* the other seat that was last said to be on turn */
    bool has_seen_table;
    struct text recap; /* how a round ended, if that will have scrolled away by the next turn */
};

static bool is_finished(const json_t *snapshot) {
    return !member_get(snapshot, "turn");
}

static bool is_my_turn(const struct sitting *sitting, const json_t *snapshot) {
    int turn = number_at(snapshot, "turn");
    return !is_finished(snapshot) && member_set_has(sitting->seats, turn) &&
           !member_set_has(member_get(snapshot, "resigned"), turn);
}

static bool ends_round(const json_t *snapshot) {
    const json_t *events = member_get(member_get(snapshot, "last"), "events");
    for (size_t i = 0; i < json_array_size(events); i++)
        if (strcmp(string_at(json_array_get(events, i), "type"), "round-ended") == 0) return true;
    return false;
}

static void note_recap(struct sitting *sitting, const char *steps) {
    const char *last = memrchr(steps, '\n', strlen(steps) - 1);
    text_free(&sitting->recap);
    text_printf(&sitting->recap, WORDS("Last round: %s", "Ronda anterior: %s"),
                last ? last + 1 : steps);
}

/* The scene of that state, with the steps not yet told, which the caller must tell. */
static struct scene advance(struct sitting *sitting, const json_t *snapshot, bool with_table) {
    int seq = number_at(snapshot, "seq");
    struct scene scene = scene_fetch(sitting->id, sitting->told, seq);
    sitting->told = seq;
    if (!with_table) *scene.table = '\0';
    sitting->has_seen_table |= with_table;
    if (*scene.steps && ends_round(snapshot) && console_scrolls()) note_recap(sitting, scene.steps);
    return scene;
}

/* Looks through the states before `seq`, to show the table wherever a round ended. */
static void catch_up(struct sitting *sitting, int seq) {
    for (int after = sitting->told; after < seq - 1; after += STEPS_AT_ONCE) {
        json_t *page =
            api_get("/games/%s/states?after=%d&limit=%d", sitting->id, after, STEPS_AT_ONCE);
        for (int i = 0; i < STEPS_AT_ONCE && after + i < seq - 1; i++) {
            const json_t *snapshot = json_array_get(member_get(page, "states"), i);
            if (!ends_round(snapshot) && i < STEPS_AT_ONCE - 1) continue;
            struct scene scene = advance(sitting, snapshot, ends_round(snapshot));
            scene.verdict = scene.choices = "";
            scene_show(scene);
            scene_free(&scene);
        }
        json_decref(page);
    }
}

/* The server was restored from a backup, and what was told after that state never happened. */
static void go_back(struct sitting *sitting, int seq) {
    console_say(
        WORDS("The server has gone back to move %d.", "El servidor ha vuelto a la jugada %d."),
        seq);
    sitting->told = seq;
    sitting->awaited = NOBODY;
    sitting->has_seen_table = false;
    text_free(&sitting->recap);
}

static void face(struct sitting *sitting, const json_t *snapshot) {
    bool is_mine = is_my_turn(sitting, snapshot);
    bool is_pause = is_mine || is_finished(snapshot);
    int awaited = is_pause ? NOBODY : number_at(snapshot, "turn");
    /* A key pressed while waiting is no answer to choices that were not yet shown. */
    if (is_mine && sitting->awaited != NOBODY) console_forget_typing();
    catch_up(sitting, number_at(snapshot, "seq"));
    struct scene scene =
        advance(sitting, snapshot, is_pause || ends_round(snapshot) || !sitting->has_seen_table);
    if (!is_pause && awaited == sitting->awaited) scene.verdict = "";
    scene.choices = is_mine ? turn_choices(snapshot, scene.choices) : "";
    if (is_mine && sitting->recap.size && !ends_round(snapshot)) {
        text_add(&sitting->recap, scene.steps);
        scene.steps = sitting->recap.data;
    }
    scene_show(scene);
    if (is_pause) text_free(&sitting->recap);
    sitting->awaited = awaited;
    if (is_mine) turn_take(sitting->id, snapshot, scene.choices);
    scene_free(&scene);
}

static void announce_wait(const json_t *game) {
    const char *id = string_at(game, "id"), *invite = string_at(game, "invite");
    if (*invite) {
        console_show(WORDS("Send the others this link, for a browser or for `tapete-play join`:",
                           "Envía este enlace a los demás, para un navegador o para `tapete-play "
                           "join`:"));
        struct text link = {0};
        text_printf(&link, "%s/#/join/%s/%s", api_server(), id, invite);
        console_quote(link.data);
        text_free(&link);
    }
    console_show(WORDS("Waiting for players. Ctrl-C leaves; the game is kept.",
                       "Esperando jugadores. Ctrl-C para salir; la partida se conserva."));
}

/* What to type to do that with this game. */
static struct text command_for(const char *verb, const char *id) {
    struct text line = {0};
    text_add(&line, program_invocation_name);
    if (strcmp(api_server(), USUAL_SERVER) != 0) text_printf(&line, " --server %s", api_server());
    if (token_given) text_add(&line, " --token TOKEN");
    text_printf(&line, " %s %s", verb, id);
    text_make_printable(line.data);
    return line;
}

static void prepare_farewell(const char *id) {
    struct text line = command_for("resume", id);
    console_set_farewell(WORDS("The game is saved. To resume:", "Partida guardada. Para seguir:"),
                         line.data);
    text_free(&line);
}

/* Only at a terminal, and with no question: a script expects the result to come last. */
static void offer_rematch(const struct sitting *sitting) {
    if (!json_array_size(sitting->seats) || !console_scrolls()) return;
    struct text line = command_for("rematch", sitting->id);
    console_say(WORDS("To play again:", "Para jugar otra:"));
    console_quote(line.data);
    text_free(&line);
}

void live_fail_as_gone(const char *id, const char *otherwise) {
    json_t *reply = api_get("/me/declined"), *declined;
    size_t index;
    console_set_farewell(NULL, NULL);
    json_array_foreach (member_get(reply, "declined"), index, declined)
        if (strcmp(string_at(declined, "id"), id) == 0)
            console_fail(EXIT_FAILURE,
                         WORDS("Your invitation was declined.", "Han rechazado tu invitación."));
    console_fail(EXIT_FAILURE, "%s", otherwise);
}

void live_play(const json_t *game, int told) {
    struct sitting sitting = {.id = string_at(game, "id"),
                              .seats = member_get(game, "you"),
                              .told = told,
                              .awaited = NOBODY};
    prepare_farewell(sitting.id);
    if (!member_get(game, "snapshot")) announce_wait(game);
    for (int after = NO_STATE;;) {
        json_t *snapshot = api_await_state(sitting.id, after);
        if (!snapshot) live_fail_as_gone(sitting.id, words_for_code("not-found"));
        int seq = number_at(snapshot, "seq");
        if (seq < sitting.told) go_back(&sitting, seq);
        face(&sitting, snapshot);
        /* After one's own turn there is nothing to wait for, even if the action was refused. */
        after = is_my_turn(&sitting, snapshot) ? NO_STATE : seq;
        bool is_over = is_finished(snapshot);
        json_decref(snapshot);
        if (is_over) break;
    }
    console_set_farewell(NULL, NULL);
    offer_rematch(&sitting);
}
