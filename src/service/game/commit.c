/* Committing a change: adding what is derived from it and who must hear of it, and keeping the
 * cache in step. */
#include "service/game/change.h"

#include "base/memory.h"
#include "service/game/cache.h"
#include "service/game/derived.h"
#include "service/game/result.h"

#include <string.h>

static void tell(struct change *change, const char *token_hash, const char *id) {
    char topic[TOPIC_SIZE];
    append_topic(&change->append, topic_of_feed(token_hash, id, topic));
}

void change_tell_parties(struct change *change, const struct game *game) {
    struct parties parties = derived_parties(game);
    for (int i = 0; i < parties.count; i++) tell(change, parties.list[i].token_hash, game->id);
}

static void appended(struct append *append) {
    struct change *change = OWNER_OF(append, struct change, append);
    if (*change->also) cache_forget(change->also);
    for (const struct change *part = change; part; part = part->next_game) {
        if (!part->game.number) continue;
        if (append->outcome == OUTCOME_STORED && !part->is_cancelled)
            cache_put(&part->game, part->cache_version);
        else
            cache_forget(part->game.id);
    }
    change->done(change);
}

/* Most changes are moves, which leave a game in the same lists, and concern only the tokens whose
 * turn they end and begin. */
static bool is_only_a_move(const struct change *change) {
    return !change->has_new_seating && change->game.latest.status == STATUS_PLAYING;
}

static void add_derived(struct change *change, const struct head *head) {
    struct append *append = &change->append;
    int64_t game = change->game.number;
    (change->is_new ? append_new_head : append_head)(append, game, head);
    if (is_only_a_move(change)) return;
    struct parties parties = derived_parties(&change->game);
    if (!change->is_new) append_listing(append, game, head);
    if (!change->is_new && parties.count)
        append_no_parties(append, game); /* CPUs alone have none */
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
    if (result_is_due(game)) result_append(&change->append, game);
    add_topics(change, &head);
    change->cache_version = cache_version(game->id);
}

void change_commit(struct change *change, void (*done)(struct change *), struct error *error) {
    if (change->game.number) complete_game(change);
    for (struct change *added = change->next_game; added; added = added->next_game) {
        complete_game(added);
        append_merge(&change->append, &added->append);
    }
    change->done = done;
    change->append.done = appended;
    change->append.error = error;
    store_append(&change->append);
}
