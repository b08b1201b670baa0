/* What the server says of itself. */
#include "http/routes/handlers.h"

#include "base/memory.h"
#include "engine/preset.h"
#include "engine/rulesets.h"
#include "http/input.h"
#include "http/metrics.h"
#include "http/reply.h"
#include "service/work/census.h"

#include <pthread.h>

enum { CENSUS_SECONDS = 1 };

/* Of one ruleset or, with NULL, of them all. */
struct description {
    const struct ruleset *ruleset;
    const struct preset *preset; /* or NULL */
    struct fixed_body body;
    struct description *next;
};

/* Those that have been asked for. It only grows, and at its head, so reading it needs no lock. */
static struct description *_Atomic descriptions;

static json_t *describe(const struct description *wanted) {
    if (wanted->ruleset) return ruleset_describe(wanted->ruleset, wanted->preset);
    json_t *list = json_array();
    for (int i = 0; rulesets[i]; i++)
        json_array_append_new(list, ruleset_describe(rulesets[i], NULL));
    return json_pack("{s:o}", "rulesets", list);
}

static const struct description *find_description(const struct description *wanted) {
    const struct description *it = descriptions;
    while (it && (it->ruleset != wanted->ruleset || it->preset != wanted->preset)) it = it->next;
    return it;
}

static void add_description(const struct description *wanted) {
    struct text text = {0};
    text_add_json(&text, describe(wanted));
    text_add(&text, "\n");
    struct description *made = memory_new(sizeof *made);
    *made = *wanted;
    made->body = reply_fix(text.data, text.size);
    made->next = descriptions;
    descriptions = made;
}

/* A board takes milliseconds to write, so the first time counts as a read, which a worker does. */
static bool send_description(struct request *request, const struct description *wanted) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    if (!find_description(wanted)) {
        if (!store_may_read(READ_MUCH, &request->error)) return false;
        pthread_mutex_lock(&turn);
        if (!find_description(wanted)) add_description(wanted);
        pthread_mutex_unlock(&turn);
    }
    request->reply.caching = CACHE_IF_UNCHANGED;
    request->reply.fixed = &find_description(wanted)->body;
    return true;
}

bool about_rulesets(struct request *request) {
    return send_description(request, &(struct description){0});
}

bool about_ruleset(struct request *request) {
    struct description wanted = {0};
    if (!ruleset_find(request->path_values[0], &wanted.ruleset, &request->error)) {
        request->error.code = ERROR_NOT_FOUND;
        return false;
    }
    const char *preset = input_parameter(request, "preset");
    return (!preset || preset_find(wanted.ruleset, preset, &wanted.preset, &request->error)) &&
           send_description(request, &wanted);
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
