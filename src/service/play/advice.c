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

static double chance_left(const struct game *past, const double chances[]) {
    struct standing standing = match_standing(&past->latest);
    seat_set gone = match_sides_of(&past->latest, past->latest.resigned);
    double left = 0;
    for (int side = 0; side < standing.sides; side++)
        if (!(gone & SEAT(side))) left += chances[side];
    return left;
}

double advice_scale(const struct game *past, const double chances[]) {
    double left = past->latest.resigned ? chance_left(past, chances) : 0;
    return left > 0 ? 1 / left : 1;
}

/* If a side that has resigned is sure to finish first, nothing tells the others apart. */
struct worth advice_rescaled(const struct game *past, const double chances[]) {
    static const double even[SEATS_MAX] = {1, 1, 1, 1};
    if (past->latest.resigned && chance_left(past, chances) <= 0) chances = even;
    struct worth rescaled = {0};
    double scale = advice_scale(past, chances);
    seat_set gone = match_sides_of(&past->latest, past->latest.resigned);
    for (int seat = 0; seat < past->seat_count; seat++)
        if (!(gone & SEAT(seat))) rescaled.of[seat] = chances[seat] * scale;
    return rescaled;
}

struct worth advice_chances(const struct game *past, const struct appraisal *appraisal) {
    if (past->latest.status != STATUS_FINISHED) return advice_rescaled(past, appraisal->chances);
    struct worth result = {0};
    for (int seat = 0; seat < past->seat_count; seat++)
        result.of[seat] = (past->latest.winners & SEAT(seat)) != 0;
    return result;
}

json_t *advice_chances_json(const struct game *past, const struct appraisal *appraisal) {
    if (!appraisal->has_chances) return NULL;
    json_t *list = json_array();
    struct worth chances = advice_chances(past, appraisal);
    for (int seat = 0; seat < past->seat_count; seat++)
        json_array_append_new(list, json_real(chances.of[seat]));
    return list;
}
