#include "service/records/record.h"

#include "base/member.h"
#include "service/game/history.h"
#include "service/game/setup.h"

#include <string.h>

json_t *record_step_of(const struct ruleset *ruleset, const json_t *snapshot) {
    json_t *last = member_get(snapshot, "last"), *events = member_get(last, "events");
    json_t *step = json_pack("{s:O?, s:O?, s:O?}", "seat", member_get(last, "seat"), "action",
                             member_get(last, "action"), "by", member_get(last, "by"));
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (names_find(ruleset->chance_events, json_string_value(member_get(event, "type"))) >= 0)
            json_object_update(step, event);
    }
    json_object_del(step, "type");
    return step;
}

struct export {
    const struct game *game;
    struct text *out;
};

static void add_head(const struct export *export, json_t *start) {
    const struct game *game = export->game;
    text_add_json(export->out,
                  json_pack("{s:s, s:i, s:s, s:o, s:o, s:O?}", "format", RECORD_FORMAT, "version",
                            RECORD_VERSION, "ruleset", game->ruleset->name, "options",
                            ruleset_options_json(game->ruleset, &game->state), "seats",
                            setup_seats_to_copy(game), "start", start));
    text_reopen_object(export->out, "steps");
    text_add(export->out, "[");
}

/* "by" is left out where the seat implies it, so that the longest game fits the limit on size. */
static void add_step(const struct export *export, json_t *snapshot) {
    json_t *step = record_step_of(export->game->ruleset, snapshot);
    size_t seat = (size_t)json_integer_value(member_get(step, "seat")) % SEATS_MAX;
    enum actor usual = export->game->seats[seat].kind == SEAT_CPU ? BY_CPU : BY_PLAYER;
    if (names_find(actor_names, json_string_value(member_get(step, "by"))) == (int)usual)
        json_object_del(step, "by");
    text_next_item(export->out);
    text_add(export->out, "\n");
    text_add_json(export->out, step);
}

static void add_state(void *export, int seq, const char *action, const char *text) {
    (void)action;
    json_t *snapshot = json_loads(text, 0, NULL);
    if (seq == 0)
        add_head(export, member_get(snapshot, "state"));
    else
        add_step(export, snapshot);
    json_decref(snapshot);
}

bool record_write(const struct game *game, struct text *out, struct error *error) {
    if (!game_require_started(game, error) || !game_require_no_secrets(game, error) ||
        !history_read(game, 0, game->seq, add_state, &(struct export){game, out}, error))
        return false;
    text_add(out, "]}");
    return true;
}
