#include "service/game.h"

#include "service/cache.h"
#include "service/history.h"
#include "service/setup.h"
#include "service/snapshot.h"

#include <string.h>

const char *const seat_kind_names[] = {"human", "open", "cpu", NULL};
const char *const origin_names[] = {"new", "position", "fork", "import", NULL};
const char *const status_names[] = {"waiting", "playing", "finished", NULL};

struct loading {
    struct game game;
    struct error fault;
};

static void add_holder(struct game *game, const struct holder *holder) {
    if (holder->seat == CREATOR) {
        setup_give_to(game, holder->token_hash);
    } else if (holder->seat >= 0 && holder->seat < game->seat_count) {
        COPY_STRING(game->seats[holder->seat].holder, holder->token_hash);
        if (holder->name) COPY_STRING(game->seats[holder->seat].name, holder->name);
    }
}

static void read_latest(struct game *game, const char *row, struct error *error) {
    struct text snapshot = {0};
    if (history_restore(game, row, &snapshot, error))
        snapshot_decode_latest(game, snapshot.data, error);
    if (game->ledger_seq == NO_STATE) game->ledger_seq = game->seq;
    text_free(&snapshot);
}

static void read_row(void *context, const struct game_row *row) {
    struct loading *loading = context;
    struct game *game = &loading->game;
    if (!game->number) {
        game->number = row->number;
        if (setup_decode(game, row->setup, &loading->fault) && row->snapshot)
            read_latest(game, row->snapshot, &loading->fault);
    }
    add_holder(game, &row->holder);
}

static bool read_stored(struct loading *loading, const char *id, struct error *error) {
    COPY_STRING(loading->game.id, id);
    if (!store_read_game(id, read_row, loading, error)) return false;
    if (!loading->game.number) return game_missing(id, error);
    return !loading->fault.code ||
           fail(error, ERROR_UNAVAILABLE, "Game %s cannot be read. %s", id, loading->fault.detail);
}

static bool load_stored(struct game *game, const char *id, struct error *error) {
    if (!secret_could_be_id(id)) return game_missing(id, error);
    unsigned version = cache_version(id);
    struct loading loading = {0};
    bool is_loaded = read_stored(&loading, id, error);
    if (is_loaded) {
        cache_offer(&loading.game, version);
        game_copy(game, &loading.game);
    }
    game_free(&loading.game);
    return is_loaded;
}

bool game_recall(struct game *game, const char *id, struct error *error) {
    return cache_get(id, game) || load_stored(game, id, error);
}

bool game_load(struct game *game, const char *id, struct error *error) {
    if (!cache_get(id, game)) return load_stored(game, id, error);
    if (!store_is_shared()) return true;
    long size;
    return store_read_size(game->number, &size, error) &&
           (size == 1 + game_count_joined(game) + game->seq + 1 || load_stored(game, id, error));
}

bool game_missing(const char *id, struct error *error) {
    return fail(error, ERROR_NOT_FOUND,
                "There is no game \"%.60s\". Check the id; a private game also needs your token.",
                id);
}

bool game_find(struct game *game, const char *id, const struct token *token, struct error *error) {
    return game_load(game, id, error) && (!game->is_private || game_is_creator(game, token) ||
                                          game_seats_of(game, token) || game_missing(id, error));
}

void game_copy(struct game *to, const struct game *from) {
    struct text room = to->snapshot;
    *to = *from;
    to->snapshot = room;
    to->snapshot.size = 0;
    if (from->snapshot.size)
        text_add_bytes(&to->snapshot, from->snapshot.data, from->snapshot.size);
}

void game_free(struct game *game) {
    text_free(&game->snapshot);
}

seat_set game_seats_of(const struct game *game, const struct token *token) {
    seat_set seats = 0;
    for (int seat = 0; *token->hash && seat < game->seat_count; seat++)
        if (strcmp(game->seats[seat].holder, token->hash) == 0) seats |= SEAT(seat);
    return seats;
}

bool game_is_creator(const struct game *game, const struct token *token) {
    return strcmp(game->creator, token->hash) == 0;
}

int game_next_open_seat(const struct game *game) {
    for (int seat = 0; seat < game->seat_count; seat++)
        if (game->seats[seat].kind == SEAT_OPEN && !*game->seats[seat].holder) return seat;
    return NOBODY;
}

int game_count_joined(const struct game *game) {
    int joined = 0;
    for (int seat = 0; seat < game->seat_count; seat++)
        joined += game->seats[seat].kind == SEAT_OPEN && *game->seats[seat].holder;
    return joined;
}

bool game_is_cpu(const struct game *game, int seat) {
    return game->seats[seat].kind == SEAT_CPU || game->resigned & SEAT(seat);
}

bool game_awaits_cpu(const struct game *game) {
    return game->status == STATUS_PLAYING && game_is_cpu(game, game->turn);
}

int64_t game_due_at(const struct game *game) {
    return game_awaits_cpu(game) ? game->at : game->deadline;
}

bool game_has_secrets(const struct game *game) {
    return game->status != STATUS_FINISHED && ruleset_has_secrets(game->ruleset, &game->state);
}

bool game_require_no_secrets(const struct game *game, struct error *error) {
    return !game_has_secrets(game) ||
           fail(error, ERROR_GAME_IN_PROGRESS,
                "That would show the hidden hands. Ask again when the game is over.");
}

bool game_require_started(const struct game *game, struct error *error) {
    return game->status != STATUS_WAITING ||
           fail(error, ERROR_WAITING_FOR_PLAYERS,
                "The game starts when its open seats have been claimed with the invite. To wait "
                "for that, GET its /state?after=-1.");
}

bool game_require_playable(const struct game *game, struct error *error) {
    if (game->status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER, "The game is over. Start another, or fork this one.");
    if (game->is_frozen)
        return fail(error, ERROR_GAME_OVER,
                    "The rules no longer allow this game's latest state. Fork an earlier one.");
    return game_require_started(game, error);
}
