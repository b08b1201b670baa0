#include "service/game/change.h"

#include "base/clock.h"
#include "base/memory.h"
#include "service/game/cache.h"
#include "service/game/derived.h"
#include "service/game/seating.h"
#include "service/game/snapshot.h"
#include "service/game/stored_setup.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* A game's rematch is the one that names it, so it has one for as long as that one exists. */
static void touch_rematched(struct change *change) {
    if (!*change->game.rematch_of) return;
    append_lock(&change->append, change->game.rematch_of);
    change_also(change, change->game.rematch_of);
}

void change_open(struct change *change) {
    struct game *game = &change->game;
    game->number = next_number();
    game->share = change->share;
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

void change_seat(struct change *change, struct holder deed) {
    struct game *game = &change->game;
    deed.nth = game->deeds;
    append_holder(&change->append, game->number, &deed);
    if (strcmp(deed.deed, FREED) == 0 || strcmp(deed.deed, REMOVED) == 0)
        COPY_STRING(change->departed, deed.token_hash);
    if (!deed.player_id) game->players_as_of = 0; /* it may have registered since it was asked */
    seating_apply(game, &deed);
    change->has_new_seating = true;
    game->latest.at = clock_now();
    if (game_has_open_seat(game)) return;
    step_begin(game, game->latest.at);
    add_row(change, false);
}

void change_create(struct change *change, const struct token *creator) {
    change_open(change);
    change_seat(change, deed_of_token(TOOK, CREATOR, creator));
}

/* It first takes the key of the table's next deed, so that nobody can sit down unnoticed. */
void change_cancel(struct change *change) {
    const struct game *game = &change->game;
    append_holder(&change->append, game->number,
                  &(struct holder){game->deeds, CREATOR, FREED, .token_hash = ""});
    append_cancellation(&change->append, game->number);
    touch_rematched(change);
    change->has_new_seating = change->is_cancelled = true;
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
    if (change_is_empty(change)) COPY_STRING(change->departed, derived_head(&change->game).awaits);
    step_take(&change->game, step, clock_now());
    add_row(change, length && length == ledger_length(&change->game));
    keep_made(change);
}

void change_also(struct change *change, const char *topic) {
    COPY_STRING(change->also, topic);
    append_topic(&change->append, topic);
}

static void tell(struct change *change, const char *token_hash, const char *id) {
    char topic[TOPIC_SIZE];
    snprintf(topic, sizeof topic, "%s:%s", token_hash, id);
    append_topic(&change->append, topic);
}

void change_tell_parties(struct change *change, const struct game *game) {
    struct parties parties = derived_parties(game);
    for (int i = 0; i < parties.count; i++) tell(change, parties.list[i].token_hash, game->id);
}

bool change_is_empty(const struct change *change) {
    return !change->append.rows;
}

static void appended(struct append *append) {
    struct change *change = OWNER_OF(append, struct change, append);
    if (*change->also) cache_forget(change->also);
    if (append->outcome == OUTCOME_STORED && change->game.number && !change->is_cancelled)
        cache_put(&change->game, change->cache_version);
    else
        cache_forget(change->game.id);
    change->done(change);
}

/* Most changes are moves, which leave a game in the same lists, and concern only
 * the tokens whose turn they end and begin. */
static bool is_only_a_move(const struct change *change) {
    return !change->has_new_seating && change->game.latest.status == STATUS_PLAYING;
}

static void add_derived(struct change *change, const struct head *head) {
    struct append *append = &change->append;
    int64_t game = change->game.number;
    (change->is_new ? append_new_head : append_head)(append, game, head);
    if (is_only_a_move(change)) return;
    if (!change->is_new) {
        append_listing(append, game, head);
        append_no_parties(append, game);
    }
    struct parties parties = derived_parties(&change->game);
    for (int i = 0; i < parties.count; i++) append_party(append, game, &parties.list[i]);
}

/* The game's own topic is first, so that another node forgets the game before a feed reads it. */
static void add_topics(struct change *change, const struct head *head) {
    const struct game *game = &change->game;
    append_topic(&change->append, game->id);
    if (*change->departed) tell(change, change->departed, game->id);
    if (!is_only_a_move(change))
        change_tell_parties(change, game);
    else if (head->awaits && strcmp(head->awaits, change->departed) != 0)
        tell(change, head->awaits, game->id);
}

static void complete_game(struct change *change) {
    const struct game *game = &change->game;
    struct head head = derived_head(game);
    if (*game->pairing && change->has_new_seating) append_lock(&change->append, game->pairing);
    if (!change->is_cancelled) add_derived(change, &head);
    add_topics(change, &head);
    change->cache_version = cache_version(game->id);
}

void change_commit(struct change *change, void (*done)(struct change *), struct error *error) {
    if (change->game.number) complete_game(change);
    change->done = done;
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
