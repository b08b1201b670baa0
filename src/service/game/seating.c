#include "service/game/seating.h"

#include "base/name.h"

#include <string.h>

static void remember_setup(struct game *game) {
    for (struct seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        seat->at_first.is_open = seat->kind == SEAT_OPEN;
        seat->at_first.is_auto = seat->is_auto;
        COPY_STRING(seat->at_first.name, seat->name);
    }
}

static void rename_seat(struct seat *seat, const char *name) {
    if (!name) return;
    COPY_STRING(seat->name, name);
    name_clean(seat->name);
}

static void give_to_creator(struct game *game, const struct holder *holder) {
    COPY_STRING(game->creator, holder->token_hash);
    for (struct seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        if (seat->kind != SEAT_HUMAN) continue;
        COPY_STRING(seat->holder, holder->token_hash);
        COPY_STRING(seat->player, holder->player_id);
        if (!*seat->name) rename_seat(seat, holder->player_name);
    }
}

/* A seat that was reserved has had its name since then. */
static void give(struct seat *seat, const struct holder *holder, char hash[HASH_SIZE]) {
    if (!*seat->reserved_for) rename_seat(seat, holder->player_name);
    rename_seat(seat, holder->name);
    COPY_STRING(seat->player, holder->player_id);
    seat->is_auto = holder->is_auto;
    text_copy(hash, HASH_SIZE, holder->token_hash);
}

static void reopen(struct seat *seat) {
    *seat = (struct seat){SEAT_OPEN, .is_auto = seat->at_first.is_auto, .at_first = seat->at_first};
    COPY_STRING(seat->name, seat->at_first.name);
}

static void give_to_cpu(struct game *game, struct seat *seat, const char *level) {
    *seat = (struct seat){SEAT_CPU, .at_first = seat->at_first};
    game_set_stored_level(game, seat, level);
}

static bool apply_to_seat(struct game *game, struct seat *seat, const struct holder *holder) {
    bool is_removed = strcmp(holder->deed, REMOVED) == 0;
    if (is_removed) text_printf(&game->removed, "%s ", holder->token_hash);
    if (strcmp(holder->deed, TOOK) == 0)
        give(seat, holder, seat->holder);
    else if (strcmp(holder->deed, RESERVED) == 0)
        give(seat, holder, seat->reserved_for);
    else if (strcmp(holder->deed, TO_CPU) == 0)
        give_to_cpu(game, seat, holder->level);
    else if (strcmp(holder->deed, FREED) == 0 || is_removed)
        reopen(seat);
    else
        return false;
    return true;
}

bool seating_apply(struct game *game, const struct holder *holder) {
    if (!holder->deed || holder->nth != game->deeds) return false;
    if (!game->deeds) remember_setup(game);
    if (holder->seat == CREATOR)
        give_to_creator(game, holder);
    else if (holder->seat < 0 || holder->seat >= game->seat_count ||
             !apply_to_seat(game, &game->seats[holder->seat], holder))
        return false;
    game->deeds++;
    game->players_deeds += holder->player_id != NULL;
    return true;
}

struct holder deed_of_player(const char *deed, int seat, const struct player *player) {
    return (struct holder){.seat = seat,
                           .deed = deed,
                           .token_hash = player->token_hash,
                           .player_id = text_or_null(player->id),
                           .player_name = text_or_null(player->name)};
}

struct holder deed_of_token(const char *deed, int seat, const struct token *token) {
    struct holder holder = deed_of_player(deed, seat, &token->player);
    holder.token_hash = token->hash;
    return holder;
}

seat_set seating_reserved_for(const struct game *game, const struct token *token) {
    seat_set seats = 0;
    for (int seat = 0; *token->hash && seat < game->seat_count; seat++)
        if (strcmp(game->seats[seat].reserved_for, token->hash) == 0) seats |= SEAT(seat);
    return seats;
}

seat_set seating_free(const struct game *game) {
    seat_set seats = 0;
    for (int i = 0; i < game->seat_count; i++) {
        const struct seat *seat = &game->seats[i];
        if (seat->kind == SEAT_OPEN && !*seat->holder && !*seat->reserved_for) seats |= SEAT(i);
    }
    return seats;
}

bool seating_has_removed(const struct game *game, const struct token *token) {
    return game->removed.size && strstr(game->removed.data, token->hash);
}

bool seating_is_party(const struct game *game, const struct token *token) {
    return game_is_creator(game, token) || game_seats_of(game, token) ||
           seating_reserved_for(game, token);
}
