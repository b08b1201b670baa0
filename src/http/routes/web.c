/* The files that are embedded for clients: the web client and the API's description. */
#include "http/routes/handlers.h"

#include "base/assets.h"
#include "base/memory.h"
#include "http/reply.h"
#include "http/router.h"

#include <pthread.h>
#include <string.h>

static const char *type_of(const char *path) {
    static const struct {
        const char *ending, *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".json", "application/json"},
        {".yaml", "application/yaml"},
        {".png", "image/png"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(strrchr(path, '.'), types[i].ending) == 0) return types[i].type;
    return "application/octet-stream";
}

static pthread_once_t once = PTHREAD_ONCE_INIT;
static struct fixed_body *files; /* in the order of the assets */
static struct fixed_body embed;

static void fix_files(void) {
    for (int i = 0; assets[i].path; i++) {
        files = memory_grow(files, i, sizeof *files);
        files[i] = reply_fix(assets[i].bytes, assets[i].size);
    }
    /* The element's own module stays under /web, where its relative imports work. */
    const char *source = "export * from './web/embed.js';\n";
    embed = reply_fix(source, strlen(source));
}

static bool send_body(struct request *request, const char *path, const struct fixed_body *body) {
    request->reply.type = type_of(path);
    request->reply.caching = CACHE_IF_UNCHANGED;
    request->reply.fixed = body;
    return true;
}

static bool send_file(struct request *request, const char *path) {
    pthread_once(&once, fix_files);
    const struct asset *asset = asset_find(path);
    if (!asset)
        return fail(&request->error, ERROR_NOT_FOUND, "There is no file %.100s.", request->path);
    return send_body(request, path, &files[asset - assets]);
}

/* Links and imports are relative, so a path with a final slash is redirected to the one without. */
static bool redirect_slash(struct request *request) {
    if (strcmp(request->path, request->route->path) == 0) return false;
    request->reply.status = MHD_HTTP_MOVED_PERMANENTLY;
    request->reply.type = "text/plain; charset=utf-8";
    return true;
}

bool web_client(struct request *request) {
    return redirect_slash(request) || send_file(request, "src/web/index.html");
}

bool web_reference(struct request *request) {
    return redirect_slash(request) || send_file(request, "src/web/reference/index.html");
}

bool web_embed(struct request *request) {
    pthread_once(&once, fix_files);
    return redirect_slash(request) || send_body(request, request->path, &embed);
}

bool web_openapi(struct request *request) {
    return send_file(request, "openapi.yaml");
}

bool web_file(struct request *request) {
    struct text path = {0};
    text_printf(&path, "src%s", request->path);
    bool is_sent = send_file(request, path.data);
    text_free(&path);
    return is_sent;
}
