#include "http/router.h"

#include "base/memory.h"
#include "http/routes/format.h"
#include "http/routes/handlers.h"
#include "service/records/record.h"

#include <string.h>

#define GAME "/games/{id}"

static const struct route routes[] = {
    {"POST", GAME "/actions", actions_post, .parameters = {FORMAT_PARAMETERS},
     .shortcut = actions_try},
    {"GET", GAME "/actions", .handler = states_latest_actions},
    {"GET", GAME "/state", states_latest, .parameters = {"after", FORMAT_PARAMETERS}},
    {"GET", GAME "/states", states_list, .parameters = {"after", "limit"}},
    {"GET", GAME "/states/{seq}", states_get, .parameters = {FORMAT_PARAMETERS}},
    {"GET", GAME "/states/{seq}/actions", .handler = states_get_actions},
    {"GET", GAME "/states/{seq}/analysis", states_analyse, .is_slow = true},
    {"GET", GAME "/events", events_follow, {"after", "access_token"}, .is_stream = true},
    {"POST", GAME "/join", seats_join, .takes_invite = true},
    {"POST", GAME "/resign", seats_resign, .parameters = {FORMAT_PARAMETERS}},
    {"POST", GAME "/forks", .handler = games_fork},
    {"GET", GAME "/record", games_export, .is_slow = true},
    {"POST",
     "/records",
     games_import,
     {"private"},
     .is_slow = true,
     .body_limit = RECORD_BYTES_MAX},
    {"GET", GAME, .handler = games_get},
    {"POST", "/games", .handler = games_create},
    {"GET", "/games", games_list, .parameters = {"ruleset", "status", "mine", "limit", "cursor"}},
    {"GET", "/rulesets", .handler = about_rulesets},
    {"GET", "/rulesets/{name}", .handler = about_ruleset},
    {"GET", "/health", .handler = about_health},
    {"GET", "/metrics", .handler = metrics_get},
    {"GET", "/openapi.yaml", .handler = web_openapi},
    /* A link to a page may come with any query added. */
    {"GET", "/", web_client, .takes_any_parameter = true},
    {"GET", "/reference", web_reference, .takes_any_parameter = true},
    {"GET", "/web/{file}", .handler = web_file},
    {"GET", "/web/{folder}/{file}", .handler = web_file},
};

/* A preflight gets the same answer everywhere, so that a browser can go on to read a refusal. */
static const struct route options = {"OPTIONS", "*", about_options, .takes_any_parameter = true};

static bool matches(const char *pattern, const char *path, char values[][PATH_VALUE_SIZE]) {
    while (*pattern) {
        if (*pattern == '{') {
            size_t size = strcspn(path, "/");
            if (!size || size >= PATH_VALUE_SIZE) return false;
            text_copy(*values++, size + 1, path);
            path += size;
            pattern = strchr(pattern, '}') + 1;
        } else if (*pattern++ != *path++) {
            return false;
        }
    }
    return !*path || strcmp(path, "/") == 0;
}

static bool has_head(const struct route *route) {
    return strcmp(route->method, "GET") == 0 && !route->is_stream;
}

void router_list_methods(const char *path, struct text *methods) {
    char values[PATH_VALUES_MAX][PATH_VALUE_SIZE];
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++)
        if (matches(route->path, path, values))
            text_printf(methods, "%s, %s", route->method, has_head(route) ? "HEAD, " : "");
    text_add(methods, "OPTIONS");
}

static bool refuse(struct request *request) {
    struct text methods = {0};
    router_list_methods(request->path, &methods);
    if (strcmp(methods.data, "OPTIONS") == 0)
        error_set(&request->error, ERROR_NOT_FOUND,
                  "There is no route %.100s. GET /openapi.yaml lists them.", request->path);
    else
        error_set(&request->error, ERROR_METHOD_NOT_ALLOWED, "%.20s does not work here; use %s.",
                  request->method, methods.data);
    text_free(&methods);
    return false;
}

static const struct route *find(struct request *request) {
    bool is_head = strcmp(request->method, "HEAD") == 0;
    if (strcmp(request->method, options.method) == 0) return &options;
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++)
        if ((is_head ? has_head(route) : strcmp(route->method, request->method) == 0) &&
            matches(route->path, request->path, request->path_values))
            return route;
    return NULL;
}

bool router_find(struct request *request) {
    request->route = find(request);
    if (!request->route) return refuse(request);
    request->handler = request->route->handler;
    return true;
}

int route_number(const struct route *route) {
    _Static_assert(COUNT_OF(routes) + 2 <= ROUTES_MAX, "every route needs a number");
    return !route ? 0 : route == &options ? 1 : 2 + (int)(route - routes);
}

bool route_names_game(const struct route *route) {
    return strncmp(route->path, GAME, strlen(GAME)) == 0;
}
