#include "service/play/analysis.h"

#include "base/member.h"
#include "service/game/history.h"
#include "service/game/snapshot.h"

#include <string.h>

/* Between people, the expert's advice would be cheating. */
static bool is_between_people(const struct game *game) {
    const char *first = NULL;
    for (int seat = 0; game->latest.status == STATUS_PLAYING && seat < game->seat_count; seat++) {
        if (game_is_cpu(game, seat)) continue;
        if (first && strcmp(first, game->seats[seat].holder) != 0) return true;
        first = game->seats[seat].holder;
    }
    return false;
}

static json_t *valued_json(const struct game *past, struct action action, double value,
                           bool is_exact) {
    char id[ACTION_ID_SIZE];
    past->ruleset->action_id(action, id);
    return json_pack("{s:s, s:o}", "id", id, "value",
                     is_exact ? json_integer((json_int_t)value) : json_real(value));
}

static json_t *actions_json(const struct game *past, bool is_exact, double scale) {
    const struct ruleset *ruleset = past->ruleset;
    json_t *list = json_array();
    struct actions actions = {0};
    if (past->latest.status == STATUS_PLAYING) ruleset->actions(&past->latest.state, &actions);
    if (!actions.count || ruleset->luck_member(&past->latest.state, actions.list[0])) return list;
    /* Not the game's seed, of which the values could then tell something. */
    struct chance own = chance_of_cpu("analysis", 0);
    double values[ACTIONS_MAX] = {0};
    ruleset_rank(ruleset, ruleset_expert(ruleset), &past->latest.state, &actions, &own, values);
    for (int i = 0; i < actions.count; i++) {
        size_t better = 0;
        for (int earlier = 0; earlier < i; earlier++) better += values[earlier] >= values[i];
        json_array_insert_new(list, better,
                              valued_json(past, actions.list[i], values[i] * scale, is_exact));
    }
    return list;
}

/* The rules know nothing of resigning, so the other seats' chances are scaled up to make 1. */
static double scale_for(const struct game *past, const double chances[]) {
    double left = 0;
    for (int seat = 0; seat < past->seat_count; seat++)
        if (!(past->latest.resigned & SEAT(seat))) left += chances[seat];
    return past->latest.resigned && left > 0 ? 1 / left : 1;
}

static json_t *chances_json(const struct game *past, const double chances[], double scale) {
    json_t *list = json_array();
    for (int seat = 0; seat < past->seat_count; seat++) {
        bool is_settled =
            past->latest.status == STATUS_FINISHED || past->latest.resigned & SEAT(seat);
        double chance =
            is_settled ? (past->latest.winners & SEAT(seat)) != 0 : chances[seat] * scale;
        json_array_append_new(list, json_real(chance));
    }
    return list;
}

static json_t *analysis_json(const struct game *past) {
    struct appraisal appraisal = past->ruleset->appraise(&past->latest.state);
    double scale = scale_for(past, appraisal.chances);
    json_t *chances = appraisal.has_chances ? chances_json(past, appraisal.chances, scale) : NULL;
    return json_pack("{s:i, s:b, s:s, s:o, s:o*}", "seq", past->latest.seq, "exact",
                     appraisal.is_exact, "unit", appraisal.unit, "actions",
                     actions_json(past, appraisal.is_exact, scale), "chances", chances);
}

static bool check_allowed(struct view view, const struct game *past, struct error *error) {
    seat_set on_turn = past->latest.turn == NOBODY ? 0 : SEAT(past->latest.turn);
    if (!game_require_no_stakes(view.game, error)) return false;
    if (game_has_secrets(view.game) && !(game_seats_of(view.game, view.token) & on_turn))
        return fail(error, ERROR_WRONG_TOKEN,
                    "While hands are hidden, analysis needs the token of the seat on turn.");
    if (is_between_people(view.game))
        return fail(error, ERROR_GAME_IN_PROGRESS,
                    "People are still playing this game against each other. Ask when it is over.");
    return !past->is_frozen || fail(error, ERROR_NOT_FOUND,
                                    "The rules no longer allow that state, so it has no analysis.");
}

bool analysis_write(struct view view, int seq, struct text *out, struct error *error) {
    json_t *snapshot = history_snapshot(view.game, seq, error);
    if (!snapshot) return false;
    struct game past = {0};
    game_copy(&past, view.game);
    past.is_frozen = false; /* only this state matters */
    if (!snapshot_read(&past, snapshot, &(struct error){0})) past.is_frozen = true;
    bool is_allowed = check_allowed(view, &past, error);
    if (is_allowed) text_add_json(out, analysis_json(&past));
    game_free(&past);
    json_decref(snapshot);
    return is_allowed;
}
