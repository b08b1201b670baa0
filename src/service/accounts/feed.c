#include "service/accounts/feed.h"

#include "base/hash.h"
#include "base/memory.h"
#include "service/game/load.h"
#include "service/game/seating.h"
#include "service/tables/challenge.h"
#include "service/tables/list.h"
#include "service/tables/summary.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { WAITING_MAX = 1024, REMEMBERED = 64 };

struct feed {
    pthread_mutex_t lock; /* of the next two */
    struct text waiting;  /* ids, oldest first, in ID_SIZE bytes each */
    bool has_lost_track;

    char current[ID_SIZE]; /* taken from those, and not yet told */
    int64_t before;        /* where the list of unfinished games goes on, or 0 after its end */

    /* Hashes of the games that were told of lately, and of the last news of each. */
    struct told {
        uint64_t game, news;
    } told[REMEMBERED];
    unsigned games_told;
};

struct feed *feed_new(void) {
    struct feed *feed = memory_new(sizeof *feed);
    pthread_mutex_init(&feed->lock, NULL);
    feed->before = INT64_MAX;
    return feed;
}

void feed_free(void *state) {
    struct feed *feed = state;
    pthread_mutex_destroy(&feed->lock);
    text_free(&feed->waiting);
    free(feed);
}

void feed_note(struct feed *feed, const char *id) {
    if (id && !secret_could_be_id(id)) return;
    struct text *waiting = &feed->waiting;
    pthread_mutex_lock(&feed->lock);
    bool is_new = id && !(waiting->size && memmem(waiting->data, waiting->size, id, ID_SIZE));
    if (!id || (is_new && waiting->size == (size_t)WAITING_MAX * ID_SIZE))
        feed->has_lost_track = true;
    else if (is_new)
        text_add_bytes(waiting, id, ID_SIZE);
    pthread_mutex_unlock(&feed->lock);
}

/* It is taken out before its game is read, so that any later news puts it back. */
static bool take_next(struct feed *feed, struct error *error) {
    struct text *waiting = &feed->waiting;
    pthread_mutex_lock(&feed->lock);
    bool has_lost_track = feed->has_lost_track;
    if (!*feed->current && waiting->size) {
        COPY_STRING(feed->current, waiting->data);
        waiting->size -= ID_SIZE;
        memmove(waiting->data, waiting->data + ID_SIZE, waiting->size);
    }
    pthread_mutex_unlock(&feed->lock);
    return !has_lost_track || fail(error, ERROR_UNAVAILABLE, "The feed has lost track.");
}

static bool has_room_for_list(struct feed *feed) {
    pthread_mutex_lock(&feed->lock);
    bool has_room = feed->waiting.size < (size_t)WAITING_MAX / 2 * ID_SIZE;
    pthread_mutex_unlock(&feed->lock);
    return has_room;
}

static bool list_more(struct feed *feed, const struct token *token, struct error *error) {
    if (!feed->before || !has_room_for_list(feed)) return true;
    struct found found;
    if (!list_find_unfinished(token->account.id, feed->before, &found, error)) return false;
    for (int i = 0; i < found.count; i++) feed_note(feed, found.games[i].id);
    feed->before = found.next;
    return true;
}

/* A game may be read with news whose announcement is still to come, and would then be told twice. A
 * bot must not act on it twice. */
static bool is_repeat(struct feed *feed, uint64_t news) {
    struct told now = {hash_string(feed->current), news};
    int place = 0;
    while (place < REMEMBERED && feed->told[place].game != now.game) place++;
    bool is_same = place < REMEMBERED && feed->told[place].news == now.news;
    feed->told[place < REMEMBERED ? (unsigned)place : feed->games_told++ % REMEMBERED] = now;
    return is_same;
}

/* It leaves out names and who is online, which are no news of the game. */
static uint64_t news_of(const struct game *game) {
    int64_t parts[] = {game->version, game_deadline(game), (int64_t)hash_string(game->rematch)};
    return hash_bytes(parts, sizeof parts);
}

static bool add_gone(const char *id, struct text *data, struct error *error) {
    json_t *gone = json_pack("{s:s}", "id", id);
    bool is_read = challenge_add_why(gone, id, error);
    text_add_json(data, gone);
    return is_read;
}

/* The store may list a seat that the cache has yet to hear of, so the game is checked against the
 * store before it is called `gone`. A damaged game has no event. */
static bool describe(struct feed *feed, const struct token *token, const char **event,
                     struct text *data, struct error *error) {
    struct game game = {0};
    struct error fault = {0};
    bool is_loaded =
        game_load_cached(&game, feed->current, &fault) &&
        (seating_is_party(&game, token) || game_refresh(&game, &(bool){false}, &fault));
    if (is_loaded && seating_is_party(&game, token)) {
        if (summary_write((struct view){&game, .token = token}, &(struct json_writer){.out = data},
                          &fault) &&
            !is_repeat(feed, news_of(&game)))
            *event = "game";
    } else if (is_loaded || fault.code == ERROR_NOT_FOUND) {
        if (add_gone(feed->current, data, &fault) && !is_repeat(feed, 0)) *event = "gone";
    }
    game_free(&game);
    if (fault.code == ERROR_UNAVAILABLE) *error = fault;
    return fault.code != ERROR_UNAVAILABLE;
}

bool feed_read(struct feed *feed, const struct token *token, const char **event, struct text *data,
               struct error *error) {
    for (*event = NULL; !*event; *feed->current = '\0') {
        if (!list_more(feed, token, error) || !take_next(feed, error)) return false;
        if (!*feed->current) break;
        data->size = 0;
        if (!describe(feed, token, event, data, error)) return false;
    }
    return true;
}
