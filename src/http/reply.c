#include "http/reply.h"

#include "base/hash.h"
#include "base/memory.h"
#include "http/router.h"
#include "http/settings.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { ETAG_SIZE = 2 * sizeof(uint64_t) + 3, STREAM_BLOCK_BYTES = 1024 };

static const char *const cache_controls[] = {
    [CACHE_NEVER] = "private, no-store",
    [CACHE_IF_UNCHANGED] = "no-cache",
    [CACHE_FOR_EVER] = "public, max-age=31536000, immutable",
};

/* A hash of the body can tell its reader nothing that the body does not. */
static void make_etag(const struct text *body, char etag[ETAG_SIZE]) {
    uint64_t hash = hash_bytes(body->data, body->size);
    etag[0] = '"';
    sodium_bin2hex(etag + 1, ETAG_SIZE - 1, (const uint8_t *)&hash, sizeof hash);
    text_copy(etag + ETAG_SIZE - 2, 2, "\"");
}

static bool is_listed(const char *list, const char *origin) {
    for (size_t size; *(list += strspn(list, ", ")); list += size) {
        size = strcspn(list, ", ");
        size_t bare = size - (list[size - 1] == '/');
        if (strlen(origin) == bare && strncasecmp(list, origin, bare) == 0) return true;
    }
    return false;
}

static void add_cors(struct MHD_Response *response, const struct request *request) {
    bool is_open = strcmp(server_settings.cors_origin, "*") == 0;
    if (!is_open) MHD_add_response_header(response, "Vary", "Origin");
    if (!is_open && !(request->origin && is_listed(server_settings.cors_origin, request->origin)))
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin",
                            is_open ? "*" : request->origin);
    /* A shared cache may give one client's reply to another. */
    if (request->origin || request->reply.caching != CACHE_NEVER)
        MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                "Location, ETag, Retry-After, Allow");
    if (strcmp(request->method, "OPTIONS") != 0) return;
    MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST");
    MHD_add_response_header(response, "Access-Control-Allow-Headers",
                            "Authorization, Content-Type, If-None-Match, Last-Event-ID, *");
    MHD_add_response_header(response, "Access-Control-Max-Age", "86400");
}

/* The header that some statuses call for. */
static void add_companion(struct MHD_Response *response, const struct request *request) {
    struct text value = {0};
    const char *name = NULL;
    switch (request->reply.status) {
    case MHD_HTTP_CREATED:
        name = "Location";
        text_printf(&value, "/games/%s", request->change.game.id);
        break;
    case MHD_HTTP_UNAUTHORIZED:
        name = "WWW-Authenticate";
        text_add(&value, "Bearer");
        break;
    case MHD_HTTP_METHOD_NOT_ALLOWED:
        name = "Allow";
        router_list_methods(request->path, &value);
        break;
    case MHD_HTTP_TOO_MANY_REQUESTS:
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        name = "Retry-After";
        text_printf(&value, "%d", request->reply.retry_after ? request->reply.retry_after : 1);
        break;
    default: return;
    }
    MHD_add_response_header(response, name, value.data);
    text_free(&value);
}

/* A page may load and call this server alone, and nothing else may be taken for a page. */
static void add_page_policy(struct MHD_Response *response, const char *type) {
    if (strstr(type, "json")) return;
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (strstr(type, "html"))
        MHD_add_response_header(response, "Content-Security-Policy",
                                "default-src 'none'; script-src 'self'; style-src 'self'; "
                                "img-src 'self'; connect-src 'self'; base-uri 'none'; "
                                "form-action 'none'; frame-ancestors 'none'");
}

static void add_etag(struct MHD_Response *response, struct request *request) {
    char etag[ETAG_SIZE];
    make_etag(&request->reply.body, etag);
    MHD_add_response_header(response, "ETag", etag);
    const char *known = request->if_none_match;
    if (known && (strstr(known, etag) || strcmp(known, "*") == 0))
        request->reply.status = MHD_HTTP_NOT_MODIFIED;
}

static struct MHD_Response *make_stream(struct request *request) {
    struct MHD_Response *response = memory_must_have(MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, STREAM_BLOCK_BYTES, request->reply.stream, request, NULL));
    MHD_add_response_header(response, "X-Accel-Buffering", "no"); /* or nginx would hold it back */
    return response;
}

static struct MHD_Response *make_whole(struct request *request) {
    struct reply *reply = &request->reply;
    if (strstr(reply->type, "json") && reply->body.size)
        text_add(&reply->body, "\n"); /* so that a shell's prompt starts its own line */
    /* The body stays the request's, which outlives the sending. */
    struct MHD_Response *response = memory_must_have(MHD_create_response_from_buffer(
        reply->body.size, reply->body.data, MHD_RESPMEM_PERSISTENT));
    if (reply->status == MHD_HTTP_OK && strcmp(request->route->method, "GET") == 0)
        add_etag(response, request);
    return response;
}

enum MHD_Result reply_send(struct request *request) {
    struct reply *reply = &request->reply;
    if (!reply->status) reply->status = MHD_HTTP_OK;
    if (!reply->type) reply->type = "application/json";
    struct MHD_Response *response = reply->stream ? make_stream(request) : make_whole(request);
    if (reply->status != MHD_HTTP_NO_CONTENT)
        MHD_add_response_header(response, "Content-Type", reply->type);
    MHD_add_response_header(response, "Cache-Control", cache_controls[reply->caching]);
    if (loops_are_draining()) MHD_add_response_header(response, "Connection", "close");
    add_page_policy(response, reply->type);
    add_companion(response, request);
    add_cors(response, request);
    enum MHD_Result result = MHD_queue_response(request->peer->connection, reply->status, response);
    MHD_destroy_response(response);
    if (!reply->stream) peer_expect(request->peer);
    return result;
}
