#include "service/play/advice.h"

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

bool advice_require_allowed(struct view view, seat_set seats, const char *whose,
                            struct error *error) {
    if (!game_require_no_stakes(view.game, error)) return false;
    if (game_has_secrets(view.game) && !(game_seats_of(view.game, view.token) & seats))
        return fail(error, ERROR_WRONG_TOKEN, "While hands are hidden, %s.", whose);
    return !is_between_people(view.game) ||
           fail(error, ERROR_GAME_IN_PROGRESS,
                "People are still playing this game against each other. Ask when it is over.");
}

bool advice_go_back(struct game *past, json_t *snapshot) {
    past->is_frozen = false; /* only this state matters */
    return snapshot_read(past, snapshot, &(struct error){0}) && !past->is_frozen;
}

double advice_scale(const struct game *past, const struct appraisal *appraisal) {
    double left = 0;
    for (int seat = 0; seat < past->seat_count; seat++)
        if (!(past->latest.resigned & SEAT(seat))) left += appraisal->chances[seat];
    return past->latest.resigned && left > 0 ? 1 / left : 1;
}

json_t *advice_chances_json(const struct game *past, const struct appraisal *appraisal) {
    if (!appraisal->has_chances) return NULL;
    json_t *list = json_array();
    double scale = advice_scale(past, appraisal);
    for (int seat = 0; seat < past->seat_count; seat++) {
        bool is_settled =
            past->latest.status == STATUS_FINISHED || past->latest.resigned & SEAT(seat);
        double chance = is_settled ? (past->latest.winners & SEAT(seat)) != 0
                                   : appraisal->chances[seat] * scale;
        json_array_append_new(list, json_real(chance));
    }
    return list;
}
