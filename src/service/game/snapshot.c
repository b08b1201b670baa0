#include "service/game/snapshot.h"

#include "base/clock.h"
#include "base/member.h"
#include "engine/match_json.h"

#include <string.h>

const char *const snapshot_first_members[] = {
    "game",     "seq",      "ruleset", "status", "turn",    "winners", "at",
    "deadline", "resigned", "last",    "state",  "actions", "seat",    "by",
    "action",   "events",   "type",    "id",     NULL};

static void write_time(struct json_writer *out, const char *name, int64_t time) {
    char text[TIME_SIZE];
    write_word(out, name, time ? clock_format(time, text) : NULL);
}

void snapshot_write(struct json_writer *out, const struct game *game, const struct match *match,
                    const struct clocks *clocks, int ledger_seq) {
    write_word(out, "game", game->id);
    match_write(out, match, ledger_seq);
    write_time(out, "at", clocks->at);
    write_time(out, "deadline", clocks->deadline);
    if (game->timeouts) write_bytes(out, "missed", clocks->missed, game->seat_count);
    if (game->takes_attendance) write_set(out, "absent", match->absent);
}

void snapshot_add_latest(struct text *text, const struct game *game, int ledger_seq) {
    struct json_writer out = {.out = text};
    write_object(&out, NULL);
    snapshot_write(&out, game, &game->latest, &game->clocks, ledger_seq);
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
    game->latest.offer.count = 0;
    if (position &&
        game->latest.ruleset->setup->read(&state, game->seat_count, options, position, &ignored))
        match_restore(&game->latest, &state);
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
    struct match *latest = &game->latest;
    latest->turn = NOBODY;
    if (!member_required(json, "seq", error) ||
        !member_int(json, "seq", 0, LAST_SEQ, &latest->seq, error) ||
        !member_int(json, "turn", 0, game->seat_count - 1, &latest->turn, error))
        return false;
    latest->status = latest->turn == NOBODY ? STATUS_FINISHED : STATUS_PLAYING;
    if (!says(json, "status", status_names[latest->status]) ||
        !says(json, "ruleset", game->latest.ruleset->name))
        return invalid(error,
                       "State %d does not agree with its own turn, or with its game's ruleset.",
                       latest->seq);
    latest->winners = read_seats(member_get(json, "winners"));
    latest->resigned = read_seats(member_get(json, "resigned"));
    latest->absent = read_seats(member_get(json, "absent"));
    read_by_seat(member_get(json, "missed"), game->clocks.missed);
    read_by_seat(member_get(json, "places"), latest->places);
    game->clocks.at = clock_parse(member_text(json, "at"));
    game->clocks.deadline = clock_parse(member_text(json, "deadline"));
    read_state(game, member_get(json, "state"));
    return true;
}
