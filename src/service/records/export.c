/* A record is a few members of each of the game's rows, so they are skimmed and not parsed. */
#include "service/records/record.h"

#include "base/clock.h"
#include "base/json_skim.h"
#include "base/member.h"
#include "service/game/setup.h"

struct export {
    const struct game *game;
    bool is_one_line;
    struct text body; /* the members "start" and "steps" */
    json_t *scores;
    int count; /* of the states so far, up to any that is missing or damaged */
};

static bool copy_until(struct text *out, const char *start, const char *end) {
    if (end) text_add_bytes(out, start, (size_t)(end - start));
    return end;
}

static bool copy_member(struct text *out, const char *lead, const char *value) {
    text_add(out, lead);
    return copy_until(out, value, skim_end(value));
}

static bool is_chance(const struct ruleset *ruleset, const char *event) {
    const char *type = skim_member(event, "type");
    for (const char *const *name = ruleset->chance_events; *name; name++)
        if (skim_is(type, *name)) return true;
    return false;
}

static bool copy_chance(struct export *export, const char *events) {
    for (const char *event = skim_first(events); event; event = skim_next(event)) {
        if (!is_chance(export->game->ruleset, event)) continue;
        for (const char *name = skim_first(event); name; name = skim_next(skim_value_of(name))) {
            if (skim_is(name, "type")) continue;
            text_add(&export->body, ",");
            if (!copy_until(&export->body, name, skim_end(skim_value_of(name)))) return false;
        }
    }
    return events;
}

/* "by" is left out where the seat implies it, so that the longest game fits the limit on size. */
static bool add_step(struct export *export, const char *last) {
    struct text *out = &export->body;
    const char *seat = skim_member(last, "seat"), *by = skim_member(last, "by");
    if (!seat || *seat < '0' || *seat >= '0' + export->game->seat_count) return false;
    enum actor usual = export->game->seats[*seat - '0'].kind == SEAT_CPU ? BY_CPU : BY_PLAYER;
    if (export->count > 1) text_add(out, ",");
    if (!export->is_one_line) text_add(out, "\n");
    bool is_sound = copy_member(out, "{\"seat\":", seat) &&
                    copy_member(out, ",\"action\":", skim_member(last, "action")) &&
                    (skim_is(by, actor_names[usual]) || copy_member(out, ",\"by\":", by)) &&
                    copy_chance(export, skim_member(last, "events"));
    text_add(out, "}");
    return is_sound;
}

static bool add_start(struct export *export, const char *state) {
    bool is_sound = copy_member(&export->body, ",\"start\":", state);
    text_add(&export->body, ",\"steps\":[");
    return is_sound;
}

static void keep_scores(struct export *export, const char *row) {
    const char *name = export->game->ruleset->score_member;
    const char *scores = name ? skim_member(skim_member(row, "state"), name) : NULL;
    if (skim_end(scores)) export->scores = json_loadb(scores, skim_end(scores) - scores, 0, NULL);
}

static void add_state(void *context, int seq, const char *action, const char *row) {
    (void)action;
    struct export *export = context;
    if (seq != export->count) return;
    export->count += seq ? add_step(export, skim_member(row, "last"))
                         : add_start(export, skim_member(row, "state"));
    if (seq == export->game->latest.seq) keep_scores(export, row);
}

static json_t *about_json(const struct game *game, json_t *scores) {
    char created[TIME_SIZE], finished[TIME_SIZE];
    bool is_over = game->latest.status == STATUS_FINISHED;
    return json_pack("{s:s, s:s, s:s?, s:o, s:o, s:s?, s:O*}", "game", game->id, "created_at",
                     clock_format(game_created_at(game), created), "finished_at",
                     is_over ? clock_format(game->latest.at, finished) : NULL, "winners",
                     member_set_json(game->latest.winners), "players", game_player_ids_json(game),
                     "contest", text_or_null(game->fixture.contest), "scores", scores);
}

static void add_record(struct text *out, const struct export *export) {
    const struct game *game = export->game;
    text_add(out, "{");
    text_add_json_members(out, json_pack("{s:s, s:i, s:o, s:s, s:o, s:o, s:o*}", "format",
                                         RECORD_FORMAT, "version", RECORD_VERSION, "about",
                                         about_json(game, export->scores), "ruleset",
                                         game->ruleset->name, "options", game_options_json(game),
                                         "seats", setup_seats_to_copy(game), "attendance",
                                         game->takes_attendance ? json_true() : NULL));
    text_add_bytes(out, export->body.data, export->body.size);
    text_add(out, "]}");
}

bool record_write(const struct game *game, bool is_one_line, struct text *out,
                  struct error *error) {
    struct export export = {game, .is_one_line = is_one_line};
    bool is_whole =
        game_require_copyable(game, error) &&
        store_read_states(game->number, 0, game->latest.seq, add_state, &export, error) &&
        (export.count > game->latest.seq ||
         fail(error, ERROR_DAMAGED, "State %d is missing, or its row is damaged.", export.count));
    if (is_whole) add_record(out, &export);
    text_free(&export.body);
    json_decref(export.scores);
    return is_whole;
}
