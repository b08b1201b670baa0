/* Committing a change: adding what is derived from it and who must hear of it, and keeping the
 * cache in step. */
#include "service/game/change.h"

#include "base/memory.h"
#include "service/game/cache.h"
#include "service/game/derived.h"
#include "service/game/result.h"

#include <string.h>

void change_tell_parties(struct append *append, const struct game *game) {
    struct parties parties = derived_parties(game);
    for (int i = 0; i < parties.count; i++)
        append_topic(append, topic_of_feed(parties.list[i].account, game->id));
}

/* The cache is given the change's own games, and forgets whatever else its plan named. */
static void appended(struct append *append) {
    struct change *change = OWNER_OF(append, struct change, append);
    for (int i = 0; i < change->planned_topics; i++) cache_forget(append->topics[i]);
    for (const struct game_change *part = change->games; part; part = part->next)
        if (append->outcome == OUTCOME_STORED && !part->is_dropped)
            cache_put(&part->game, part->cache_version);
        else
            cache_forget(topic_of_game(part->game.id));
    change->done(change);
}

/* Most changes are moves, which leave a game in the same lists, and concern only the accounts whose
 * turn they end and begin. */
static bool is_only_a_move(const struct game_change *part) {
    return !part->has_new_seating && part->game.latest.status == STATUS_PLAYING;
}

/* The head of a stored game settles any race for it, so it goes before the game's other rows. */
static void add_rows(struct append *append, struct game_change *part) {
    struct game *game = &part->game;
    game->version++;
    struct head head = derived_head(game);
    if (!part->is_dropped)
        (part->is_new ? append_new_head : append_head)(append, game->number, &head);
    append_merge(append, &part->append);
    if (*game->pairing && part->has_new_seating) append_lock(append, game->pairing);
    if (part->is_dropped || is_only_a_move(part)) return;
    if (!part->is_new) append_listing(append, game->number, &head);
    derived_append_parties(append, game);
    if (game->latest.status == STATUS_FINISHED) derived_append_ending(append, game);
    if (result_is_due(game)) result_append(append, game);
}

/* The game's own topic is first, so that another node forgets the game before a feed reads it. */
static void add_topics(struct append *append, const struct game_change *part) {
    const struct game *game = &part->game;
    const char *awaits = derived_head(game).awaits;
    append_topic(append, topic_of_game(game->id));
    if (*part->departed) append_topic(append, topic_of_feed(part->departed, game->id));
    if (!is_only_a_move(part))
        change_tell_parties(append, game);
    else if (awaits && strcmp(awaits, part->departed) != 0)
        append_topic(append, topic_of_feed(awaits, game->id));
}

void change_commit(struct change *change, void (*done)(struct change *), struct error *error) {
    struct append *append = &change->append;
    for (struct game_change *part = change->games; part; part = part->next) add_rows(append, part);
    change->planned_topics = append->topic_count;
    for (struct game_change *part = change->games; part; part = part->next) {
        add_topics(append, part);
        part->cache_version = cache_version(part->game.id);
    }
    change->done = done;
    append->done = appended;
    append->error = error;
    store_append(append);
}
