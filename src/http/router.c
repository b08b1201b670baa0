#include "http/router.h"

#include <string.h>

static const struct route *routes;

static bool answer_preflight(struct request *request) {
    request->reply.status = MHD_HTTP_NO_CONTENT;
    return true;
}

/* A preflight gets the same answer everywhere, so that a browser can go on to read a refusal. */
static const struct route options = {"OPTIONS", "*", answer_preflight, .audience = VISITORS_TOO,
                                     .takes_any_parameter = true};

void router_use(const struct route table[]) {
    routes = table;
}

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
    for (const struct route *route = routes; route->method; route++)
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
    for (const struct route *route = routes; route->method; route++)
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
    return !route ? 0 : route == &options ? 1 : ROUTER_OWN_NUMBERS + (int)(route - routes);
}
