#include "http/reply.h"

#include "base/hash.h"
#include "base/memory.h"
#include "http/cors.h"
#include "http/gzip.h"
#include "http/router.h"
#include "http/settings.h"

#include <pthread.h>
#include <sodium.h>
#include <string.h>

#define FIXED_VARY "Accept-Encoding, Accept-Language"

static const char *const cache_controls[] = {
    [CACHE_NEVER] = "private, no-store",
    [CACHE_IF_UNCHANGED] = "no-cache",
    [CACHE_BRIEFLY] = "public, max-age=300, must-revalidate",
};

/* A hash of the body can tell its reader nothing that the body does not. */
static void make_etag(char etag[ETAG_SIZE], const char *bytes, size_t size) {
    uint64_t hash = hash_bytes(bytes, size);
    etag[0] = '"';
    sodium_bin2hex(etag + 1, ETAG_SIZE - 1, (const uint8_t *)&hash, sizeof hash);
    text_copy(etag + ETAG_SIZE - 2, 2, "\"");
}

struct fixed_body reply_fix(const char *bytes, size_t size) {
    struct fixed_body body = {bytes, size, .smaller = memory_new(sizeof *body.smaller)};
    make_etag(body.etag, bytes, size);
    return body;
}

static const struct fixed_body *make_smaller(const struct fixed_body *plain) {
    struct text packed = gzip_compress(plain->bytes, plain->size);
    if (packed.size >= plain->size) {
        text_free(&packed);
        return plain;
    }
    struct fixed_body *body = memory_new(sizeof *body);
    *body = (struct fixed_body){packed.data, packed.size, .is_gzip = true};
    make_etag(body->etag, packed.data, packed.size);
    return body;
}

/* Each is compressed once, when a client that takes gzip first asks for it. */
static void choose_form(struct request *request) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    const struct fixed_body *plain = request->reply.fixed;
    if (!plain || !gzip_is_accepted(request->accept_encoding)) return;
    if (!*plain->smaller) {
        pthread_mutex_lock(&turn);
        if (!*plain->smaller) *plain->smaller = make_smaller(plain);
        pthread_mutex_unlock(&turn);
    }
    request->reply.fixed = *plain->smaller;
}

size_t reply_size(const struct reply *reply) {
    return reply->fixed ? reply->fixed->size : reply->body.size;
}

void reply_finish(struct request *request) {
    struct reply *reply = &request->reply;
    if (!reply->status) reply->status = MHD_HTTP_OK;
    if (!reply->type) reply->type = "application/json";
    choose_form(request);
    if (reply->fixed) COPY_STRING(reply->etag, reply->fixed->etag);
    if (reply->is_stream || !reply->body.size) return;
    if (strstr(reply->type, "json"))
        text_add(&reply->body, "\n"); /* so that a shell's prompt starts its own line */
    if (reply->status == MHD_HTTP_OK && strcmp(request->route->method, "GET") == 0)
        make_etag(reply->etag, reply->body.data, reply->body.size);
}

/* The header that some statuses call for. */
static void add_status_header(struct MHD_Response *response, const struct request *request) {
    struct text value = {0};
    const char *name = NULL;
    switch (request->reply.status) {
    case MHD_HTTP_CREATED:
        if (!request->reply.collection) return;
        name = "Location";
        text_printf(&value, "/%s/%s", request->reply.collection, request->reply.id);
        break;
    case MHD_HTTP_MOVED_PERMANENTLY: /* relative, so that it works below a proxy's prefix */
        name = "Location";
        text_printf(&value, "..%s", request->route->path);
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
        text_printf(&value, "%d", request->error.retry_after ? request->error.retry_after : 1);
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
                                "img-src 'self'; connect-src 'self'; manifest-src 'self'; "
                                "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
}

static void add_etag(struct MHD_Response *response, struct request *request) {
    const char *etag = request->reply.etag;
    MHD_add_response_header(response, "ETag", etag);
    const char *known = request->if_none_match;
    if (known && (strstr(known, etag) || strcmp(known, "*") == 0))
        request->reply.status = MHD_HTTP_NOT_MODIFIED;
}

static struct MHD_Response *make_whole(struct request *request) {
    struct reply *reply = &request->reply;
    /* The body stays the request's, which outlives the sending. */
    void *bytes = reply->fixed ? (void *)reply->fixed->bytes : reply->body.data;
    struct MHD_Response *response = memory_must_have(
        MHD_create_response_from_buffer(reply_size(reply), bytes, MHD_RESPMEM_PERSISTENT));
    if (reply->status == MHD_HTTP_OK && *reply->etag) add_etag(response, request);
    if (reply->fixed && reply->fixed->is_gzip && reply->status != MHD_HTTP_NOT_MODIFIED)
        MHD_add_response_header(response, "Content-Encoding", "gzip");
    return response;
}

/* On one line, since some caches read only the last. */
static void add_vary(struct MHD_Response *response, const struct reply *reply) {
    if (reply->fixed)
        MHD_add_response_header(response, "Vary",
                                cors_is_open() ? FIXED_VARY : FIXED_VARY ", Origin");
    else if (!cors_is_open())
        MHD_add_response_header(response, "Vary", "Origin");
}

/* A shared cache would show a closed server's replies to visitors. */
static const char *cache_control_of(const struct request *request) {
    enum caching caching = request->reply.caching;
    bool is_for_members = server_settings.is_closed && caching != CACHE_NEVER &&
                          request->route->audience != VISITORS_TOO;
    return is_for_members ? "private, no-cache" : cache_controls[caching];
}

enum MHD_Result reply_send(struct request *request, struct MHD_Response *stream) {
    struct reply *reply = &request->reply;
    struct MHD_Response *response = stream ? stream : make_whole(request);
    if (reply->status != MHD_HTTP_NO_CONTENT)
        MHD_add_response_header(response, "Content-Type", reply->type);
    MHD_add_response_header(response, "Cache-Control", cache_control_of(request));
    if (loops_are_draining()) MHD_add_response_header(response, "Connection", "close");
    add_page_policy(response, reply->type);
    add_status_header(response, request);
    add_vary(response, reply);
    cors_add_headers(response, request);
    enum MHD_Result result = MHD_queue_response(request->peer->connection, reply->status, response);
    MHD_destroy_response(response);
    if (!stream) peer_await_client(request->peer);
    return result;
}
