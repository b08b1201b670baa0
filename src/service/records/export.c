#include "service/records/record.h"

#include "base/member.h"
#include "service/game/setup.h"

struct export {
    const struct game *game;
    struct recorder recorder; /* which stops at any state that is missing or damaged */
    struct text *out;
    struct seat_name names[SEATS_MAX];
};

static json_t *members_json(const struct game *game, const struct seat_name names[]) {
    json_t *players = json_array();
    for (int seat = 0; seat < game->seat_count; seat++)
        json_array_append_new(players, json_pack("s?", text_or_null(names[seat].player)));
    json_t *about = recorder_about(&game->latest, game->id, game_created_at(game), game->clocks.at,
                                   players, text_or_null(game->fixture.contest));
    if (*game->fixture.contest) {
        member_put(about, "round", json_integer(game->fixture.round));
        member_put(about, "table", json_integer(game->fixture.meeting + 1));
    }
    return json_pack("{s:o, s:o, s:o, s:o*}", "about", about, "options", game_options_json(game),
                     "seats", setup_seats_to_copy(game, names), "attendance",
                     game->takes_attendance ? json_true() : NULL);
}

static void add_state(void *context, int seq, const char *action, const char *row) {
    (void)action;
    struct export *export = context;
    if (seq == export->recorder.count && recorder_add(&export->recorder, row) &&
        seq == export->game->latest.seq)
        recorder_write(&export->recorder, row, members_json(export->game, export->names),
                       export->out);
}

bool record_write(const struct game *game, bool is_one_line, struct text *out,
                  struct error *error) {
    struct export export = {
        game,
        {game->latest.ruleset, game->seat_count, game_cpus(game), .is_one_line = is_one_line},
        .out = out};
    size_t size = out->size;
    bool is_whole =
        game_require_copyable(game, error) &&
        seat_names_look_up(game, AS_STORED, export.names, error) &&
        store_read_states(game->number, 0, game->latest.seq, add_state, &export, error) &&
        (export.recorder.count > game->latest.seq ||
         fail(error, ERROR_DAMAGED, "State %d is missing, or its row is damaged.",
              export.recorder.count));
    if (!is_whole && out->size > size) text_end_at(out, out->data + size);
    recorder_free(&export.recorder);
    return is_whole;
}
