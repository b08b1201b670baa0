#include "http/input.h"

#include "base/member.h"
#include "http/budget.h"
#include "http/cors.h"
#include "http/network/client.h"
#include "http/router.h"

#include <string.h>

enum {
    BODY_LIMIT = 16 * 1024,
    /* A body past its limit is read this far and dropped, so that its sender can hear why. */
    DISCARD_LIMIT = 8 * 1024 * 1024,
};

struct head_reading {
    struct request *request;
    const char *length, *forwarded_for;
    bool awaits_permission;
};

static void read_token(struct token *token, const char *value) {
    if (strncasecmp(value, "Bearer ", strlen("Bearer ")) != 0) return;
    value += strlen("Bearer ");
    value += strspn(value, " \t");
    size_t size = strlen(value);
    while (size && strchr(" \t\r", value[size - 1])) size--;
    token_read(token, value, size);
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    struct head_reading *head = context;
    if (strcasecmp(name, "Content-Length") == 0) head->length = value;
    if (strcasecmp(name, "Expect") == 0) head->awaits_permission = true;
    if (strcasecmp(name, "Authorization") == 0) read_token(&head->request->token, value);
    if (strcasecmp(name, "X-Forwarded-For") == 0) head->forwarded_for = value;
    if (strcasecmp(name, "Accept-Language") == 0) head->request->languages = value;
    if (strcasecmp(name, "Origin") == 0) head->request->origin = value;
    if (strcasecmp(name, "If-None-Match") == 0) head->request->if_none_match = value;
    if (strcasecmp(name, "Accept-Encoding") == 0) head->request->accept_encoding = value;
    if (strcasecmp(name, "Idempotency-Key") == 0) /* two are refused, as an empty one is */
        head->request->idempotency_key = head->request->idempotency_key ? "" : value;
    if (strcasecmp(name, "Last-Event-ID") == 0) head->request->last_event_id = value;
    return MHD_YES;
}

/* In place, in the library's copy of the request. A NUL would end the text early. */
static bool decode(const char *text) {
    if (strstr(text, "%00")) return false;
    char *escape = strchr(text, '%');
    if (escape) MHD_http_unescape(escape);
    return true;
}

static bool read_parameter(struct request *request, const char *name, const char *value) {
    struct error *error = &request->error;
    if (!decode(name) || (value && !decode(value)))
        return invalid(error, "The query parameter \"%.60s\" may not hold %%00.", name);
    if (!request->route->parameters[0])
        return invalid(error, "This route takes no query parameter, but \"%.60s\" was given.",
                       name);
    if (!names_allow(request->route->parameters, name, error)) return false;
    int index = names_find(request->route->parameters, name);
    if (request->parameters[index]) return invalid(error, "\"%s\" is given twice.", name);
    request->parameters[index] = value ? value : "";
    if (value && strcmp(name, "access_token") == 0 && !*request->token.hash)
        token_read(&request->token, value, strlen(value));
    return true;
}

static enum MHD_Result visit_parameter(void *request, enum MHD_ValueKind kind, const char *name,
                                       const char *value) {
    (void)kind;
    bool is_stray_ampersand = !*name && !value;
    return is_stray_ampersand || read_parameter(request, name, value) ? MHD_YES : MHD_NO;
}

static bool check_size(struct request *request, size_t size) {
    size_t limit =
        request->route && request->route->body_limit ? request->route->body_limit : BODY_LIMIT;
    return !request->error.code &&
           (size <= limit || fail(&request->error, ERROR_TOO_LARGE,
                                  "The body may be at most %zu KiB here.", limit / 1024));
}

bool input_read_head(struct request *request) {
    struct MHD_Connection *connection = request->peer->connection;
    struct head_reading head = {.request = request};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, read_header, &head);
    request->client = client_address(&request->peer->address, head.forwarded_for);
    request->payer = client_hash(request->client);
    request->share = (int)(request->payer % SHARES);
    bool is_proxied = client_is_proxy(client_address(&request->peer->address, NULL));
    if (is_proxied && !request_count_as(request, QUOTA_CONNECTION)) return false;
    if (!strcasestr(request->path, "%2F")) decode(request->path); /* which would split it */
    if (router_find(request) && cors_allows(request) && !request->route->takes_any_parameter)
        MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, visit_parameter, request);
    long long length = 0;
    if (head.length && !text_to_number(head.length, 0, DISCARD_LIMIT, &length))
        length = DISCARD_LIMIT;
    return check_size(request, (size_t)length) ||
           (length < DISCARD_LIMIT && !head.awaits_permission);
}

bool input_add_body(struct request *request, const char *bytes, size_t size) {
    request->received += size;
    if (check_size(request, request->received) && budget_hold(request, request->received))
        text_add_bytes(&request->body, bytes, size);
    else
        input_free(request);
    return request->received <= DISCARD_LIMIT;
}

void input_free(struct request *request) {
    text_free(&request->body);
    budget_release(request);
}

const char *input_parameter(const struct request *request, const char *name) {
    int index = names_find(request->route->parameters, name);
    return index < 0 ? NULL : request->parameters[index];
}

bool input_read_number(struct request *request, const char *name, const char *value, int min,
                       int max, int *result) {
    long long number;
    if (!text_to_number(value, min, max, &number))
        return invalid(&request->error,
                       "\"%s\" must be a whole number from %d to %d, not \"%.60s\".", name, min,
                       max, value);
    *result = (int)number;
    return true;
}

bool input_number(struct request *request, const char *name, int min, int max, int *result) {
    const char *value = input_parameter(request, name);
    return !value || input_read_number(request, name, value, min, max, result);
}

bool input_choice(struct request *request, const char *name, const char *const choices[],
                  int *result) {
    const char *value = input_parameter(request, name);
    return !value || value_choice(value, name, choices, result, &request->error);
}

bool input_flag(struct request *request, const char *name, bool *result) {
    int choice = *result;
    if (!input_choice(request, name, NAMES("false", "true"), &choice)) return false;
    *result = choice;
    return true;
}

bool input_cursor(struct request *request, int64_t *before) {
    const char *cursor = input_parameter(request, "cursor");
    long long number = INT64_MAX;
    if (cursor && !text_to_number(cursor, 0, INT64_MAX, &number))
        return invalid(&request->error, "\"cursor\" must be the \"next\" of an earlier page.");
    *before = number;
    return true;
}

bool input_mine(struct request *request, const char **account) {
    bool is_mine = false;
    if (!input_flag(request, "mine", &is_mine)) return false;
    *account = is_mine ? request->token.account.id : NULL;
    return !is_mine || token_require(&request->token, &request->error);
}
