#include "service/game/load.h"

#include "base/name.h"
#include "service/game/cache.h"
#include "service/game/history.h"
#include "service/game/setup.h"
#include "service/game/stored_setup.h"

struct loading {
    struct game *game;
    struct error fault;
};

static void add_holder(struct game *game, const struct holder *holder) {
    if (holder->seat == CREATOR) {
        setup_give_to(game, holder->token_hash);
    } else if (holder->seat >= 0 && holder->seat < game->seat_count) {
        struct seat *seat = &game->seats[holder->seat];
        COPY_STRING(seat->holder, holder->token_hash);
        if (holder->name) COPY_STRING(seat->name, holder->name);
        name_clean(seat->name);
    }
}

static void read_row(void *context, const struct game_row *row) {
    struct loading *loading = context;
    struct game *game = loading->game;
    if (!game->number) {
        game->number = row->number;
        if (stored_setup_read(game, row->setup, row->snapshot, &loading->fault) && row->snapshot)
            history_read_latest(game, row->snapshot, &loading->fault);
    }
    add_holder(game, &row->holder);
}

bool game_read_rows(struct game *game, const char *id, struct error *error) {
    struct loading loading = {.game = game};
    if (!secret_could_be_id(id)) return game_missing(id, error);
    COPY_STRING(game->id, id);
    if (!store_read_game(id, read_row, &loading, error)) return false;
    if (!game->number) return game_missing(id, error);
    enum error_code fault = loading.fault.code;
    return !fault || fail(error, fault == ERROR_UNAVAILABLE ? fault : ERROR_DAMAGED,
                          "Game %s cannot be read. %s", id, loading.fault.detail);
}

static bool check_has_state(const struct game *game, struct error *error) {
    return game->latest.status != STATUS_WAITING || game_next_open_seat(game) != NOBODY ||
           fail(error, ERROR_DAMAGED, "Game %s cannot be read. Its latest state is missing.",
                game->id);
}

static bool load_stored(struct game *game, const char *id, struct error *error) {
    uint64_t version = cache_version(id);
    struct game stored = {0};
    bool is_loaded = game_read_rows(&stored, id, error) && check_has_state(&stored, error);
    if (is_loaded) {
        cache_offer(&stored, version);
        game_copy(game, &stored);
    }
    game_free(&stored);
    return is_loaded;
}

bool game_load_cached(struct game *game, const char *id, struct error *error) {
    return cache_get(id, game) || load_stored(game, id, error);
}

bool game_refresh(struct game *game, bool *was_stale, struct error *error) {
    long holders = 1 + game_count_joined(game), states = game->latest.seq + 1;
    return store_changed_elsewhere(game->number, holders + states, was_stale, error) &&
           (!*was_stale || load_stored(game, game->id, error));
}

bool game_load_latest(struct game *game, const char *id, struct error *error) {
    return cache_get(id, game) ? game_refresh(game, &(bool){false}, error)
                               : load_stored(game, id, error);
}

bool game_missing(const char *id, struct error *error) {
    return fail(error, ERROR_NOT_FOUND,
                "There is no game \"%.60s\". Check the id; a private game also needs your token.",
                id);
}

bool game_require_readable(const struct game *game, const struct token *token,
                           struct error *error) {
    return !game->is_private || game_is_creator(game, token) || game_seats_of(game, token) ||
           game_missing(game->id, error);
}
