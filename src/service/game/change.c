#include "service/game/change.h"

#include "base/clock.h"
#include "base/memory.h"
#include "service/game/derived.h"
#include "service/game/seating.h"
#include "service/game/snapshot.h"
#include "service/game/stored_setup.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SECRET_SEED_SIZE = 33 };

/* Numbers in order of creation keep the games being played together at one end of each index. */
int64_t change_next_number(void) {
    static _Atomic int64_t latest;
    int64_t now = clock_now_micros(), last = latest, next;
    do next = now > last ? now : last + 1;
    while (!atomic_compare_exchange_weak(&latest, &last, next));
    return next;
}

static int ledger_length(const struct game *game) {
    const struct ledger *ledger = &game->latest.ruleset->storage->ledger;
    return ledger->member ? ledger->length(&game->latest.state) : 0;
}

static void add_row(struct game_change *change, bool has_same_ledger) {
    struct game *game = &change->game;
    const struct match *latest = &game->latest;
    change->row.size = 0;
    if (!has_same_ledger) game->ledger_seq = latest->seq;
    snapshot_add_latest(&change->row, game, has_same_ledger ? game->ledger_seq : LEDGER_IN_FULL);
    char action[ACTION_ID_SIZE];
    if (latest->seq) match_last_id(latest, action);
    append_state(&change->append, game->number, latest->seq, latest->seq ? action : NULL,
                 change->row.data);
    if (has_same_ledger) change->row.size = 0;
}

/* The old game shows its rematch for as long as that exists, so it changes too when the rematch is
 * created or dropped. */
static void touch_rematched(struct game_change *change) {
    if (!*change->game.rematch_of) return;
    append_lock(&change->append, change->game.rematch_of);
    append_topic(&change->append, topic_of_game(change->game.rematch_of));
}

void change_open(struct game_change *change) {
    struct game *game = &change->game;
    game->number = change_next_number();
    game->share = change->share;
    game->takes_attendance |= game_is_for_stakes(game);
    SECRET_FILL(game->id);
    if (!*game->seed) secret_fill(game->seed, SECRET_SEED_SIZE);
    if (game_has_open_seat(game)) SECRET_FILL(game->invite);
    struct text setup = {0};
    stored_setup_write(game, &setup);
    append_game(&change->append, game->number, game->id, setup.data,
                text_or_null(game->rematch_of));
    text_free(&setup);
    touch_rematched(change);
    change->is_new = true;
}

static void add_deed(struct game_change *change, struct holder deed) {
    deed.nth = change->game.deeds;
    append_holder(&change->append, change->game.number, &deed);
    seating_apply(&change->game, &deed);
    change->has_new_seating = true;
}

void change_seat(struct game_change *change, struct holder deed) {
    struct game *game = &change->game;
    if (strcmp(deed.deed, FREED) == 0 || strcmp(deed.deed, REMOVED) == 0)
        COPY_STRING(change->departed, deed.account);
    add_deed(change, deed);
    game->clocks.at = clock_now();
    if (game_has_open_seat(game)) return;
    step_begin(game, game->clocks.at);
    add_row(change, false);
}

struct holder change_with_name(struct game_change *change, struct holder deed,
                               const struct seat_name *name) {
    if (!*name->name) return deed;
    append_unless_erased(&change->append, name->source);
    deed.name = name->is_typed ? name->name : "";
    deed.named_by = name->source;
    return deed;
}

void change_create(struct game_change *change, const struct token *creator,
                   const struct seat_name kept[]) {
    const struct game *game = &change->game;
    change_open(change);
    for (int seat = 0; seat < game->seat_count; seat++) {
        struct seat_naming typed = game->seats[seat].naming;
        struct holder deed = {.seat = seat, .deed = NAMED, .account = ""};
        deed = kept ? change_with_name(change, deed, &kept[seat])
                    : deed_with_name(deed, typed.name, &creator->account);
        if (deed.name) add_deed(change, deed);
    }
    change_seat(change, deed_of(TOOK, CREATOR, &creator->account));
}

void change_drop(struct game_change *change) {
    append_drop(&change->append, change->game.number, change->game.version);
    touch_rematched(change);
    change->has_new_seating = change->is_dropped = true;
}

static void keep_made(struct game_change *change) {
    if (change->made_count == CHANGE_STEPS_MAX) return;
    change->made = memory_grow(change->made, change->made_count, sizeof *change->made);
    change->made[change->made_count++] =
        (struct snapshot){change->game.latest, change->game.clocks};
}

void change_step(struct game_change *change, const struct step *step) {
    int length = ledger_length(&change->game);
    if (game_change_is_empty(change))
        COPY_STRING(change->departed, derived_head(&change->game).awaits);
    step_take(&change->game, step, clock_now());
    add_row(change, length && length == ledger_length(&change->game));
    keep_made(change);
}

bool game_change_is_empty(const struct game_change *change) {
    return !change->append.rows;
}

void game_change_free(struct game_change *change) {
    append_free(&change->append);
    free(change->made);
    text_free(&change->row);
    text_free(&change->metadata);
    game_free(&change->game);
    *change = (struct game_change){0};
}

struct game_change *change_add_game(struct change *change) {
    struct game_change *game = memory_new(sizeof *game);
    game->next = change->games;
    return change->games = game;
}

bool change_take_game(struct change *change, struct game_change *part) {
    bool is_empty = game_change_is_empty(part);
    part->next = change->games;
    if (is_empty)
        game_change_free(part);
    else
        *change_add_game(change) = *part;
    return !is_empty;
}

void change_account(struct change *change, struct account *account) {
    COPY_STRING(change->account.id, account->id);
    change->account.version = account->version;
    change->account.is_due = account->is_due;
    append_account(&change->append,
                   &(struct account_row){account->id, text_or_null(account->recovery_hash),
                                         account->version + 1, account->is_banned,
                                         account->is_erased, .is_due = account->is_due});
    if (!account->version++)
        append_token(&change->append, account->id,
                     &(struct token_row){account->id, "", clock_now()});
    append_topic(&change->append, topic_of_account(account->id));
}

bool change_is_empty(const struct change *change) {
    for (const struct game_change *game = change->games; game; game = game->next)
        if (!game_change_is_empty(game)) return false;
    return !change->append.rows;
}

void change_free(struct change *change) {
    for (struct game_change *game; (game = change->games);) {
        change->games = game->next;
        game_change_free(game);
        free(game);
    }
    append_free(&change->append);
    *change = (struct change){0};
}
