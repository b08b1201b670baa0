#include "service/game/cache.h"

#include "base/hash.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SETS = 1024, WAYS = 4 };

/* A game may be in any way of its set, so that two games in play seldom push each other out. Each
 * set has its own lock, so that moves in different games do not wait for each other. */
static struct set {
    pthread_mutex_t lock;
    struct game *ways[WAYS];  /* the most recently used first */
    _Atomic uint64_t version; /* counts the commits, here or elsewhere, to its games */
    uint64_t forgot_at;       /* the version when one of its games last changed unseen */
} sets[SETS];

static void make_locks(void) {
    for (int i = 0; i < SETS; i++) pthread_mutex_init(&sets[i].lock, NULL);
}

static struct set *set_of(const char *id) {
    return &sets[hash_string(id) % SETS];
}

static struct set *lock(struct set *set) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_locks);
    pthread_mutex_lock(&set->lock);
    return set;
}

/* The way that has this game, or WAYS. */
static int find(const struct set *set, const char *id) {
    int way = 0;
    while (way < WAYS && !(set->ways[way] && strcmp(set->ways[way]->id, id) == 0)) way++;
    return way;
}

static struct game *move_to_front(struct set *set, int way) {
    struct game *game = set->ways[way] ? set->ways[way] : memory_new(sizeof *game);
    for (; way > 0; way--) set->ways[way] = set->ways[way - 1];
    return set->ways[0] = game;
}

static int first_empty_or_last(const struct set *set) {
    int way = 0;
    while (way < WAYS - 1 && set->ways[way]) way++;
    return way;
}

static void keep(struct set *set, const struct game *game) {
    int way = find(set, game->id);
    if (way == WAYS) way = first_empty_or_last(set);
    game_copy(move_to_front(set, way), game);
}

/* NULL for all of the set's games. */
static void drop(struct set *set, const char *id) {
    for (struct game **way = set->ways; way < set->ways + WAYS; way++) {
        if (!*way || (id && strcmp((*way)->id, id) != 0)) continue;
        game_free(*way);
        free(*way);
        *way = NULL;
    }
}

bool cache_get(const char *id, struct game *game) {
    struct set *set = lock(set_of(id));
    int way = find(set, id);
    bool is_known = way < WAYS;
    if (is_known) game_copy(game, move_to_front(set, way));
    pthread_mutex_unlock(&set->lock);
    return is_known;
}

uint64_t cache_version(const char *id) {
    return set_of(id)->version;
}

void cache_offer(const struct game *game, uint64_t version) {
    struct set *set = lock(set_of(game->id));
    if (set->version == version) keep(set, game);
    pthread_mutex_unlock(&set->lock);
}

/* This node's commits are put in order, so the game can be out of date only if something in its set
 * has been forgotten since that version. */
void cache_put(const struct game *game, uint64_t version) {
    struct set *set = lock(set_of(game->id));
    set->version++;
    if (set->forgot_at <= version)
        keep(set, game);
    else
        drop(set, game->id);
    pthread_mutex_unlock(&set->lock);
}

static void forget(struct set *set, const char *id) {
    drop(lock(set), id);
    set->forgot_at = ++set->version;
    pthread_mutex_unlock(&set->lock);
}

void cache_forget(struct topic topic) {
    if (topic.kind == TOPIC_GAME) forget(set_of(topic.game), topic.game);
    lookup_forget(topic);
    for (int i = 0; topic.kind == TOPIC_ALL && i < SETS; i++) forget(&sets[i], NULL);
}
