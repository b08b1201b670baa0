#include "service/game/seating.h"

#include "base/name.h"

#include <string.h>

static void remember_setup(struct game *game) {
    for (struct seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        seat->at_first.is_open = seat->kind == SEAT_OPEN;
        seat->at_first.is_auto = seat->is_auto;
    }
}

static void rename_seat(struct seat *seat, const struct holder *holder) {
    if (!holder->name) return;
    COPY_STRING(seat->naming.name, holder->name);
    COPY_STRING(seat->naming.by, holder->named_by);
    name_clean(seat->naming.name);
    seat->name_yields = false;
}

static void name_at_first(struct seat *seat, const struct holder *holder) {
    rename_seat(seat, holder);
    seat->at_first.naming = seat->naming;
}

static void give_to_creator(struct game *game, const struct holder *holder) {
    COPY_STRING(game->creator, holder->account);
    for (struct seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        if (seat->kind != SEAT_HUMAN) continue;
        COPY_STRING(seat->holder, holder->account);
        COPY_STRING(seat->player, holder->player_id);
    }
}

static void give(struct seat *seat, const struct holder *holder, char account[HASH_SIZE]) {
    text_copy(account, HASH_SIZE, holder->account);
    COPY_STRING(seat->player, holder->player_id);
    seat->is_auto = holder->is_auto;
    if (!*seat->reserved_for) seat->name_yields = true;
    rename_seat(seat, holder);
}

static void reopen(struct seat *seat) {
    *seat = (struct seat){SEAT_OPEN, .is_auto = seat->at_first.is_auto,
                          .naming = seat->at_first.naming, .at_first = seat->at_first};
}

static void give_to_cpu(struct game *game, struct seat *seat, const char *level) {
    *seat = (struct seat){SEAT_CPU, .at_first = seat->at_first};
    game_set_stored_level(game, seat, level);
}

static bool apply_to_seat(struct game *game, struct seat *seat, const struct holder *holder) {
    bool is_removed = strcmp(holder->deed, REMOVED) == 0;
    if (is_removed) text_printf(&game->removed, "%s ", holder->account);
    if (strcmp(holder->deed, TOOK) == 0)
        give(seat, holder, seat->holder);
    else if (strcmp(holder->deed, RESERVED) == 0)
        give(seat, holder, seat->reserved_for);
    else if (strcmp(holder->deed, TO_CPU) == 0)
        give_to_cpu(game, seat, holder->level);
    else if (strcmp(holder->deed, NAMED) == 0)
        name_at_first(seat, holder);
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
    return true;
}

struct holder deed_of(const char *deed, int seat, const struct account *account) {
    return (struct holder){.seat = seat,
                           .deed = deed,
                           .account = account->id,
                           .player_id = text_or_null(account->player.id)};
}

/* The empty name stands for the player's own, of which a copy would outlive a change. */
struct holder deed_with_name(struct holder deed, const char *typed, const struct account *typist) {
    if (!*typed) return deed;
    deed.name = strcmp(typed, typist->player.name) == 0 ? "" : typed;
    deed.named_by = typist->id;
    return deed;
}

seat_set seating_reserved_for(const struct game *game, const struct token *token) {
    seat_set seats = 0;
    for (int seat = 0; *token->account.id && seat < game->seat_count; seat++)
        if (strcmp(game->seats[seat].reserved_for, token->account.id) == 0) seats |= SEAT(seat);
    return seats;
}

seat_set seating_claimed_by(const struct game *game, const struct token *token) {
    seat_set seats = game_seats_of(game, token);
    for (int seat = 0; seat < game->seat_count; seat++)
        if (game->seats[seat].kind != SEAT_OPEN) seats &= ~SEAT(seat);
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
    return *token->account.id && game->removed.size &&
           strstr(game->removed.data, token->account.id);
}

bool seating_is_party(const struct game *game, const struct token *token) {
    return game_is_creator(game, token) || game_seats_of(game, token) ||
           seating_reserved_for(game, token);
}
