#include "service/records/record.h"

#include "base/json_writer.h"
#include "base/member.h"
#include "service/game/history.h"
#include "service/game/setup.h"

json_t *record_step_of(const struct ruleset *ruleset, const json_t *snapshot) {
    json_t *last = member_get(snapshot, "last"), *events = member_get(last, "events");
    json_t *step = json_pack("{s:O?, s:O?, s:O?}", "seat", member_get(last, "seat"), "action",
                             member_get(last, "action"), "by", member_get(last, "by"));
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (names_find(ruleset->chance_events, member_text(event, "type")) >= 0)
            json_object_update(step, event);
    }
    json_object_del(step, "type");
    return step;
}

struct export {
    const struct game *game;
    struct json_writer out;
};

static void add_head(struct export *export, json_t *start) {
    const struct game *game = export->game;
    write_object(&export->out, NULL);
    write_jansson_members(&export->out,
                          json_pack("{s:s, s:i, s:s, s:o, s:o, s:O?}", "format", RECORD_FORMAT,
                                    "version", RECORD_VERSION, "ruleset", game->ruleset->name,
                                    "options", game_options_json(game), "seats",
                                    setup_seats_to_copy(game), "start", start));
    write_array(&export->out, "steps");
}

/* "by" is left out where the seat implies it, so that the longest game fits the limit on size. */
static void add_step(struct export *export, json_t *snapshot) {
    json_t *step = record_step_of(export->game->ruleset, snapshot);
    size_t seat = (size_t)json_integer_value(member_get(step, "seat")) % SEATS_MAX;
    enum actor usual = export->game->seats[seat].kind == SEAT_CPU ? BY_CPU : BY_PLAYER;
    if (names_find(actor_names, member_text(step, "by")) == (int)usual) json_object_del(step, "by");
    struct text line = {0};
    text_add(&line, "\n");
    text_add_json(&line, step);
    write_verbatim(&export->out, NULL, line.data);
    text_free(&line);
}

static void add_state(void *export, int seq, const char *action, json_t *snapshot) {
    (void)action;
    if (seq == 0)
        add_head(export, member_get(snapshot, "state"));
    else
        add_step(export, snapshot);
}

bool record_write(const struct game *game, struct text *out, struct error *error) {
    struct export export = {game, {.out = out}};
    if (!game_require_started(game, error) || !game_require_no_secrets(game, error) ||
        !history_read(game, 0, game->latest.seq, add_state, &export, error))
        return false;
    if (!export.out.depth) return fail(error, ERROR_DAMAGED, "State 0 is missing.");
    write_end(&export.out);
    write_end(&export.out);
    return true;
}
