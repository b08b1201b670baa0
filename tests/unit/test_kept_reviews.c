/* Which reviews are kept, and for how long. */
#include "table.h"

#include "service/play/kept_reviews.h"

#include <stdio.h>
#include <string.h>

static struct game finished(const char *name, int number) {
    struct game game = {.latest.status = STATUS_FINISHED, .clocks.at = 1};
    snprintf(game.id, sizeof game.id, "%s%d", name, number);
    return game;
}

static void offer(struct game game, size_t size) {
    struct text review = {0};
    char *bytes = memset(text_make_room(&review, size), ' ', size);
    text_end_at(&review, bytes + size);
    kept_reviews_offer(&game, &review);
    text_free(&review);
}

static size_t kept_size(struct game game) {
    struct text review = {0};
    size_t size = kept_reviews_get(&game, &review) ? review.size : 0;
    text_free(&review);
    return size;
}

TEST(a_review_is_kept_only_for_the_ending_that_it_tells) {
    struct game game = finished("ended", 0), again = game, playing = game;
    again.clocks.at++;
    playing.latest.status = STATUS_PLAYING;
    offer(playing, 1);
    offer(game, 2);
    assert_int_equal(kept_size(game), 2);
    assert_int_equal(kept_size(again), 0);
    assert_int_equal(kept_size(playing), 0);
}

static void check_bound(const char *name, int room, size_t size) {
    for (int i = 0; i < room; i++) offer(finished(name, i), size);
    assert_int_equal(kept_size(finished(name, 0)), size);
    offer(finished(name, room), size);
    for (int i = 0; i <= room; i++)
        assert_int_equal(kept_size(finished(name, i)), i == 1 ? 0 : size);
}

TEST(the_longest_unread_makes_way_at_either_bound) {
    check_bound("small", KEPT_REVIEWS_MAX, 1);
    check_bound("large", 16, KEPT_REVIEW_BYTES_MAX / 16);
}
