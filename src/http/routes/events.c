/* Server-sent events: a game's states, and an account's feed. */
#include "http/routes/handlers.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "http/input.h"
#include "http/routes/format.h"
#include "http/stream.h"
#include "service/accounts/feed.h"
#include "service/game/load.h"
#include "service/game/seating.h"
#include "service/tables/challenge.h"
#include "service/tables/summary.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { STATES_AT_ONCE = 8 };

/* How far the client has been told of its game. */
struct told {
    char game[ID_SIZE];
    int seq;
    int64_t deadline; /* once an outage has moved it */

    /* Its seats change with a deed, and with the name or the presence of an account in one. */
    struct seats_told {
        int deeds, news;
        uint64_t hash; /* of what was sent */
    } seats;
    atomic_int seats_news;
    struct seat_watcher {
        struct watcher watcher;
        struct request *request;
    } watchers[SEATS_MAX];
};

static void free_told(void *state) {
    struct told *told = state;
    for (int seat = 0; seat < SEATS_MAX; seat++) watch_stop(&told->watchers[seat].watcher);
    free(told);
}

static void add_event(struct text *out, const char *name, const char *data) {
    text_printf(out, "event: %s\ndata: ", name);
    text_add(out, data);
    text_add(out, "\n\n");
}

static void add_state(void *out, int seq, const char *snapshot) {
    text_printf(out, "event: state\nid: %d\ndata: ", seq);
    text_add(out, snapshot);
    text_add(out, "\n\n");
}

static void note_seat_news(struct watcher *watcher, const struct topic *news) {
    struct request *request = OWNER_OF(watcher, struct seat_watcher, watcher)->request;
    struct told *told = request->state;
    if (news->kind == TOPIC_PRESENCE && *news->game && strcmp(news->game, told->game) != 0) return;
    told->seats_news++;
    request_wake(request);
}

static void watch_seats(struct request *request, struct told *told) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        struct seat_watcher *watcher = &told->watchers[seat];
        const char *account = seat_claimant(&request->target.game.seats[seat]);
        watch_stop(&watcher->watcher);
        watcher->request = request;
        if (*account) watch_start(&watcher->watcher, topic_of_account(account), note_seat_news);
    }
}

static bool add_seats(struct request *request, struct told *told, struct seats_told *seats) {
    struct seats_told now = {request->target.game.deeds, .news = told->seats_news};
    if (now.deeds == seats->deeds && now.news == seats->news) return true;
    if (now.deeds != seats->deeds) watch_seats(request, told);
    json_t *json = summary_seats(request_view(request), &request->error);
    if (!json) return false;
    struct text data = {0};
    text_add_json(&data, json);
    now.hash = hash_bytes(data.data, data.size);
    if (now.hash != seats->hash) add_event(&request->reply.body, "seats", data.data);
    text_free(&data);
    *seats = now;
    return true;
}

/* Catching up on a long game is slow work, though it comes in small parts. */
static bool add_states(struct request *request, struct told *told) {
    int behind = request->target.game.latest.seq - told->seq;
    int last = told->seq + (behind < STATES_AT_ONCE ? behind : STATES_AT_ONCE);
    struct format format;
    if (!format_read(request, &format) ||
        (behind > CHANGE_STEPS_MAX && !store_may_read(READ_MUCH, &request->error)) ||
        !worded_each(format.view, format.style, PART_SNAPSHOT, told->seq + 1, last, add_state,
                     &request->reply.body, &request->error))
        return false;
    told->seq = last;
    return true;
}

/* A state is sent only once, but an outage may then move its deadline. */
static void add_deadline(struct request *request, struct told *told) {
    const struct game *game = &request->target.game;
    int64_t deadline = game_deadline(game);
    if (deadline == game->clocks.deadline || deadline == told->deadline) return;
    char time[TIME_SIZE], data[64];
    snprintf(data, sizeof data, "{\"seq\":%d,\"deadline\":\"%s\"}", game->latest.seq,
             clock_format(deadline, time));
    add_event(&request->reply.body, "deadline", data);
    told->deadline = deadline;
}

static bool is_past_the_latest(const struct game *game, int seq) {
    return seq > game->latest.seq && game->latest.status != STATUS_FINISHED;
}

/* A client can be ahead of the game after a restore from a backup. The states that it has seen will
 * then be played differently, so it is refused. */
static bool check_cursor(struct request *request, int seq) {
    struct game *game = &request->target.game;
    if (is_past_the_latest(game, seq) && !game_refresh(game, &(bool){false}, &request->error))
        return false;
    return !is_past_the_latest(game, seq) ||
           fail(&request->error, ERROR_STALE_STATE,
                "The latest state is %d, not %d, as after a restore from a backup. GET the game "
                "again, and follow it from there.",
                game->latest.seq, seq);
}

static bool end(struct request *request, const char *data) {
    add_event(&request->reply.body, "end", data);
    return false;
}

static bool end_as_gone(struct request *request) {
    struct text data = {0};
    json_t *gone = json_object();
    bool is_read = challenge_add_why(gone, request->target.game.id, &request->error);
    text_add_json(&data, gone);
    if (is_read) end(request, data.data);
    text_free(&data);
    return false;
}

/* A game that is dropped ends its streams, as does a private one for whoever loses their seat. */
static bool load_game(struct request *request) {
    struct game *game = &request->target.game;
    bool is_there = game_load_cached(game, game->id, &request->error);
    if (is_there && game_require_readable(game, &request->token, &request->error)) return true;
    if (request->error.code != ERROR_NOT_FOUND) return false;
    return is_there && seating_has_removed(game, &request->token)
               ? end(request, "{\"why\":\"removed\"}")
               : end_as_gone(request);
}

/* Closing without "end" tells the client to come back. */
static bool add_news(struct request *request) {
    const struct game *game = &request->target.game;
    struct told *told = request->state;
    if (loops_are_draining() || !load_game(request) || !check_cursor(request, told->seq))
        return false;
    struct seats_told seats = told->seats; /* which must not move on if a read is refused */
    if (!add_seats(request, told, &seats) ||
        (told->seq < game->latest.seq && !add_states(request, told)))
        return false;
    if (told->seq == game->latest.seq) add_deadline(request, told);
    told->seats = seats;
    return told->seq < game->latest.seq || game->latest.status != STATUS_FINISHED ||
           end(request, "{}");
}

static bool has_last_event_id(const struct request *request) {
    return request->last_event_id && *request->last_event_id;
}

static bool read_cursor(struct request *request, int *seq) {
    const struct game *game = &request->target.game;
    const char *last = request->last_event_id;
    *seq = game->latest.seq == NO_STATE ? NO_STATE : game->latest.seq - 1;
    return input_number(request, "after", NO_STATE, INT_MAX, seq) &&
           (!has_last_event_id(request) ||
            input_read_number(request, "Last-Event-ID", last, NO_STATE, INT_MAX, seq));
}

/* An EventSource comes back whenever its stream closes, until it is answered with 204. */
static bool is_back_after_the_end(const struct request *request, int seq) {
    const struct match *latest = &request->target.game.latest;
    return has_last_event_id(request) && latest->status == STATUS_FINISHED && seq == latest->seq;
}

bool events_follow(struct request *request) {
    int seq;
    if (!format_check(request) || !read_cursor(request, &seq) || !check_cursor(request, seq))
        return false;
    if (is_back_after_the_end(request, seq)) {
        request->reply.status = MHD_HTTP_NO_CONTENT;
        return true;
    }
    struct told *told = request_keep(request, memory_new(sizeof *told), free_told);
    COPY_STRING(told->game, request->target.game.id);
    told->seq = seq;
    return stream_begin_events(request, topic_of_game(request->target.game.id), add_news);
}

static bool add_feed_news(struct request *request) {
    struct text data = {0};
    const char *event = NULL;
    bool goes_on = !loops_are_draining() &&
                   feed_read(request->state, &request->token, &event, &data, &request->error);
    if (event) add_event(&request->reply.body, event, data.data);
    text_free(&data);
    return goes_on;
}

static void note_feed_news(void *feed, const struct topic *news) {
    feed_note(feed, news->kind == TOPIC_FEED ? news->game : NULL);
}

bool events_feed(struct request *request) {
    if (!token_require(&request->token, &request->error)) return false;
    request_keep(request, feed_new(), feed_free);
    request->note_news = note_feed_news;
    return stream_begin_events(request, topic_of_feed(request->token.account.id, ""),
                               add_feed_news);
}
