#include "service/records/record.h"

#include "base/member.h"
#include "service/game/setup.h"

static bool read_setup(struct game *game, json_t *record, struct error *error) {
    if (!setup_read(game, record, "start", error) ||
        !member_bool(record, "attendance", &game->takes_attendance, error))
        return false;
    for (int seat = 0; seat < game->seat_count; seat++) {
        if (game->seats[seat].kind == SEAT_OPEN) game->seats[seat].kind = SEAT_HUMAN;
        game->seats[seat].is_auto = false;
    }
    return true;
}

static bool take_steps(struct game_change *change, json_t *steps, struct error *error) {
    const struct game *game = &change->game;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        struct step step;
        if (!record_read_step(&game->latest, game_cpus(game), json_array_get(steps, i), &step,
                              error))
            return fail_at(error, i);
        change_step(change, &step);
    }
    return true;
}

bool record_read(struct game_change *change, json_t *record, struct token *token, bool is_private,
                 struct error *error) {
    struct game *game = &change->game;
    json_t *steps = NULL;
    if (!record_open(record, &steps, error) || !read_setup(game, record, error) ||
        !token_provide(token, error))
        return false;
    game->is_private = is_private;
    game->origin = ORIGIN_IMPORT;
    game->seeded_from = (int)json_array_size(steps) + 1;
    change_create(change, token, NULL);
    return take_steps(change, steps, error) || fail_in(error, "steps");
}
