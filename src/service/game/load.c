#include "service/game/load.h"

#include "service/game/cache.h"
#include "service/game/history.h"
#include "service/game/seating.h"
#include "service/game/seeds.h"
#include "service/game/stored_setup.h"

#include <string.h>

struct loading {
    struct game *game;
    struct text snapshot;
    bool has_reseeds, has_head;
    int head_seq;
    struct error fault;
};

static void read_row(void *context, const struct game_row *row) {
    struct loading *loading = context;
    struct game *game = loading->game;
    if (!game->number) {
        game->number = row->number;
        loading->has_reseeds = row->has_reseeds;
        loading->has_head = row->has_head;
        loading->head_seq = row->has_head ? row->head.seq : NO_STATE;
        game->version = row->head.version;
        COPY_STRING(game->rematch_of, row->rematch_of);
        COPY_STRING(game->rematch, row->rematch);
        if (row->snapshot) text_add(&loading->snapshot, row->snapshot);
        stored_setup_read(game, row->setup, row->snapshot, &loading->fault);
        game->clocks.at = row->has_head ? row->head.updated_at : game_created_at(game);
    }
    if (!loading->fault.code && !seating_apply(game, &row->holder))
        error_set(&loading->fault, ERROR_DAMAGED,
                  "Its row %d in holders is missing, or makes no sense.", game->deeds);
}

static void check_states(const struct loading *loading, bool needs_head, struct error *fault) {
    const struct game *game = loading->game;
    bool should_have_begun = game->latest.seq == NO_STATE && !game_has_open_seat(game);
    if (loading->head_seq > game->latest.seq || should_have_begun)
        error_set(fault, ERROR_DAMAGED, "State %d is missing.", game->latest.seq + 1);
    else if (needs_head && (!loading->has_head || loading->head_seq < game->latest.seq))
        error_set(fault, ERROR_DAMAGED,
                  "Its row in heads is lost or behind: run `tapete rebuild`.");
}

static bool read_rows(struct game *game, const char *id, bool needs_head, struct error *error) {
    struct loading loading = {.game = game};
    if (!secret_could_be_id(id)) return game_missing(id, error);
    COPY_STRING(game->id, id);
    bool is_read = store_read_game(id, read_row, &loading, error) &&
                   (game->number || game_missing(id, error)) &&
                   (!loading.has_reseeds || seeds_load(game, error));
    if (is_read && !loading.fault.code && loading.snapshot.data)
        history_read_latest(game, loading.snapshot.data, &loading.fault);
    if (is_read && !loading.fault.code) check_states(&loading, needs_head, &loading.fault);
    text_free(&loading.snapshot);
    enum error_code fault = loading.fault.code;
    return is_read && (!fault || fail(error, fault == ERROR_UNAVAILABLE ? fault : ERROR_DAMAGED,
                                      "Game %s cannot be read. %s", id, loading.fault.detail));
}

bool game_read_rows(struct game *game, const char *id, struct error *error) {
    return read_rows(game, id, false, error);
}

static bool load_stored(struct game *game, const char *id, struct error *error) {
    uint64_t version = cache_version(id);
    struct game stored = {0};
    bool is_loaded = read_rows(&stored, id, true, error);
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
    struct game_stamp known = {game->version, game->rematch};
    return store_changed_elsewhere(game->number, known, was_stale, error) &&
           (!*was_stale || load_stored(game, game->id, error));
}

bool game_load_latest(struct game *game, const char *id, struct error *error) {
    return cache_get(id, game) ? game_refresh(game, &(bool){false}, error)
                               : load_stored(game, id, error);
}

bool game_missing(const char *id, struct error *error) {
    return fail(error, ERROR_NOT_FOUND,
                "There is no game \"%.60s\". Check the id; a private game also needs your token, "
                "and it may have been cancelled or deleted.",
                id);
}

bool game_is_readable(const struct game *game, const struct token *token) {
    return !game->is_private || token->is_operator || seating_is_party(game, token) ||
           (*token->guest_of && strcmp(token->guest_of, game->fixture.contest) == 0);
}

bool game_require_readable(const struct game *game, const struct token *token,
                           struct error *error) {
    return game_is_readable(game, token) || game_missing(game->id, error);
}
