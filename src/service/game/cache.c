#include "service/game/cache.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { SLOTS = 4096 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct slot {
    struct game *game;
    atomic_uint version;
} slots[SLOTS];

static struct slot *slot_of(const char *id) {
    return &slots[secret_scatter(id) % SLOTS];
}

bool cache_get(const char *id, struct game *game) {
    struct slot *slot = slot_of(id);
    pthread_mutex_lock(&lock);
    bool is_there = slot->game && strcmp(slot->game->id, id) == 0;
    if (is_there) game_copy(game, slot->game);
    pthread_mutex_unlock(&lock);
    return is_there;
}

unsigned cache_version(const char *id) {
    return slot_of(id)->version;
}

static void fill(struct slot *slot, const struct game *game) {
    if (!slot->game) slot->game = memory_new(sizeof *slot->game);
    game_copy(slot->game, game);
}

static void empty(struct slot *slot) {
    if (slot->game) slot->game->id[0] = '\0';
    slot->version++;
}

void cache_offer(const struct game *game, unsigned version) {
    struct slot *slot = slot_of(game->id);
    pthread_mutex_lock(&lock);
    if (slot->version == version) fill(slot, game);
    pthread_mutex_unlock(&lock);
}

void cache_put(const struct game *game, unsigned version) {
    struct slot *slot = slot_of(game->id);
    pthread_mutex_lock(&lock);
    bool is_latest = slot->version == version;
    empty(slot);
    if (is_latest) fill(slot, game);
    pthread_mutex_unlock(&lock);
}

void cache_forget(const char *id) {
    pthread_mutex_lock(&lock);
    if (id) empty(slot_of(id));
    for (int i = 0; !id && i < SLOTS; i++) empty(&slots[i]);
    pthread_mutex_unlock(&lock);
}
