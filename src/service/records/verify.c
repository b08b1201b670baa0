#include "service/records/verify.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/history.h"
#include "service/game/load.h"
#include "service/records/record.h"

#include <string.h>

struct replay {
    struct game game;
    long states;
    struct error difference;
};

static bool describe(const json_t *stored, const json_t *replayed, struct error *error) {
    struct text texts[2] = {0};
    text_add_json(&texts[0], stored ? json_deep_copy(stored) : json_string("nothing"));
    text_add_json(&texts[1], replayed ? json_deep_copy(replayed) : json_string("nothing"));
    error_set(error, ERROR_INVALID_REQUEST, "%.100s is stored, but a replay gives %.100s.",
              texts[0].data, texts[1].data);
    text_free(&texts[0]);
    text_free(&texts[1]);
    return false;
}

/* Points at the first value that differs. */
static bool compare(json_t *stored, json_t *replayed, struct error *error) {
    if (json_equal(stored, replayed)) return true;
    const char *name;
    json_t *value;
    if (json_is_object(stored) && json_is_object(replayed)) {
        json_object_foreach (replayed, name, value)
            if (!compare(json_object_get(stored, name), value, error)) return fail_in(error, name);
        json_object_foreach (stored, name, value)
            if (!compare(value, json_object_get(replayed, name), error))
                return fail_in(error, name);
    }
    if (json_array_size(stored) == json_array_size(replayed))
        for (size_t i = 0; i < json_array_size(stored); i++)
            if (!compare(json_array_get(stored, i), json_array_get(replayed, i), error))
                return fail_at(error, i);
    return describe(stored, replayed, error);
}

static bool check_snapshot(const struct game *game, json_t *stored, const char *text,
                           struct error *error) {
    if (strcmp(text, game->snapshot.data) == 0) return true;
    json_t *replayed = json_loads(game->snapshot.data, 0, NULL);
    /* A wrong die or deal is the cause of whatever else differs, so it is named first. */
    bool is_equal =
        (compare(json_object_get(stored, "last"), json_object_get(replayed, "last"), error) ||
         fail_in(error, "last")) &&
        compare(stored, replayed, error);
    json_decref(replayed);
    return is_equal && invalid(error, "It has the right values, but has been rewritten.");
}

static bool begin(struct game *game, json_t *snapshot, const char *action, int64_t at,
                  struct error *error) {
    if (action) return invalid(error, "Its row's action must be null.");
    json_t *options = ruleset_options_json(game->ruleset, &game->state);
    json_t *position = game->origin == ORIGIN_NEW ? NULL : member_get(snapshot, "state");
    bool is_sound = game->ruleset->read(&game->state, game->seat_count, options, position, error);
    json_decref(options);
    if (is_sound) step_begin(game, at);
    return is_sound;
}

/* Puts the seed's luck in place of what was stored, and checks what only the server decides. */
static bool reseed(const struct game *game, struct step *step, int64_t at, struct error *error) {
    if (step->resigns || game->seq + 1 < game->seeded_from) return true;
    if (step->by == BY_CLOCK && (!game->deadline || at < game->deadline))
        return invalid(error, "The clock acted before its time.");
    struct actions actions;
    game->ruleset->actions(&game->state, &actions);
    if (actions.are_faces && step->by != BY_PLAYER)
        step->action = ruleset_choose(game->ruleset, NULL, &game->state, game->seed, game->seq + 1);
    *step = step_of(game, step->action, step->by);
    return true;
}

static bool advance(struct game *game, json_t *snapshot, const char *action, int64_t at,
                    struct error *error) {
    json_t *json = record_step_of(game->ruleset, snapshot);
    struct step step;
    bool is_legal = record_read_step(game, json, &step, error) || fail_in(error, "last");
    json_decref(json);
    if (!is_legal) return false;
    char id[ACTION_ID_SIZE];
    step_id(game, &step, id);
    if (!action || strcmp(action, id) != 0)
        return invalid(error, "Its row's action is not the snapshot's \"%s\".", id);
    if (!reseed(game, &step, at, error)) return false;
    step_take(game, &step, at);
    return true;
}

static bool replay_state(struct game *game, const char *action, const char *text,
                         struct error *error) {
    json_t *snapshot = member_parse(text, strlen(text), error);
    if (!snapshot) return false;
    int64_t at = clock_parse(json_string_value(member_get(snapshot, "at")));
    bool is_right = (game->seq == NO_STATE ? begin(game, snapshot, action, at, error)
                                           : advance(game, snapshot, action, at, error)) &&
                    check_snapshot(game, snapshot, text, error);
    json_decref(snapshot);
    return is_right;
}

static void visit_state(void *context, int seq, const char *action, const char *text) {
    struct replay *replay = context;
    struct error *difference = &replay->difference, fault;
    if (difference->code) return;
    if (seq != replay->game.seq + 1)
        error_set(difference, ERROR_INVALID_REQUEST, "State %d is missing.", replay->game.seq + 1);
    else if (replay_state(&replay->game, action, text, &fault))
        replay->states++;
    else
        error_set(difference, ERROR_INVALID_REQUEST, "State %d%s%s: %s", seq,
                  *fault.pointer ? " at " : "", fault.pointer, fault.detail);
}

static bool replay_until(struct replay *replay, int last, struct error *error) {
    const struct game *game = &replay->game;
    if (!history_read(game, game->seq + 1, last, visit_state, replay, error)) return false;
    if (replay->difference.code) *error = replay->difference;
    return !replay->difference.code;
}

struct stored_head {
    int seq, status;
    int64_t updated_at, due_at;
    bool is_private;
    char ruleset[NAME_CHARACTERS];
};

static void keep_head(void *context, const struct head_row *row) {
    struct stored_head *head = context;
    *head = (struct stored_head){.seq = row->head.seq,
                                 .status = names_find(status_names, row->head.status),
                                 .updated_at = row->head.updated_at,
                                 .due_at = row->head.due_at,
                                 .is_private = row->head.is_private};
    COPY_STRING(head->ruleset, row->head.ruleset);
}

static bool head_agrees(const struct stored_head *head, const struct game *game) {
    return head->seq == game->seq && head->status == (int)game->status &&
           (game->seq == NO_STATE || head->updated_at == game->at) &&
           head->due_at == game_due_at(game) && head->is_private == game->is_private &&
           strcmp(head->ruleset, game->ruleset->name) == 0;
}

/* The head is read after the states, so on a live server it can only be ahead of them. */
static bool check_head(struct replay *replay, struct error *error) {
    const struct game *game = &replay->game;
    struct stored_head head = {0};
    if (!store_list_all(game->number, 1, keep_head, &head, error) ||
        !replay_until(replay, head.seq, error))
        return false;
    if (head.seq > game->seq) return invalid(error, "State %d is missing.", game->seq + 1);
    return head_agrees(&head, game) ||
           invalid(error, "Its row in heads does not agree with state %d.", game->seq);
}

static void rewind_game(struct game *game) {
    game->seq = NO_STATE;
    game->status = STATUS_WAITING;
    game->resigned = 0;
    game->deadline = 0;
}

bool verify_game(const char *id, long *states, struct error *error) {
    struct replay replay = {0};
    if (!game_load_latest(&replay.game, id, error)) return false;
    rewind_game(&replay.game);
    bool is_right = replay_until(&replay, INT32_MAX, error) && check_head(&replay, error);
    *states += replay.states;
    game_free(&replay.game);
    return is_right;
}
