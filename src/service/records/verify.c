#include "service/records/verify.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/history.h"
#include "service/game/load.h"
#include "service/game/snapshot.h"
#include "service/records/compare.h"
#include "service/records/record.h"

#include <string.h>

struct replay {
    struct game game;
    long states;
    struct error difference;
};

static bool check_snapshot(const struct game *game, json_t *stored, struct error *error) {
    struct text text = {0};
    snapshot_add_latest(&text, game, LEDGER_IN_FULL);
    json_t *replayed = json_loads(text.data, 0, NULL);
    bool is_right = snapshots_agree(game->ruleset, stored, replayed, error);
    json_decref(replayed);
    text_free(&text);
    return is_right;
}

static bool begin(struct game *game, json_t *snapshot, const char *action, int64_t at,
                  struct error *error) {
    if (action) return invalid(error, "Its row's action must be null.");
    json_t *options = game_options_json(game);
    json_t *position = game->origin == ORIGIN_NEW ? NULL : member_get(snapshot, "state");
    bool is_sound =
        game->ruleset->read(&game->latest.state, game->seat_count, options, position, error);
    json_decref(options);
    if (is_sound) step_begin(game, at);
    return is_sound;
}

/* Puts the seed's luck in place of what was stored, and checks what only the server decides. */
static bool reseed(const struct game *game, struct step *step, int64_t at, struct error *error) {
    if (step->resigns || game->latest.seq + 1 < game->seeded_from) return true;
    if (step->by == BY_CLOCK && (!game->latest.deadline || at < game->latest.deadline))
        return invalid(error, "The clock acted before its time.");
    struct actions actions;
    game->ruleset->actions(&game->latest.state, &actions);
    if (actions.are_faces && step->by != BY_PLAYER)
        step->action = ruleset_choose(game->ruleset, NULL, &game->latest.state, game->seed,
                                      game->latest.seq + 1);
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

static bool replay_state(struct game *game, const char *action, json_t *snapshot,
                         struct error *error) {
    int64_t at = clock_parse(member_text(snapshot, "at"));
    return (game->latest.seq == NO_STATE ? begin : advance)(game, snapshot, action, at, error) &&
           check_snapshot(game, snapshot, error);
}

static void visit_state(void *context, int seq, const char *action, json_t *snapshot) {
    struct replay *replay = context;
    struct error *difference = &replay->difference, fault;
    if (difference->code) return;
    if (seq != replay->game.latest.seq + 1)
        error_set(difference, ERROR_INVALID_REQUEST, "State %d is missing.",
                  replay->game.latest.seq + 1);
    else if (replay_state(&replay->game, action, snapshot, &fault))
        replay->states++;
    else
        error_set(difference, ERROR_INVALID_REQUEST, "State %d%s%s: %s", seq,
                  *fault.pointer ? " at " : "", fault.pointer, fault.detail);
}

static bool replay_until(struct replay *replay, int last, struct error *error) {
    const struct game *game = &replay->game;
    bool is_read = history_read(game, game->latest.seq + 1, last, visit_state, replay, error);
    if (replay->difference.code) *error = replay->difference;
    return is_read && !replay->difference.code;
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
    return head->seq == game->latest.seq && head->status == (int)game->latest.status &&
           (game->latest.seq == NO_STATE || head->updated_at == game->latest.at) &&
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
    if (head.seq > game->latest.seq)
        return invalid(error, "State %d is missing.", game->latest.seq + 1);
    return head_agrees(&head, game) ||
           invalid(error, "Its row in heads does not agree with state %d.", game->latest.seq);
}

static void rewind_game(struct game *game) {
    game->latest.seq = NO_STATE;
    game->latest.status = STATUS_WAITING;
    game->latest.resigned = 0;
    game->latest.deadline = 0;
    game->is_frozen = false;
}

static bool replay_whole(struct replay *replay, struct error *error) {
    bool is_frozen = replay->game.is_frozen;
    rewind_game(&replay->game);
    if (!replay_until(replay, INT32_MAX, error)) return false;
    if (is_frozen)
        return invalid(error,
                       "This version refuses a level, an option or a position in its setup.");
    return check_head(replay, error);
}

bool verify_game(const char *id, long *states, struct error *error) {
    struct replay replay = {0};
    bool is_right = game_read_rows(&replay.game, id, error) && replay_whole(&replay, error);
    *states += replay.states;
    game_free(&replay.game);
    return is_right;
}
