/* Server-sent events: a game's states, of which a stream holds only the seq that it sent last, and
 * a token's feed. */
#include "http/routes/handlers.h"

#include "base/clock.h"
#include "http/input.h"
#include "http/stream.h"
#include "service/game/load.h"
#include "service/tables/summary.h"

#include <limits.h>

#define EVENT_STREAM "text/event-stream"

enum { STATES_AT_ONCE = 8 };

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

static void add_seats(const struct game *game, struct text *out) {
    struct text seats = {0};
    text_add_json(&seats, summary_seats(game));
    add_event(out, "seats", seats.data);
    text_free(&seats);
}

/* Catching up on a long game is slow work, though it comes in small parts. */
static bool add_states(struct request *request) {
    int behind = request->target.game.latest.seq - request->seq;
    int last = request->seq + (behind < STATES_AT_ONCE ? behind : STATES_AT_ONCE);
    if ((behind > CHANGE_STEPS_MAX && !store_may_read(READ_MUCH, &request->error)) ||
        !view_each(request_view(request), PART_SNAPSHOT, request->seq + 1, last, add_state,
                   &request->reply.body, &request->error))
        return false;
    request->seq = last;
    return true;
}

/* A state is sent only once, but an outage may then move its deadline. */
static void add_deadline(struct request *request) {
    const struct game *game = &request->target.game;
    int64_t deadline = game_deadline(game);
    if (deadline == game->latest.deadline || deadline == request->stream.deadline) return;
    char time[TIME_SIZE], data[64];
    snprintf(data, sizeof data, "{\"seq\":%d,\"deadline\":\"%s\"}", game->latest.seq,
             clock_format(deadline, time));
    add_event(&request->reply.body, "deadline", data);
    request->stream.deadline = deadline;
}

static bool is_past_the_latest(const struct request *request) {
    const struct snapshot *latest = &request->target.game.latest;
    return request->seq > latest->seq && latest->status != STATUS_FINISHED;
}

/* A restore takes a game back, and its later states then turn out otherwise. */
static bool check_cursor(struct request *request) {
    struct game *game = &request->target.game;
    if (is_past_the_latest(request) && !game_refresh(game, &(bool){false}, &request->error))
        return false;
    return !is_past_the_latest(request) ||
           fail(&request->error, ERROR_STALE_STATE,
                "The latest state is %d, not %d, as after a restore from a backup. GET the game "
                "again, and follow it from there.",
                game->latest.seq, request->seq);
}

static bool end(struct request *request) {
    add_event(&request->reply.body, "end", "{}");
    return false;
}

/* A cancelled table ends its streams, as does a private one for whoever is removed. */
static bool load_game(struct request *request) {
    struct game *game = &request->target.game;
    bool was_waiting = game->latest.status == STATUS_WAITING;
    return (game_load_cached(game, game->id, &request->error) &&
            game_require_readable(game, &request->token, &request->error)) ||
           (was_waiting && request->error.code == ERROR_NOT_FOUND && end(request));
}

/* Closing without "end" tells the client to come back. */
static bool add_news(struct request *request) {
    const struct game *game = &request->target.game;
    if (loops_are_draining() || !load_game(request) || !check_cursor(request)) return false;
    if (game->deeds != request->stream.deeds) add_seats(game, &request->reply.body);
    if (request->seq < game->latest.seq && !add_states(request)) return false;
    if (request->seq == game->latest.seq) add_deadline(request);
    request->stream.deeds = game->deeds;
    return request->seq < game->latest.seq || game->latest.status != STATUS_FINISHED ||
           end(request);
}

static bool has_last_event_id(const struct request *request) {
    return request->last_event_id && *request->last_event_id;
}

static bool read_cursor(struct request *request) {
    const struct game *game = &request->target.game;
    const char *last = request->last_event_id;
    request->seq = game->latest.seq == NO_STATE ? NO_STATE : game->latest.seq - 1;
    return input_number(request, "after", NO_STATE, INT_MAX, &request->seq) &&
           (!has_last_event_id(request) ||
            input_read_number(request, "Last-Event-ID", last, NO_STATE, INT_MAX, &request->seq));
}

/* An EventSource comes back whenever its stream closes, until it is answered with 204. */
static bool is_back_after_the_end(const struct request *request) {
    const struct snapshot *latest = &request->target.game.latest;
    return has_last_event_id(request) && latest->status == STATUS_FINISHED &&
           request->seq == latest->seq;
}

bool events_follow(struct request *request) {
    if (!read_cursor(request) || !check_cursor(request)) return false;
    if (is_back_after_the_end(request)) {
        request->reply.status = MHD_HTTP_NO_CONTENT;
        return true;
    }
    return stream_begin(request, EVENT_STREAM, add_news);
}

static bool add_feed_news(struct request *request) {
    struct text data = {0};
    const char *event = NULL;
    bool goes_on = !loops_are_draining() &&
                   feed_read(request->stream.feed, &request->token, &event, &data, &request->error);
    if (event) add_event(&request->reply.body, event, data.data);
    text_free(&data);
    return goes_on;
}

bool events_feed(struct request *request) {
    if (!token_require(&request->token, &request->error) ||
        !stream_begin(request, EVENT_STREAM, add_feed_news))
        return false;
    request->stream.feed = feed_new();
    return true;
}
