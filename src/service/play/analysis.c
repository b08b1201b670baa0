#include "service/play/analysis.h"

#include "engine/critique.h"
#include "service/game/history.h"
#include "service/play/advice.h"

static json_t *valued_json(const struct game *past, struct action action, double value,
                           bool is_exact) {
    char id[ACTION_ID_SIZE];
    match_action_id(&past->latest, action, id);
    return json_pack("{s:s, s:o}", "id", id, "value",
                     is_exact ? json_integer((json_int_t)value) : json_real(value));
}

static json_t *actions_json(const struct game *past, const struct appraisal *appraisal) {
    const struct actions *actions = &past->latest.offer;
    json_t *list = json_array();
    if (!critique_can_rank(&past->latest)) return list;
    double values[ACTIONS_MAX], scale = advice_scale(past, appraisal->chances);
    critique_rank(&past->latest, values);
    for (int i = 0; i < actions->count; i++) {
        size_t better = 0;
        for (int earlier = 0; earlier < i; earlier++) better += values[earlier] >= values[i];
        json_array_insert_new(
            list, better,
            valued_json(past, actions->list[i], values[i] * scale, appraisal->is_exact));
    }
    return list;
}

static json_t *analysis_json(const struct game *past) {
    struct appraisal appraisal = past->latest.ruleset->cpu->appraise(&past->latest.state);
    return json_pack("{s:i, s:b, s:s, s:o, s:o*}", "seq", past->latest.seq, "exact",
                     appraisal.is_exact, "unit", appraisal.unit, "actions",
                     actions_json(past, &appraisal), "chances",
                     advice_chances_json(past, &appraisal));
}

bool analysis_write(struct view view, int seq, struct text *out, struct error *error) {
    json_t *snapshot = history_snapshot(view.game, seq, error);
    if (!snapshot) return false;
    struct game past = {0};
    game_copy(&past, view.game);
    bool is_sound = advice_go_back(&past, snapshot);
    seat_set on_turn = past.latest.turn == NOBODY ? 0 : SEAT(past.latest.turn);
    bool is_allowed =
        advice_require_allowed(view, on_turn, "analysis needs the token of the seat on turn",
                               error) &&
        (is_sound || fail(error, ERROR_NOT_FOUND,
                          "The rules no longer allow that state, so it has no analysis."));
    if (is_allowed) text_add_json(out, analysis_json(&past));
    game_free(&past);
    json_decref(snapshot);
    return is_allowed;
}
