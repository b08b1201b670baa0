#include "console/api.h"

#include "base/command.h"
#include "base/memory.h"
#include "base/text.h"
#include "console/console.h"
#include "console/token.h"
#include "console/words.h"

#include <curl/curl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { URL_SIZE = 1024, REPLY_MAX = 16 << 20 };
enum { CONNECT_SECONDS = 10, REPLY_SECONDS = 45, PATIENCE_SECONDS = 60, MINUTE_SECONDS = 60 };
enum {
    OK = 200,
    REDIRECT = 300,
    UNAUTHORIZED = 401,
    FORBIDDEN = 403,
    NOT_FOUND = 404,
    CONFLICT = 409
};
enum { ILLEGAL_ACTION = 422, TOO_MANY_REQUESTS = 429, BAD_GATEWAY = 502, GATEWAY_TIMEOUT = 504 };

bool (*api_offer_sign_in)(const char *why);

static char server[URL_SIZE], host[URL_SIZE], own_token[TOKEN_MAX + 1];
static CURL *curl; /* made by the first request, and kept for its connection */
static bool has_answered;

struct exchange {
    json_t *body; /* NULL for a GET */
    enum tolerance tolerance;
    bool is_repeatable;
    const char *key;    /* its Idempotency-Key header, if it makes something */
    bool yields;        /* whether it is given up when the person types a line */
    const char *method; /* NULL for GET or POST */
    const char *token;  /* NULL for this person's */
    CURLcode result;
    long status;
    struct text reply;
};

bool api_could_be_id(const char *string) {
    return *string && !string[strspn(string, ID_ALPHABET)];
}

static bool find_host(void) {
    CURLU *url = memory_must_have(curl_url());
    char *name = NULL;
    bool is_found = curl_url_set(url, CURLUPART_URL, server, 0) == CURLUE_OK &&
                    curl_url_get(url, CURLUPART_HOST, &name, 0) == CURLUE_OK;
    if (is_found) COPY_STRING(host, strcasecmp(name, "localhost") == 0 ? "127.0.0.1" : name);
    curl_free(name);
    curl_url_cleanup(url);
    return is_found;
}

void api_use(const char *address) {
    int size = (int)strcspn(address, "#");
    while (size && address[size - 1] == '/') size--;
    snprintf(server, sizeof server, "%s%.*s", strstr(address, "://") ? "" : "http://", size,
             address);
    bool is_http =
        strncasecmp(server, "http://", 7) == 0 || strncasecmp(server, "https://", 8) == 0;
    if (!is_http || server[strspn(server, ID_ALPHABET ":/.%~[]")] || !find_host())
        console_fail(EXIT_USAGE,
                     phrase("console.bad-address", "address", address, "example", USUAL_SERVER));
    curl_easy_cleanup(curl);
    curl = NULL;
    has_answered = false;
}

const char *api_server(void) {
    return server;
}

_Noreturn static void fail_to_understand(void) {
    console_fail(EXIT_FAILURE, phrase("console.not-tapete", "server", server));
}

void api_keep_token(const char *token) {
    if (!token_is_well_formed(token)) fail_to_understand();
    token_save(host, token);
    COPY_STRING(own_token, token);
}

static size_t receive(const char *bytes, size_t size, size_t count, void *context) {
    struct text *reply = context;
    if (reply->size > REPLY_MAX) return 0;
    text_add_bytes(reply, bytes, size * count);
    return size * count;
}

static int yield(void *unused, curl_off_t a, curl_off_t b, curl_off_t c, curl_off_t d) {
    (void)unused, (void)a, (void)b, (void)c, (void)d;
    return console_has_input(0);
}

static void set_up_curl(void) {
    curl = memory_must_have(curl_easy_init());
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    COPY_STRING(own_token, token_for(host));
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "tapete-play/" TAPETE_VERSION);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)REPLY_SECONDS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, yield);
    if (strcmp(host, "127.0.0.1") == 0) curl_easy_setopt(curl, CURLOPT_PROXY, "");
}

static void set_headers(const struct exchange *exchange) {
    static struct curl_slist *headers; /* libcurl does not copy them */
    curl_slist_free_all(headers);
    headers = curl_slist_append(NULL, words_printf("Accept-Language: %s", words_language()));
    if (exchange->key) curl_slist_append(headers, exchange->key);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
}

static void prepare(const struct exchange *exchange, const char *path) {
    if (!curl) set_up_curl();
    curl_easy_setopt(curl, CURLOPT_URL, words_printf("%s%s", server, path));
    set_headers(exchange);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, (long)!exchange->yields);
    /* libcurl sends a request again, unasked, if a connection that it reused dies. */
    curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT, (long)!exchange->is_repeatable);
    const char *token = exchange->token ? exchange->token : own_token;
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, token);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, exchange->method);
    curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
    if (!exchange->body) return;
    struct text body = {0};
    text_add_json(&body, json_incref(exchange->body));
    curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, body.data);
    text_free(&body);
}

/* Sends it once. False if it should be sent again. */
static bool attempt(struct exchange *exchange) {
    text_free(&exchange->reply);
    text_add(&exchange->reply, "");
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &exchange->reply);
    exchange->result = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &exchange->status);
    if (exchange->result == CURLE_ABORTED_BY_CALLBACK) return true;
    /* Even a first request may have made something, if its connection was then lost. */
    has_answered |= exchange->key &&
                    (exchange->result == CURLE_GOT_NOTHING || exchange->result == CURLE_RECV_ERROR);
    bool is_down = exchange->result != CURLE_OK ||
                   (exchange->status >= BAD_GATEWAY && exchange->status <= GATEWAY_TIMEOUT);
    /* After a 429, reads and moves are tried again. A request that creates something fails. */
    is_down |= exchange->status == TOO_MANY_REQUESTS && !exchange->key &&
               (!exchange->body || exchange->tolerance == TELL_CONFLICT);
    bool may_repeat = exchange->is_repeatable || exchange->result == CURLE_COULDNT_CONNECT;
    return !(is_down && may_repeat && has_answered);
}

static void persist(struct exchange *exchange) {
    if (attempt(exchange)) return;
    console_say(phrase("console.reconnecting"));
    time_t limit = time(NULL) + PATIENCE_SECONDS;
    do console_pause();
    while (!attempt(exchange) && time(NULL) < limit);
}

static bool is_tolerated(const struct exchange *exchange) {
    long status = exchange->status;
    switch (exchange->tolerance) {
    case IGNORE_NOT_FOUND: return status == NOT_FOUND;
    case IGNORE_NO_ACCOUNT:
        return status == NOT_FOUND || status == UNAUTHORIZED || status == FORBIDDEN;
    case IGNORE_NO_STATE: return status == NOT_FOUND || status == CONFLICT;
    case TELL_WRONG_KEY: return status == FORBIDDEN;
    case TELL_CONFLICT: return status == CONFLICT;
    default: return false;
    }
}

/* As for a fourth new name in a day. The words for a 429 say to wait a minute. */
static void fail_if_wait_is_long(void) {
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    if (seconds > MINUTE_SECONDS)
        console_fail(EXIT_FAILURE, phrase("console.too-often", "n",
                                          DIGITS((int)((seconds - 1) / MINUTE_SECONDS + 1))));
}

/* Whether the person has signed in because of it. */
static bool face_refusal(const struct exchange *exchange) {
    json_t *problem = json_loads(exchange->reply.data, 0, NULL);
    const char *reason = words_refusal(problem), *pointer = string_at(problem, "pointer");
    if (!*reason) fail_to_understand();
    if (exchange->status == TOO_MANY_REQUESTS) fail_if_wait_is_long();
    bool has_signed_in = false;
    if (!is_tolerated(exchange)) {
        has_signed_in =
            exchange->status == UNAUTHORIZED && !exchange->token && api_offer_sign_in(reason);
        if (!has_signed_in)
            console_fail(EXIT_FAILURE,
                         words_printf("%s%s%s", pointer, *pointer ? ": " : "", reason));
    } else if (exchange->tolerance == TELL_CONFLICT || exchange->tolerance == TELL_WRONG_KEY) {
        console_say(reason);
    }
    json_decref(problem);
    return has_signed_in;
}

/* Whether the reply is for the caller. */
static bool perform(struct exchange *exchange, const char *path) {
    prepare(exchange, path);
    persist(exchange);
    if (exchange->result == CURLE_ABORTED_BY_CALLBACK) return false;
    if (exchange->result != CURLE_OK)
        console_fail(EXIT_FAILURE, phrase("console.no-server", "server", server, "cause",
                                          curl_easy_strerror(exchange->result)));
    has_answered = true;
    return (exchange->status >= OK && exchange->status < REDIRECT) ||
           (exchange->status == ILLEGAL_ACTION && exchange->tolerance == TELL_CONFLICT);
}

/* The reply, or NULL if it was given up, or after a refusal that is no failure. */
static json_t *send_request(struct exchange exchange, const char *path) {
    bool is_served;
    do is_served = perform(&exchange, path);
    while (!is_served && exchange.result == CURLE_OK && face_refusal(&exchange));
    json_t *reply = is_served ? json_loads(exchange.reply.data, 0, NULL) : NULL;
    if (is_served && !json_is_object(reply)) fail_to_understand();
    json_decref(exchange.body);
    text_free(&exchange.reply);
    return reply;
}

json_t *api_send(enum tolerance tolerance, json_t *body, const char *format, ...) {
    char path[URL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    return send_request((struct exchange){body, tolerance, .is_repeatable = true}, path);
}

static json_t *make(struct exchange exchange, const char *path) {
    exchange.key = words_printf("Idempotency-Key: \"%s\"", token_make());
    exchange.is_repeatable = true;
    return send_request(exchange, path);
}

json_t *api_make(enum tolerance tolerance, json_t *body, const char *path) {
    return make((struct exchange){body, .tolerance = tolerance}, path);
}

json_t *api_patch(json_t *body, const char *path) {
    return send_request((struct exchange){body, TELL_CONFLICT, .method = "PATCH"}, path);
}

/* A key needs some token beside it, and the person's may have been revoked. */
json_t *api_redeem(json_t *body) {
    return make((struct exchange){body, TELL_WRONG_KEY, .token = token_make()}, "/tokens");
}

json_t *api_get_as(const char *token, const char *path) {
    return send_request((struct exchange){NULL, IGNORE_NO_ACCOUNT, .token = token}, path);
}

/* After a restore, the game may have ended at the very seq that was seen, which is news too. */
static bool is_news(const json_t *snapshot, int seen) {
    return number_at(snapshot, "seq") != seen ||
           strcmp(string_at(snapshot, "status"), "finished") == 0;
}

static bool is_gone(const char *game) {
    json_t *table = api_find("/games/%s", game);
    bool is_there = table;
    json_decref(table);
    return !is_there;
}

/* When the long poll times out, the server gives its latest state, or a conflict if there is
 * none. */
json_t *api_await_state(const char *game, int after, void (*attend)(void)) {
    const char *path = words_printf("/games/%s/state?after=%d", game, after);
    for (;;) {
        while (attend && console_has_input(0)) attend();
        json_t *snapshot = send_request(
            (struct exchange){NULL, IGNORE_NO_STATE, .is_repeatable = true, .yields = attend},
            path);
        if (snapshot ? is_news(snapshot, after) : is_gone(game)) return snapshot;
        json_decref(snapshot);
        console_pause(); /* a server that is stopping does not wait at all */
    }
}
