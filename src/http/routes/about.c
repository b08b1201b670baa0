/* What the server says of itself. */
#include "http/routes/handlers.h"

#include "engine/preset.h"
#include "engine/rulesets.h"
#include "http/input.h"
#include "http/metrics.h"
#include "http/routes/fixed.h"
#include "service/work/census.h"
#include "words/titles.h"

enum { CENSUS_SECONDS = 1 };

static json_t *describe_one(const struct recipe *recipe) {
    return titles_add(ruleset_describe(recipe->subject, recipe->form), recipe->catalogue);
}

static json_t *describe_all(const struct recipe *recipe) {
    json_t *list = json_array();
    for (int i = 0; rulesets[i]; i++)
        json_array_append_new(list,
                              titles_add(ruleset_describe(rulesets[i], NULL), recipe->catalogue));
    return json_pack("{s:o}", "rulesets", list);
}

bool about_rulesets(struct request *request) {
    return fixed_send(request, (struct recipe){.make = describe_all});
}

bool about_ruleset(struct request *request) {
    const struct ruleset *ruleset;
    const struct preset *preset = NULL;
    if (!ruleset_find(request->path_values[0], &ruleset, &request->error)) {
        request->error.code = ERROR_NOT_FOUND;
        return false;
    }
    const char *name = input_parameter(request, "preset");
    return (!name || preset_find(ruleset, name, &preset, &request->error)) &&
           fixed_send(request, (struct recipe){describe_one, ruleset, .form = preset});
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
