/* A feed's limit. What it tells is tested through the server, in tests/api/feed.test.js. */
#include "table.h"

#include "service/accounts/feed.h"
#include "store/limit.h"

#include <stdio.h>

enum { WAITING_MAX = 1024 };

static void note_games(struct feed *feed, int count) {
    for (int i = 0; i < count; i++) {
        char id[ID_SIZE];
        snprintf(id, sizeof id, "g%021d", i);
        feed_note(feed, id);
    }
}

/* There is no store, so a feed that is on track fails by asking it for a game. */
static bool is_on_track(struct feed *feed) {
    const char *event;
    struct text data = {0};
    store_limit_reads(READ_NOTHING);
    assert_false(
        feed_read(feed, &(struct token){.account.id = "hash"}, &event, &data, &(struct error){0}));
    feed_free(feed);
    return store_refused_read();
}

TEST(a_game_waits_once_however_often_it_has_news) {
    struct feed *feed = feed_new();
    note_games(feed, WAITING_MAX);
    note_games(feed, WAITING_MAX);
    assert_true(is_on_track(feed));
}

TEST(a_feed_loses_track_of_too_many_games) {
    struct feed *feed = feed_new();
    note_games(feed, WAITING_MAX + 1);
    assert_false(is_on_track(feed));
}

TEST(a_feed_loses_track_when_anything_may_have_changed) {
    struct feed *feed = feed_new();
    note_games(feed, WAITING_MAX - 1);
    feed_note(feed, NULL);
    assert_false(is_on_track(feed));
}
