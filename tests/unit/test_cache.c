/* The cache never keeps a game that is older than one that it has heard of. */
#include "table.h"

#include "service/game/cache.h"

#include <stdio.h>

enum { NOT_KEPT = -2 };

static struct game game_at(const char *id, int seq) {
    struct game game = {.latest.seq = seq};
    COPY_STRING(game.id, id);
    return game;
}

static void put(const char *id, int seq, uint64_t version) {
    struct game game = game_at(id, seq);
    cache_put(&game, version);
}

static int kept_seq(const char *id) {
    struct game game = {0};
    return cache_get(id, &game) ? game.latest.seq : NOT_KEPT;
}

TEST(a_read_that_a_commit_overtook_is_not_kept) {
    uint64_t version = cache_version("read");
    struct game read = game_at("read", 1);
    put("read", 2, version);
    cache_offer(&read, version);
    assert_int_equal(kept_seq("read"), 2);
    version = cache_version("read");
    cache_forget(topic_of_game("read"));
    cache_offer(&read, version);
    assert_int_equal(kept_seq("read"), NOT_KEPT);
    cache_offer(&read, cache_version("read"));
    assert_int_equal(kept_seq("read"), 1);
}

TEST(a_commit_that_another_node_may_have_overtaken_is_not_kept) {
    for (int forgets_all = 0; forgets_all < 2; forgets_all++) {
        put("shared", 1, cache_version("shared"));
        assert_int_equal(kept_seq("shared"), 1);
        uint64_t version = cache_version("shared");
        cache_forget(forgets_all ? topic_of_all() : topic_of_game("shared"));
        put("shared", 2, version);
        assert_int_equal(kept_seq("shared"), NOT_KEPT);
    }
}

/* So many that some are sure to share a set. */
TEST(games_committed_together_are_all_kept) {
    enum { GAMES = 200 };
    char ids[GAMES][ID_SIZE];
    uint64_t versions[GAMES];
    for (int i = 0; i < GAMES; i++) {
        snprintf(ids[i], ID_SIZE, "together-%d", i);
        versions[i] = cache_version(ids[i]);
    }
    for (int i = 0; i < GAMES; i++) put(ids[i], i, versions[i]);
    for (int i = 0; i < GAMES; i++) assert_int_equal(kept_seq(ids[i]), i);
}
