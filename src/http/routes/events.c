/* A game's states as server-sent events.
 *
 * A stream holds only the seq that it sent last. It writes more when the socket has taken what it
 * wrote before, so a slow reader catches up from the store and no buffer grows. */
#include "http/routes/handlers.h"

#include "http/input.h"
#include "http/settings.h"
#include "service/game/load.h"
#include "service/tables/summary.h"

#include <limits.h>
#include <string.h>

enum { HEARTBEAT_SECONDS = 15, STATES_AT_ONCE = 8, STREAMS_PERCENT = 90 };

static void add_state(void *out, int seq, const char *snapshot) {
    text_printf(out, "event: state\nid: %d\ndata: ", seq);
    text_add(out, snapshot);
    text_add(out, "\n\n");
}

static void add_seats_if_changed(struct stream *stream, const struct game *game, struct text *out) {
    int holders = game_count_joined(game) + 1;
    if (holders == stream->holders) return;
    stream->holders = holders;
    text_add(out, "event: seats\ndata: ");
    text_add_json(out, summary_seats(game));
    text_add(out, "\n\n");
}

/* Writes whatever is new. Closing without "end" tells the client to come back. */
static bool add_news(struct request *request) {
    struct game *game = &request->change.game;
    struct text *out = &request->reply.body;
    if (loops_are_draining() || !game_load_cached(game, game->id, &request->error)) return false;
    add_seats_if_changed(&request->stream, game, out);
    if (request->seq < game->latest.seq) {
        int first = request->seq + 1, behind = game->latest.seq - request->seq;
        request->seq += behind < STATES_AT_ONCE ? behind : STATES_AT_ONCE;
        return view_each(request_view(request), PART_SNAPSHOT, first, request->seq, add_state, out,
                         &request->error);
    }
    if (game->latest.status != STATUS_FINISHED) return true;
    text_add(out, "event: end\ndata: {}\n\n");
    return false;
}

/* The heartbeat is also how a client that has gone is noticed. */
static void refill(struct request *request) {
    text_free(&request->reply.body);
    request->stream.sent = 0;
    if (request->stream.is_closing) return;
    request->stream.is_closing = !add_news(request);
    if (request->stream.is_closing || !request->peer->timer_has_rung) return;
    text_add(&request->reply.body, ": still here\n\n");
    peer_set_timer(request->peer, HEARTBEAT_SECONDS);
}

static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room) {
    (void)position;
    struct request *request = context;
    struct stream *stream = &request->stream;
    const struct text *body = &request->reply.body;
    if (stream->sent == body->size) refill(request);
    if (!body->size && stream->is_closing) return MHD_CONTENT_READER_END_OF_STREAM;
    if (!body->size) {
        peer_suspend(request->peer);
        return 0;
    }
    size_t size = body->size - stream->sent < room ? body->size - stream->sent : room;
    memcpy(buffer, body->data + stream->sent, size);
    stream->sent += size;
    return (ssize_t)size;
}

static bool read_cursor(struct request *request) {
    const struct game *game = &request->change.game;
    const char *last =
        MHD_lookup_connection_value(request->peer->connection, MHD_HEADER_KIND, "Last-Event-ID");
    request->seq = game->latest.seq == NO_STATE ? NO_STATE : game->latest.seq - 1;
    return input_number(request, "after", NO_STATE, INT_MAX, &request->seq) &&
           (!last || !*last ||
            input_read_number(request, "Last-Event-ID", last, NO_STATE, INT_MAX, &request->seq));
}

bool events_follow(struct request *request) {
    if (!read_cursor(request)) return false;
    if (loops_connections() * 100L > server_settings.connections * (long)STREAMS_PERCENT)
        return fail(&request->error, ERROR_UNAVAILABLE,
                    "The server keeps its last connections for moves. Try again shortly.");
    request_watch(request, request->change.game.id, HEARTBEAT_SECONDS);
    request->reply.type = "text/event-stream";
    request->reply.stream = read_stream;
    return true;
}
