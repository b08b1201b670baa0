/* What the server says of itself. */
#include "http/routes/handlers.h"

#include "base/memory.h"
#include "engine/rulesets.h"
#include "http/metrics.h"
#include "http/reply.h"
#include "service/work/census.h"

#include <pthread.h>

enum { CENSUS_SECONDS = 1 };

static struct fixed_body all_rulesets, *each_ruleset;

static struct fixed_body fix_json(json_t *json) {
    struct text text = {0};
    text_add_json(&text, json);
    text_add(&text, "\n");
    return reply_fix(text.data, text.size);
}

static void describe_rulesets(void) {
    json_t *list = json_array();
    for (int i = 0; rulesets[i]; i++) {
        json_t *description = ruleset_describe(rulesets[i]);
        json_array_append(list, description);
        each_ruleset = memory_grow(each_ruleset, i, sizeof *each_ruleset);
        each_ruleset[i] = fix_json(description);
    }
    all_rulesets = fix_json(json_pack("{s:o}", "rulesets", list));
}

/* Of one ruleset or, given NULL, of them all. */
static bool send_description(struct request *request, const struct ruleset *ruleset) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, describe_rulesets);
    request->reply.caching = CACHE_IF_UNCHANGED;
    request->reply.fixed = &all_rulesets;
    for (int i = 0; rulesets[i]; i++)
        if (rulesets[i] == ruleset) request->reply.fixed = &each_ruleset[i];
    return true;
}

bool about_rulesets(struct request *request) {
    return send_description(request, NULL);
}

bool about_ruleset(struct request *request) {
    const struct ruleset *ruleset;
    if (ruleset_find(request->path_values[0], &ruleset, &request->error))
        return send_description(request, ruleset);
    request->error.code = ERROR_NOT_FOUND;
    return false;
}

bool about_health(struct request *request) {
    request->reply.caching = CACHE_IF_UNCHANGED;
    return store_is_ready(&request->error) &&
           request_show_json(request,
                             json_pack("{s:s, s:s}", "status", "ok", "version", TAPETE_VERSION));
}

/* They matter most when the database is in trouble, so they wait only briefly for its sizes. */
bool about_metrics(struct request *request) {
    if (!census_is_as_of(request->began) &&
        request_wait_for(request, (struct topic){.kind = TOPIC_CENSUS}, CENSUS_SECONDS))
        return true;
    request->reply.type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(&request->reply.body);
    return true;
}
