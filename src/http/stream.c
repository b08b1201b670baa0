#include "http/stream.h"

#include "base/memory.h"
#include "http/handling.h"
#include "http/settings.h"

#include <string.h>

enum {
    HEARTBEAT_SECONDS = 15,
    BLOCK_BYTES = 1024,
    DOWNLOAD_BLOCK_BYTES = 16 * 1024,
    STREAMS_PERCENT = 90
};

static bool begin(struct request *request, const char *type, handler *add_more) {
    if (loops_connections() * 100L > server_settings.connections * (long)STREAMS_PERCENT)
        return fail(&request->error, ERROR_UNAVAILABLE,
                    "The server keeps its last connections for moves. Try again shortly.");
    if (!request_count_as(request, QUOTA_STREAM)) return false;
    request->reply.type = type;
    request->reply.is_stream = true;
    request->handler = add_more;
    return true;
}

bool stream_begin_events(struct request *request, struct topic topic, handler *add_more) {
    request->topic = topic;
    return begin(request, "text/event-stream", add_more);
}

bool stream_begin_download(struct request *request, const char *type, handler *add_more) {
    request->stream.is_download = true;
    return begin(request, type, add_more);
}

/* Has the handler write more. False if a worker is to do it. */
static bool ask_for_more(struct request *request) {
    struct stream *stream = &request->stream;
    if (stream->awaits_worker) {
        stream->awaits_worker = false;
        return true;
    }
    text_free(&request->reply.body);
    stream->sent = 0;
    stream->awaits_worker = !stream->is_closing && !handling_run(request);
    return !stream->awaits_worker;
}

/* The heartbeat is also how a client that has gone is noticed. */
static void beat(struct request *request) {
    text_add(&request->reply.body, ": still here\n\n");
    peer_set_timer(request->peer, HEARTBEAT_SECONDS);
}

/* False if the connection has been suspended. */
static bool refill(struct request *request) {
    while (ask_for_more(request)) {
        if (request->stream.is_closing) return true;
        if (request->peer->timer_has_rung) beat(request);
        if (request->reply.body.size) return true;
        if (request_sleep(request)) break;
    }
    return false;
}

static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room) {
    (void)position;
    struct request *request = context;
    struct stream *stream = &request->stream;
    const struct text *body = &request->reply.body;
    if ((stream->awaits_worker || stream->sent == body->size) && !refill(request)) return 0;
    if (!body->size)
        return stream->is_download && !stream->is_whole ? MHD_CONTENT_READER_END_WITH_ERROR
                                                        : MHD_CONTENT_READER_END_OF_STREAM;
    size_t size = body->size - stream->sent < room ? body->size - stream->sent : room;
    memcpy(buffer, body->data + stream->sent, size);
    stream->sent += size;
    return (ssize_t)size;
}

struct MHD_Response *stream_open(struct request *request) {
    struct MHD_Response *response = memory_must_have(MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, request->stream.is_download ? DOWNLOAD_BLOCK_BYTES : BLOCK_BYTES,
        read_stream, request, NULL));
    MHD_add_response_header(response, "X-Accel-Buffering", "no"); /* or nginx would hold it back */
    if (!request->stream.is_download) request_watch(request, HEARTBEAT_SECONDS);
    return response;
}
