#include "service/game/change.h"

#include "base/clock.h"
#include "base/memory.h"
#include "service/game/cache.h"
#include "service/game/setup.h"
#include "service/game/snapshot.h"
#include "service/game/stored_setup.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { SECRET_SEED_SIZE = 33 };

/* Numbers in order of creation keep the games being played together at one end of each index. */
static int64_t next_number(void) {
    static _Atomic int64_t latest;
    int64_t now = clock_now_micros(), last = latest, next;
    do next = now > last ? now : last + 1;
    while (!atomic_compare_exchange_weak(&latest, &last, next));
    return next;
}

static int ledger_length(const struct game *game) {
    const struct ledger *ledger = &game->ruleset->ledger;
    return ledger->member ? ledger->length(&game->latest.state) : 0;
}

static void add_row(struct change *change, bool has_same_ledger) {
    struct game *game = &change->game;
    const struct snapshot *latest = &game->latest;
    struct text row = {0};
    if (!has_same_ledger) game->ledger_seq = latest->seq;
    snapshot_add_latest(&row, game, has_same_ledger ? game->ledger_seq : LEDGER_IN_FULL);
    append_state(&change->append, game->number, latest->seq,
                 latest->seq ? latest->last.action : NULL, row.data);
    text_free(&row);
}

static void add_holder(struct change *change, const struct holder *holder) {
    struct game *game = &change->game;
    append_holder(&change->append, game->number, holder);
    change->has_new_holder = true;
    game->latest.at = clock_now();
    if (game_next_open_seat(game) != NOBODY) return;
    step_begin(game, game->latest.at);
    add_row(change, false);
}

void change_create(struct change *change, const struct token *creator) {
    struct game *game = &change->game;
    game->number = next_number();
    game->share = change->share;
    SECRET_FILL(game->id);
    if (!*game->seed) secret_fill(game->seed, SECRET_SEED_SIZE);
    if (game_next_open_seat(game) != NOBODY) SECRET_FILL(game->invite);
    setup_give_to(game, creator->hash);
    struct text setup = {0};
    stored_setup_write(game, &setup);
    append_game(&change->append, game->number, game->id, setup.data);
    text_free(&setup);
    change->is_new = true;
    add_holder(change, &(struct holder){.seat = CREATOR, .token_hash = game->creator});
}

void change_join(struct change *change, int seat, const struct token *token, const char *name) {
    struct seat *taken = &change->game.seats[seat];
    COPY_STRING(taken->holder, token->hash);
    if (name) COPY_STRING(taken->name, name);
    add_holder(change, &(struct holder){game_count_joined(&change->game), seat, taken->holder,
                                        name ? taken->name : NULL});
}

static void keep_made(struct change *change) {
    int count = change->made_count;
    if (count == CHANGE_STEPS_MAX) return;
    bool is_full = (count & (count - 1)) == 0; /* the array doubles */
    if (is_full)
        change->made =
            memory_resize(change->made, (count ? 2 * (size_t)count : 1) * sizeof *change->made);
    change->made[change->made_count++] = change->game.latest;
}

void change_step(struct change *change, const struct step *step) {
    int length = ledger_length(&change->game);
    step_take(&change->game, step, clock_now());
    add_row(change, length && length == ledger_length(&change->game));
    keep_made(change);
}

bool change_is_empty(const struct change *change) {
    return !change->append.rows;
}

static void appended(struct append *append) {
    struct change *change = OWNER_OF(append, struct change, append);
    if (append->outcome == OUTCOME_STORED)
        cache_put(&change->game, change->cache_version);
    else
        cache_forget(change->game.id);
    change->done(change);
}

static void add_head(struct change *change) {
    const struct game *game = &change->game;
    struct head head = {.ruleset = game->ruleset->name,
                        .status = status_names[game->latest.status],
                        .is_private = game->is_private,
                        .seq = game->latest.seq,
                        .updated_at = game->latest.at,
                        .due_at = game_due_at(game)};
    bool has_new_status = change->has_new_holder || game->latest.status == STATUS_FINISHED;
    if (change->is_new)
        append_new_head(&change->append, game->number, &head);
    else
        append_head(&change->append, game->number, &head, has_new_status);
}

void change_commit(struct change *change, void (*done)(struct change *), struct error *error) {
    add_head(change);
    append_topic(&change->append, change->game.id);
    change->done = done;
    change->cache_version = cache_version(change->game.id);
    change->append.done = appended;
    change->append.error = error;
    store_append(&change->append);
}

void change_free(struct change *change) {
    append_free(&change->append);
    free(change->made);
    game_free(&change->game);
    *change = (struct change){0};
}
