#include "service/records/verify.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/game/derived.h"
#include "service/game/history.h"
#include "service/game/load.h"
#include "service/game/result.h"
#include "service/game/snapshot.h"
#include "service/records/compare.h"
#include "service/records/record.h"
#include "store/endings.h"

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
    bool is_right = snapshots_agree(game->latest.ruleset, stored, replayed, error);
    json_decref(replayed);
    text_free(&text);
    return is_right;
}

static bool begin(struct game *game, json_t *snapshot, const char *action, int64_t at,
                  struct error *error) {
    if (action) return invalid(error, "Its row's action must be null.");
    json_t *options = game_options_json(game);
    json_t *position = game->origin == ORIGIN_NEW ? NULL : member_get(snapshot, "state");
    bool is_sound = match_set_up(&game->latest, game->latest.ruleset, game->seat_count, options,
                                 position, error);
    json_decref(options);
    if (is_sound) step_begin(game, at);
    return is_sound;
}

static bool check_unasked(const struct game *game, const struct step *step, int64_t at,
                          struct error *error) {
    if (step->by == BY_AUTO && !game_awaits_auto(game))
        return invalid(error, "The server acted for a seat that had not asked it to.");
    if (step->by == BY_WITHDRAWAL && !*game->fixture.contest)
        return invalid(error, "It was withdrawn from, but is of no contest.");
    if (step->by != BY_CLOCK) return true;
    if (!game->clocks.deadline || at < game->clocks.deadline)
        return invalid(error, "The clock acted before its time.");
    return step->resigns == step_clock_resigns(game) ||
           invalid(error, "The clock did not keep to the game's \"timeouts\".");
}

/* Checks what only the server decides, and puts the seed's luck in place of what was stored. */
static bool use_seed(const struct game *game, struct step *step, int64_t at, struct error *error) {
    if (game->latest.seq + 1 < game->seeded_from) return true;
    if (!check_unasked(game, step, at, error)) return false;
    if (step->resigns) return true;
    if (game->latest.offer.are_faces && step->by != BY_PLAYER)
        step->action = step_choose(game, NULL);
    *step = step_of(game, step->action, step->by);
    return true;
}

/* As a record has it: who did what, and how any chance fell. */
static json_t *step_json(const struct ruleset *ruleset, const json_t *snapshot) {
    json_t *last = member_get(snapshot, "last"), *events = member_get(last, "events");
    json_t *step = json_pack("{s:O?, s:O?, s:O?}", "seat", member_get(last, "seat"), "action",
                             member_get(last, "action"), "by", member_get(last, "by"));
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (names_find(ruleset->notation->chance_events, member_text(event, "type")) >= 0)
            json_object_update(step, event);
    }
    json_object_del(step, "type");
    return step;
}

static bool advance(struct game *game, json_t *snapshot, const char *action, int64_t at,
                    struct error *error) {
    json_t *json = step_json(game->latest.ruleset, snapshot);
    struct step step;
    bool is_legal = record_read_step(&game->latest, game_cpus(game), json, &step, error) ||
                    fail_in(error, "last");
    json_decref(json);
    if (!is_legal) return false;
    const char *id = member_text(member_get(snapshot, "last"), "action");
    if (!action || strcmp(action, id) != 0)
        return invalid(error, "Its row's action is not the snapshot's \"%s\".", id);
    if (!use_seed(game, &step, at, error)) return false;
    step_take(game, &step, at);
    return true;
}

/* Until games had places, none was won unless its own rules' winner was still in it. */
static void end_as_of_old(struct game *game, const json_t *snapshot) {
    struct standing standing = match_standing(&game->latest);
    if (standing.turn == NOBODY && !member_get(snapshot, "places"))
        game->latest.winners &= standing.winners;
}

static bool replay_state(struct game *game, const char *action, json_t *snapshot,
                         struct error *error) {
    int64_t at = clock_parse(member_text(snapshot, "at"));
    if (!(game->latest.seq == NO_STATE ? begin : advance)(game, snapshot, action, at, error))
        return false;
    end_as_of_old(game, snapshot);
    return check_snapshot(game, snapshot, error);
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

/* A head as text, in which it can be kept and compared. */
static void describe_head(struct text *text, const struct head *head) {
    text_printf(text, "%s %s %d %d %lld %lld %d %s %s %s", head->ruleset, head->status,
                head->is_private, head->seq, (long long)head->updated_at, (long long)head->due_at,
                head->is_open, head->awaits ? head->awaits : "-",
                head->pairing ? head->pairing : "-", head->contest ? head->contest : "-");
}

struct stored_head {
    int seq;
    struct text text;
};

static void keep_head(void *context, const struct head_row *row) {
    struct stored_head *head = context;
    head->seq = row->head.seq;
    describe_head(&head->text, &row->head);
}

static bool compare_head(const struct stored_head *stored, const struct game *game,
                         struct error *error) {
    struct head head = derived_head(game);
    struct text text = {0};
    describe_head(&text, &head);
    bool agrees = stored->text.size && strcmp(stored->text.data, text.data) == 0;
    text_free(&text);
    return agrees ||
           invalid(error, "Its row in heads does not agree with state %d.", game->latest.seq);
}

/* The head is read after the states, so on a live server it can only be ahead of them. */
static bool check_head(struct replay *replay, struct error *error) {
    struct stored_head head = {.seq = NO_STATE};
    bool is_right = store_find_head(replay->game.number, keep_head, &head, error) &&
                    replay_until(replay, head.seq, error) &&
                    compare_head(&head, &replay->game, error);
    text_free(&head.text);
    return is_right;
}

struct party_count {
    struct parties expected;
    int rows, right;
};

static void count_party(void *context, const struct party *row) {
    struct party_count *count = context;
    const struct party *party = parties_find(&count->expected, row->account);
    count->rows++;
    count->right +=
        party && party->is_seated == row->is_seated && party->challenger == row->challenger &&
        strcmp(party->status, row->status) == 0 && strcmp(party->ruleset, row->ruleset) == 0;
}

static bool check_parties(const struct game *game, struct error *error) {
    struct party_count count = {.expected = derived_parties(game)};
    return store_read_parties(game->number, count_party, &count, error) &&
           ((count.rows == count.right && count.right == count.expected.count) ||
            invalid(error, "Its rows in parties do not agree with its seats."));
}

static bool check_endings(const struct game *game, struct error *error) {
    long lists = 0;
    return store_count_endings(game->number, &lists, error) &&
           (lists ==
                (game->latest.status == STATUS_FINISHED ? derived_parties(game).count + 1 : 0) ||
            invalid(error, "Its rows in endings do not agree with its status and its seats."));
}

static void rewind_game(struct game *game) {
    game->latest.seq = NO_STATE;
    game->latest.status = STATUS_WAITING;
    game->clocks = (struct clocks){.at = game->clocks.at};
    game->is_frozen = false;
}

static bool replay_whole(struct replay *replay, struct error *error) {
    bool is_frozen = replay->game.is_frozen;
    rewind_game(&replay->game);
    if (!replay_until(replay, INT32_MAX, error)) return false;
    if (is_frozen)
        return invalid(error,
                       "This version refuses a level, an option or a position in its setup.");
    return check_head(replay, error) && check_parties(&replay->game, error) &&
           result_verify(&replay->game, error) && check_endings(&replay->game, error);
}

/* On a live server, a game's seats or its status may change while it is being checked. So a fault
 * counts only when it is found twice with neither having changed. */
bool verify_game(const char *id, long *states, struct error *error) {
    for (int before = -1;;) {
        struct replay replay = {0};
        bool is_read = game_read_rows(&replay.game, id, error);
        int stage = replay.game.deeds + (int)replay.game.latest.status;
        bool is_right = is_read && replay_whole(&replay, error);
        game_free(&replay.game);
        if (is_right) *states += replay.states;
        if (is_right || !is_read || stage == before) return is_right;
        before = stage;
    }
}
