#include "service/game/change.h"

#include "base/clock.h"
#include "base/memory.h"
#include "service/game/cache.h"
#include "service/game/history.h"
#include "service/game/setup.h"
#include "service/work/turns.h"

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

static struct new_state *keep_state(struct change *change, const struct text *before) {
    struct append *append = &change->append;
    int count = append->state_count++;
    bool is_full = (count & (count - 1)) == 0; /* the array doubles */
    if (is_full)
        append->states =
            memory_resize(append->states, (count ? 2 * (size_t)count : 1) * sizeof *append->states);
    struct new_state *state = &append->states[count];
    *state = (struct new_state){.seq = change->game.seq};
    history_make_row(&change->game, before, &state->snapshot);
    return state;
}

static void begin_if_seated(struct change *change) {
    change->game.at = clock_now();
    if (game_next_open_seat(&change->game) != NOBODY) return;
    step_begin(&change->game, change->game.at);
    keep_state(change, &(struct text){0});
}

void change_create(struct change *change, const struct token *creator) {
    struct game *game = &change->game;
    game->number = next_number();
    SECRET_FILL(game->id);
    if (!*game->seed) secret_fill(game->seed, SECRET_SEED_SIZE);
    if (game_next_open_seat(game) != NOBODY) SECRET_FILL(game->invite);
    setup_give_to(game, creator->hash);
    change->append.holder = (struct holder){.seat = CREATOR, .token_hash = game->creator};
    begin_if_seated(change);
    setup_encode(game, &change->setup);
    change->append.setup = change->setup.data;
}

void change_join(struct change *change, int seat, const struct token *token, const char *name) {
    struct seat *seats = change->game.seats;
    COPY_STRING(seats[seat].holder, token->hash);
    if (name) COPY_STRING(seats[seat].name, name);
    int joined = game_count_joined(&change->game);
    change->append.holder =
        (struct holder){joined, seat, seats[seat].holder, name ? seats[seat].name : NULL};
    begin_if_seated(change);
}

void change_step(struct change *change, const struct step *step) {
    struct text before = change->game.snapshot;
    change->game.snapshot = (struct text){0};
    step_take(&change->game, step, clock_now());
    step_id(&change->game, step, keep_state(change, &before)->action);
    text_free(&before);
}

bool change_is_empty(const struct change *change) {
    return !change->append.state_count && !change->append.holder.token_hash;
}

static void appended(struct append *append) {
    struct change *change = OWNER_OF(append, struct change, append);
    if (append->outcome == OUTCOME_STORED) {
        cache_put(&change->game, change->cache_version);
        if (game_awaits_cpu(&change->game)) turns_start(change->game.id);
    } else {
        cache_forget(change->game.id);
    }
    change->done(change);
}

void change_commit(struct change *change, void (*done)(struct change *), struct error *error) {
    const struct game *game = &change->game;
    change->done = done;
    change->cache_version = cache_version(game->id);
    change->append.game = game->number;
    change->append.id = game->id;
    change->append.head = (struct head){.ruleset = game->ruleset->name,
                                        .status = status_names[game->status],
                                        .is_private = game->is_private,
                                        .seq = game->seq,
                                        .updated_at = game->at,
                                        .due_at = game_due_at(game)};
    change->append.changes_status =
        game->status == STATUS_FINISHED || change->append.holder.token_hash;
    change->append.done = appended;
    change->append.error = error;
    store_append(&change->append);
}

void change_free(struct change *change) {
    for (int i = 0; i < change->append.state_count; i++)
        text_free(&change->append.states[i].snapshot);
    free(change->append.states);
    text_free(&change->setup);
    game_free(&change->game);
    *change = (struct change){0};
}
