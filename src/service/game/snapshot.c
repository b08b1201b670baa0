#include "service/game/snapshot.h"

#include "base/clock.h"
#include "base/member.h"

#include <string.h>

const char *const snapshot_first_members[] = {
    "game",     "seq",      "ruleset", "status", "turn",    "winners", "at",
    "deadline", "resigned", "last",    "state",  "actions", "seat",    "by",
    "action",   "events",   "type",    "id",     NULL};

void snapshot_write_actions(struct json_writer *out, const struct game *game,
                            const struct snapshot *snapshot) {
    struct actions actions = {0};
    if (snapshot->status == STATUS_PLAYING) game->ruleset->actions(&snapshot->state, &actions);
    write_array(out, "actions");
    for (int i = 0; i < actions.count; i++) {
        char id[ACTION_ID_SIZE];
        game->ruleset->action_id(actions.list[i], id);
        write_object(out, NULL);
        write_word(out, "id", id);
        write_number(out, "seq", snapshot->seq);
        game->ruleset->write_action(out, &snapshot->state, actions.list[i]);
        write_end(out);
    }
    write_end(out);
}

static void write_events(struct json_writer *out, const struct game *game,
                         const struct snapshot *snapshot) {
    const struct last_step *last = &snapshot->last;
    write_array(out, "events");
    for (int i = 0; i < last->events.count; i++)
        game->ruleset->write_event(out, &snapshot->state, last->events.list[i]);
    if (last->resigned) {
        write_typed_object(out, "resigned");
        write_number(out, "seat", last->seat);
        write_end(out);
    }
    if (last->ending) {
        write_typed_object(out, "game-ended");
        write_set(out, "winners", snapshot->winners);
        write_word(out, "by", last->ending);
        write_end(out);
    }
    write_end(out);
}

void snapshot_write_last(struct json_writer *out, const struct game *game,
                         const struct snapshot *snapshot) {
    write_number(out, "seat", snapshot->last.seat);
    write_word(out, "by", actor_names[snapshot->last.by]);
    write_word(out, "action", snapshot->last.action);
    write_events(out, game, snapshot);
}

static void write_time(struct json_writer *out, const char *name, int64_t time) {
    char text[TIME_SIZE];
    write_word(out, name, time ? clock_format(time, text) : NULL);
}

static void write_by_seat(struct json_writer *out, const char *name, const struct game *game,
                          const uint8_t numbers[]) {
    write_array(out, name);
    for (int seat = 0; seat < game->seat_count; seat++) write_number(out, NULL, numbers[seat]);
    write_end(out);
}

void snapshot_write(struct json_writer *out, const struct game *game,
                    const struct snapshot *snapshot, int ledger_seq) {
    write_word(out, "game", game->id);
    write_number(out, "seq", snapshot->seq);
    write_word(out, "ruleset", game->ruleset->name);
    write_word(out, "status", status_names[snapshot->status]);
    write_number_unless(out, "turn", snapshot->turn, NOBODY);
    write_set(out, "winners", snapshot->winners);
    if (snapshot->status == STATUS_FINISHED) write_by_seat(out, "places", game, snapshot->places);
    write_time(out, "at", snapshot->at);
    write_time(out, "deadline", snapshot->deadline);
    write_set(out, "resigned", snapshot->resigned);
    if (game->timeouts) write_by_seat(out, "missed", game, snapshot->missed);
    if (game->takes_attendance) write_set(out, "absent", snapshot->absent);
    if (snapshot->last.seat == NOBODY) {
        write_null(out, "last");
    } else {
        write_object(out, "last");
        snapshot_write_last(out, game, snapshot);
        write_end(out);
    }
    write_object(out, "state");
    game->ruleset->write_state(out, &snapshot->state, ledger_seq);
    write_end(out);
    snapshot_write_actions(out, game, snapshot);
    if (game->ruleset->write_reasons) game->ruleset->write_reasons(out, &snapshot->state);
}

void snapshot_add_latest(struct text *text, const struct game *game, int ledger_seq) {
    struct json_writer out = {.out = text};
    write_object(&out, NULL);
    snapshot_write(&out, game, &game->latest, ledger_seq);
    write_end(&out);
}

static seat_set read_seats(const json_t *list) {
    seat_set seats = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        seats |= SEAT((size_t)json_integer_value(json_array_get(list, i)) % SEATS_MAX);
    return seats;
}

static void read_by_seat(const json_t *list, uint8_t numbers[SEATS_MAX]) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        numbers[seat] = json_integer_value(json_array_get(list, seat));
}

/* A state that the rules refuse does not fail the read: correcting a rule must not lock away a
 * game that was played before. */
static void read_state(struct game *game, json_t *position) {
    struct state state;
    struct error ignored;
    json_t *options = game_options_json(game);
    if (position && game->ruleset->read(&state, game->seat_count, options, position, &ignored))
        game->latest.state = state;
    else
        game->is_frozen = true;
    json_decref(options);
}

/* What is hidden depends on the ruleset and on whether the game is over. So a row must agree with
 * its game on the one, and with its own turn on the other, lest damage show a hand. */
static bool says(const json_t *json, const char *name, const char *expected) {
    const char *word = member_text(json, name);
    return word && strcmp(word, expected) == 0;
}

bool snapshot_read(struct game *game, json_t *json, struct error *error) {
    struct snapshot *latest = &game->latest;
    latest->turn = NOBODY;
    if (!member_required(json, "seq", error) ||
        !member_int(json, "seq", 0, LAST_SEQ, &latest->seq, error) ||
        !member_int(json, "turn", 0, game->seat_count - 1, &latest->turn, error))
        return false;
    latest->status = latest->turn == NOBODY ? STATUS_FINISHED : STATUS_PLAYING;
    if (!says(json, "status", status_names[latest->status]) ||
        !says(json, "ruleset", game->ruleset->name))
        return invalid(error,
                       "State %d does not agree with its own turn, or with its game's ruleset.",
                       latest->seq);
    latest->winners = read_seats(member_get(json, "winners"));
    latest->resigned = read_seats(member_get(json, "resigned"));
    latest->absent = read_seats(member_get(json, "absent"));
    read_by_seat(member_get(json, "missed"), latest->missed);
    read_by_seat(member_get(json, "places"), latest->places);
    latest->at = clock_parse(member_text(json, "at"));
    latest->deadline = clock_parse(member_text(json, "deadline"));
    read_state(game, member_get(json, "state"));
    return true;
}
