#include "service/game/seeds.h"

#include "base/member.h"
#include "store/store.h"

/* A game's `reseeds` holds an array of these, in order. */
struct reseed {
    int seq;
    char seed[HASH_SIZE];
};

static int count_reseeds(const struct game *game) {
    return (int)(game->reseeds.size / sizeof(struct reseed));
}

static const struct reseed *reseed_of(const struct game *game, int nth) {
    return (const struct reseed *)game->reseeds.data + nth;
}

static void add_reseed(void *reseeds, int seq, const char *seed) {
    struct reseed reseed = {.seq = seq};
    COPY_STRING(reseed.seed, seed);
    text_add_bytes(reseeds, (const char *)&reseed, sizeof reseed);
}

bool seeds_load(struct game *game, struct error *error) {
    return store_read_reseeds(game->number, add_reseed, &game->reseeds, error);
}

const char *seeds_for_state(const struct game *game, int seq) {
    for (int nth = count_reseeds(game) - 1; nth >= 0; nth--)
        if (reseed_of(game, nth)->seq <= seq) return reseed_of(game, nth)->seed;
    return game->seed;
}

bool seeds_may_have_shown_hands(const struct game *game) {
    return count_reseeds(game) && reseed_of(game, count_reseeds(game) - 1)->seq > 0 &&
           match_has_secrets(&game->latest);
}

static json_t *seed_json(const struct game *game, const char *seed) {
    char hash[HASH_SIZE];
    bool is_shown = game->seed_is_public || game->latest.status == STATUS_FINISHED;
    return json_pack("{s:s, s:s?}", "commitment", secret_hash(seed, hash), "seed",
                     is_shown ? seed : NULL);
}

json_t *seeds_json(const struct game *game) {
    json_t *json = seed_json(game, game->seed), *reseeds = json_array();
    for (int nth = 0; nth < count_reseeds(game); nth++) {
        json_t *reseed = seed_json(game, reseed_of(game, nth)->seed);
        member_put(reseed, "seq", json_integer(reseed_of(game, nth)->seq));
        json_array_append_new(reseeds, reseed);
    }
    member_put(json, "seeded_from", json_integer(game->seeded_from));
    member_put(json, "reseeds", reseeds);
    return json;
}
