#include "service/game/game.h"

#include "base/clock.h"
#include "service/game/outages.h"

#include <string.h>

const char *const seat_kind_names[] = {"human", "open", "cpu", NULL};
const char *const origin_names[] = {"new", "position", "fork", "import", NULL};
const char *const open_to_names[] = {"invite", "anyone", NULL};

/* Keeps the room that `to` has. */
static struct text refill(struct text to, const struct text *from) {
    to.size = 0;
    if (from->size) text_add_bytes(&to, from->data, from->size);
    return to;
}

void game_copy(struct game *to, const struct game *from) {
    struct text stored = refill(to->stored, &from->stored);
    struct text options = refill(to->refused_options, &from->refused_options);
    struct text removed = refill(to->removed, &from->removed);
    struct text reseeds = refill(to->reseeds, &from->reseeds);
    *to = *from;
    to->reseeds = reseeds;
    to->removed = removed;
    to->stored = stored;
    to->refused_options = options;
}

void game_free(struct game *game) {
    text_free(&game->stored);
    text_free(&game->refused_options);
    text_free(&game->removed);
    text_free(&game->reseeds);
}

json_t *game_options_json(const struct game *game) {
    return game->refused_options.size ? json_loads(game->refused_options.data, 0, NULL)
                                      : match_options_json(&game->latest);
}

const char *game_pool(const struct game *game) {
    const struct storage *storage = game->latest.ruleset->storage;
    return game->is_rated ? storage->pools[storage->pool_of(&game->latest.state)] : NULL;
}

const char *seat_claimant(const struct seat *seat) {
    return *seat->holder ? seat->holder : seat->reserved_for;
}

void game_set_stored_level(struct game *game, struct seat *seat, const char *level) {
    COPY_STRING(seat->level_name, level);
    text_make_printable(seat->level_name);
    if (!cpu_find_level(game->latest.ruleset, seat->level_name, &seat->level, &(struct error){0}))
        game->is_frozen = true;
}

seat_set game_seats_of(const struct game *game, const struct token *token) {
    seat_set seats = 0;
    for (int seat = 0; *token->account.id && seat < game->seat_count; seat++)
        if (strcmp(game->seats[seat].holder, token->account.id) == 0) seats |= SEAT(seat);
    return seats;
}

bool game_is_creator(const struct game *game, const struct token *token) {
    return *token->account.id && strcmp(game->creator, token->account.id) == 0;
}

bool game_has_open_seat(const struct game *game) {
    for (int seat = 0; seat < game->seat_count; seat++)
        if (game->seats[seat].kind == SEAT_OPEN && !*game->seats[seat].holder) return true;
    return false;
}

int64_t game_created_at(const struct game *game) {
    return game->number / 1000;
}

int64_t game_expires_at(const struct game *game) {
    if (game->latest.status != STATUS_WAITING || !game->wait_seconds) return 0;
    return game_created_at(game) + (int64_t)game->wait_seconds * SECOND;
}

int64_t game_deadline(const struct game *game) {
    int64_t stored = game->clocks.deadline;
    return stored ? outages_deadline(stored - (int64_t)game->turn_seconds * SECOND, stored) : 0;
}

bool game_is_arranged(const struct game *game) {
    return game->seed_is_public || game->origin != ORIGIN_NEW;
}

seat_set game_cpus(const struct game *game) {
    seat_set cpus = 0;
    for (int seat = 0; seat < game->seat_count; seat++)
        if (game->seats[seat].kind == SEAT_CPU) cpus |= SEAT(seat);
    return cpus;
}

bool game_is_cpu(const struct game *game, int seat) {
    return game->seats[seat].kind == SEAT_CPU || game->latest.resigned & SEAT(seat);
}

bool game_has_people(const struct game *game) {
    for (int seat = 0; seat < game->seat_count; seat++)
        if (!game_is_cpu(game, seat)) return true;
    return false;
}

bool game_awaits_cpu(const struct game *game) {
    return game->latest.status == STATUS_PLAYING && !game->is_frozen &&
           game_is_cpu(game, game->latest.turn);
}

bool game_awaits_auto(const struct game *game) {
    const struct match *latest = &game->latest;
    return latest->status == STATUS_PLAYING && !game->is_frozen &&
           game->seats[latest->turn].is_auto && !game_is_cpu(game, latest->turn) &&
           match_is_openly_forced(latest);
}

bool game_awaits_server(const struct game *game) {
    return game_awaits_cpu(game) || game_awaits_auto(game);
}

int64_t game_due_at(const struct game *game) {
    if (game->latest.status == STATUS_WAITING) return game_expires_at(game);
    return game_awaits_server(game) ? game->clocks.at : game->clocks.deadline;
}

/* Options that cannot be read might have been ones that hide the hands. */
bool game_has_secrets(const struct game *game) {
    return game->latest.status != STATUS_FINISHED && game_had_secrets(game);
}

bool game_had_secrets(const struct game *game) {
    return game->refused_options.size ? game->latest.ruleset->secrets != NULL
                                      : match_has_secrets(&game->latest);
}

bool game_is_for_stakes(const struct game *game) {
    return game->is_rated || *game->fixture.contest;
}

bool game_require_no_stakes(const struct game *game, struct error *error) {
    return !game_is_for_stakes(game) || game->latest.status == STATUS_FINISHED ||
           fail(error, ERROR_GAME_IN_PROGRESS,
                "This game %s, so it has no analysis, review, forks or record until it is over.",
                game->is_rated ? "is rated" : "is part of a contest");
}

bool game_require_copyable(const struct game *game, struct error *error) {
    return game_require_no_stakes(game, error) && game_require_started(game, error) &&
           (!game_has_secrets(game) ||
            fail(error, ERROR_GAME_IN_PROGRESS,
                 "That would show the hidden hands. Ask again when the game is over."));
}

bool game_require_started(const struct game *game, struct error *error) {
    return game->latest.status != STATUS_WAITING ||
           fail(error, ERROR_WAITING_FOR_PLAYERS,
                "The game starts when its open seats have been claimed. To wait "
                "for that, GET its /state?after=-1.");
}

bool game_require_unfrozen(const struct game *game, struct error *error) {
    return !game->is_frozen ||
           fail(error, ERROR_GAME_OVER,
                "This version no longer allows this game's set-up or its latest state.%s",
                game_has_secrets(game) || game->refused_options.size || game->latest.seq == NO_STATE
                    ? " Start another game."
                    : " Fork an earlier one, with \"seats\" if a CPU's level is gone.");
}

bool game_require_playable(const struct game *game, struct error *error) {
    if (game->latest.status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER, "The game is over. Start another, or fork this one.");
    return game_require_unfrozen(game, error) && game_require_started(game, error);
}
