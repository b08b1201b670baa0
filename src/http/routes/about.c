/* What the server says of itself. */
#include "http/routes/handlers.h"

#include "games/rulesets.h"
#include "http/metrics.h"

static bool reply_json(struct request *request, json_t *json) {
    request->reply.caching = CACHE_IF_UNCHANGED;
    text_add_json(&request->reply.body, json);
    return true;
}

bool about_rulesets(struct request *request) {
    json_t *list = json_array();
    for (int i = 0; rulesets[i]; i++) json_array_append_new(list, ruleset_describe(rulesets[i]));
    return reply_json(request, json_pack("{s:o}", "rulesets", list));
}

bool about_ruleset(struct request *request) {
    const struct ruleset *ruleset;
    if (ruleset_find(request->path_values[0], &ruleset, &request->error))
        return reply_json(request, ruleset_describe(ruleset));
    request->error.code = ERROR_NOT_FOUND;
    return false;
}

bool about_health(struct request *request) {
    return store_is_ready(&request->error) &&
           reply_json(request, json_pack("{s:s, s:s}", "status", "ok", "version", TAPETE_VERSION));
}

bool about_metrics(struct request *request) {
    request->reply.type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(&request->reply.body);
    return true;
}
