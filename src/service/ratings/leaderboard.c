/* Showing ratings. */
#include "service/ratings/ratings.h"

#include "base/member.h"
#include "base/name.h"
#include "service/ratings/skill.h"

#include <stdio.h>
#include <string.h>

enum { CURSOR_SIZE = 24 + ID_SIZE };

static json_t *rating_json(struct rating rating) {
    return json_pack("{s:i, s:f, s:f, s:i, s:i, s:b}", "rating", skill_points(rating), "mu",
                     rating.mu, "sigma", rating.sigma, "games", rating.games, "wins", rating.wins,
                     "provisional", rating.games < PROVISIONAL_GAMES);
}

static void add_pool(void *ratings, const struct rating_row *row) {
    json_object_set_new(ratings, row->pool, rating_json(row->rating));
}

json_t *ratings_of_player(const char *id, struct error *error) {
    json_t *ratings = json_object();
    if (store_read_ratings(id, add_pool, ratings, error)) return ratings;
    json_decref(ratings);
    return NULL;
}

struct page_of_players {
    json_t *players;
    int room;
    char last[CURSOR_SIZE];
    bool has_more;
};

static void add_player(void *context, const struct rating_row *row) {
    struct page_of_players *page = context;
    page->has_more = !page->room--;
    if (page->has_more) return;
    char name[NAME_SIZE];
    COPY_STRING(name, row->name);
    name_clean(name);
    json_t *player =
        json_pack("{s:s, s:s, s:b}", "id", row->place.player, "name", name, "bot", row->is_bot);
    json_object_update_new(player, rating_json(row->rating));
    json_array_append_new(page->players, player);
    snprintf(page->last, sizeof page->last, "%lld.%s", (long long)row->place.ordinal,
             row->place.player);
}

static bool read_cursor(const char *cursor, struct rating_place *place, struct error *error) {
    char text[CURSOR_SIZE], *player = text;
    long long ordinal = INT64_MAX;
    COPY_STRING(text, cursor);
    strsep(&player, ".");
    if (cursor && !(player && secret_could_be_id(player) &&
                    text_to_number(text, INT64_MIN, INT64_MAX, &ordinal)))
        return invalid(error, "\"cursor\" must be the \"next\" of an earlier page.");
    place->ordinal = ordinal;
    COPY_STRING(place->player, player);
    return true;
}

json_t *ratings_page(const char *pool, enum player_kind kind, const char *cursor, int limit,
                     struct error *error) {
    struct page_of_players page = {json_array(), .room = limit};
    struct rating_place after;
    if (read_cursor(cursor, &after, error) &&
        store_list_best(pool, kind, &after, limit + 1, add_player, &page, error))
        return json_pack("{s:o, s:s?}", "players", page.players, "next",
                         page.has_more ? page.last : NULL);
    json_decref(page.players);
    return NULL;
}
