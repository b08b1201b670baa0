#include "http/cors.h"

#include "http/router.h"
#include "http/settings.h"

#include <regex.h>
#include <string.h>

enum { ORIGIN_SIZE = 300 };

bool cors_is_open(void) {
    return strcmp(server_settings.cors_origin, "*") == 0;
}

/* Copies the list's next origin, less any final slash, and moves the list on. */
static bool take_origin(const char **list, char origin[ORIGIN_SIZE]) {
    const char *start = *list + strspn(*list, ", ");
    size_t size = strcspn(start, ", ");
    *list = start + size;
    if (size > 1 && start[size - 1] == '/') size--;
    text_copy(origin, size < ORIGIN_SIZE ? size + 1 : ORIGIN_SIZE, start);
    return size;
}

/* A browser leaves out the usual port, and sends "null" for a page that has no origin. */
static bool could_be_sent(const char *origin) {
    regex_t form;
    regcomp(&form, "^(null|[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\\[[0-9a-f:.]+])(:[1-9][0-9]{0,4})?)$",
            REG_EXTENDED | REG_ICASE | REG_NOSUB);
    bool has_form = regexec(&form, origin, 0, NULL, 0) == 0;
    regfree(&form);
    return has_form && !text_matches(origin, "http://*:80") &&
           !text_matches(origin, "https://*:443");
}

bool cors_check_setting(struct error *error) {
    if (cors_is_open()) return true;
    char origin[ORIGIN_SIZE];
    for (const char *list = server_settings.cors_origin; take_origin(&list, origin);)
        if (!could_be_sent(origin))
            return invalid(error,
                           "--cors-origin takes * alone, or origins as browsers send them, such as "
                           "https://example.com,http://localhost:3000, not \"%.100s\".",
                           origin);
    return true;
}

static bool is_listed(const char *origin) {
    char listed[ORIGIN_SIZE];
    for (const char *list = server_settings.cors_origin; origin && take_origin(&list, listed);)
        if (strcasecmp(listed, origin) == 0) return true;
    return false;
}

static const char *header(const struct request *request, const char *name) {
    return MHD_lookup_connection_value(request->peer->connection, MHD_HEADER_KIND, name);
}

/* Over HTTPS a browser sends Sec-Fetch-Site. Otherwise the origin is compared with Host, from which
 * a proxy may have dropped the port. */
static bool is_own_page(const struct request *request) {
    const char *site = header(request, "Sec-Fetch-Site"), *host = header(request, "Host");
    if (site) return strcmp(site, "same-origin") == 0;
    const char *name = strstr(request->origin, "://");
    if (!name || !host) return false;
    name += strlen("://");
    if (strncasecmp(name, host, strlen(host)) != 0) return false;
    const char *rest = name + strlen(host);
    return !*rest || (*rest == ':' && header(request, "X-Forwarded-For"));
}

bool cors_allows(struct request *request) {
    const char *method = request->route->method;
    return !request->origin || cors_is_open() || strcmp(method, "GET") == 0 ||
           strcmp(method, "OPTIONS") == 0 || is_listed(request->origin) || is_own_page(request) ||
           fail(&request->error, ERROR_WRONG_ORIGIN,
                "Pages of \"%.100s\" may change nothing here: it is not in --cors-origin.",
                request->origin);
}

void cors_add_headers(struct MHD_Response *response, const struct request *request) {
    bool is_open = cors_is_open();
    if (!is_open && !is_listed(request->origin)) return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin",
                            is_open ? "*" : request->origin);
    /* A shared cache may give one client's reply to another. */
    if (request->origin || request->reply.caching != CACHE_NEVER)
        MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                "Location, ETag, Retry-After, Allow");
    if (strcmp(request->method, "OPTIONS") != 0) return;
    MHD_add_response_header(response, "Access-Control-Allow-Methods",
                            "GET, HEAD, POST, PUT, PATCH, DELETE");
    MHD_add_response_header(
        response, "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, *");
    MHD_add_response_header(response, "Access-Control-Max-Age", "86400");
}
