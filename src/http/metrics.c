#include "http/metrics.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "http/network/client.h"
#include "http/reply.h"
#include "http/router.h"
#include "http/settings.h"
#include "service/work/census.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { STATUSES = 600, LOGGED_PATH_BYTES = 200 };

static const int64_t bucket_micros[] = {1000,   2500,   5000,    10000,    25000,
                                        100000, 500000, 2500000, 10000000, INT64_MAX};

static struct usage {
    const struct route *_Atomic route;
    atomic_long statuses[STATUSES], buckets[COUNT_OF(bucket_micros)], micros;
} usages[ROUTES_MAX];
static atomic_long streams;

/* A path arrives decoded, and a space in it would pass for the end of its field. */
static void encode_path(const char *path, char field[LOGGED_PATH_BYTES + sizeof "%FF"]) {
    int size = 0;
    for (const unsigned char *c = (const unsigned char *)path; *c && size < LOGGED_PATH_BYTES; c++)
        if (*c > ' ' && *c < 0x7F)
            field[size++] = (char)*c;
        else
            size += snprintf(field + size, sizeof "%FF", "%%%02X", *c);
    field[size] = '\0';
}

/* The query is left out, since it may hold a token. */
static void log_request(const struct request *request, int64_t micros) {
    const struct reply *reply = &request->reply;
    bool has_body = reply->status != MHD_HTTP_NOT_MODIFIED && strcmp(request->method, "HEAD") != 0;
    char address[INET6_ADDRSTRLEN], path[LOGGED_PATH_BYTES + sizeof "%FF"];
    encode_path(request->path, path);
    log_line("%s %.10s %s %u %zu %lldus", client_format(request->client, address), request->method,
             path, reply->status, has_body ? reply_size(reply) : 0, (long long)micros);
}

void metrics_note_reply(const struct request *request) {
    int64_t micros = clock_steady_micros() - request->began;
    struct usage *usage = &usages[route_number(request->route)];
    int bucket = 0;
    while (micros > bucket_micros[bucket]) bucket++;
    if (!usage->route) usage->route = request->route;
    usage->statuses[request->reply.status]++;
    usage->buckets[bucket]++;
    usage->micros += micros;
    if (request->reply.is_stream && request->watcher.wake) streams++;
    if (!server_settings.is_quiet) log_request(request, micros);
}

/* It has ids and no names, which an erasure could not take back. */
void metrics_log_operator(const struct request *request) {
    char address[INET6_ADDRSTRLEN], path[LOGGED_PATH_BYTES + sizeof "%FF"];
    const char *made = request->target.is_new ? request->target.game.id : request->reply.id;
    const char *what = request->deed ? request->deed : made;
    encode_path(request->path, path);
    log_line("operator %s %s %s%s%s%s", client_format(request->client, address), request->method,
             path, *what ? " " : "", what,
             request->change.append.outcome == OUTCOME_STORED ? "" : " (the database failed)");
}

void metrics_note_end(const struct request *request) {
    if (request->reply.is_stream && request->watcher.wake) streams--;
}

static void add_name(struct text *out, const char *name, const char *type, const char *help) {
    text_printf(out, "# HELP tapete_%s %s\n# TYPE tapete_%s %s\n", name, help, name, type);
}

static void add_figure(struct text *out, const char *name, const char *type, const char *help,
                       double value) {
    add_name(out, name, type, help);
    text_printf(out, "tapete_%s %.15g\n", name, value);
}

static void start_line(struct text *out, const char *name, const struct usage *usage) {
    const struct route *route = usage->route;
    text_printf(out, "tapete_%s{method=\"%s\",route=\"%s\"", name, route ? route->method : "other",
                route ? route->path : "other");
}

static void add_statuses(struct text *out, const struct usage *usage) {
    for (int status = 0; status < STATUSES; status++) {
        if (!usage->statuses[status]) continue;
        start_line(out, "requests_total", usage);
        text_printf(out, ",status=\"%d\"} %ld\n", status, usage->statuses[status]);
    }
}

static void add_histogram(struct text *out, const struct usage *usage) {
    long count = 0;
    if (!usage->micros) return;
    for (size_t i = 0; i < COUNT_OF(bucket_micros); i++) {
        count += usage->buckets[i];
        start_line(out, "request_seconds_bucket", usage);
        if (bucket_micros[i] == INT64_MAX)
            text_printf(out, ",le=\"+Inf\"} %ld\n", count);
        else
            text_printf(out, ",le=\"%g\"} %ld\n", (double)bucket_micros[i] / 1e6, count);
    }
    start_line(out, "request_seconds_sum", usage);
    text_printf(out, "} %.6f\n", (double)usage->micros / 1e6);
    start_line(out, "request_seconds_count", usage);
    text_printf(out, "} %ld\n", count);
}

static void add_service(struct text *out) {
    struct store_totals totals = store_totals();
    add_figure(out, "commits_total", "counter", "Batches synced.", totals.commits);
    add_figure(out, "commit_states_total", "counter", "States in them.", totals.states);
    add_figure(out, "commit_seconds_total", "counter", "Time spent on them.", totals.micros / 1e6);
    add_figure(out, "commit_failures_total", "counter", "Batches refused.", totals.failures);
    add_name(out, "cpu_queue", "gauge", "Jobs waiting for a worker.");
    for (enum lane lane = 0; lane < LANES; lane++)
        text_printf(out, "tapete_cpu_queue{kind=\"%s\"} %d\n", lane_names[lane],
                    workers_waiting(lane));
    add_figure(out, "ready", "gauge", "1 while moves can be stored.",
               store_is_ready(&(struct error){0}));
}

static void add_sizes(struct text *out) {
    struct store_sizes sizes;
    if (!census_latest(&sizes)) return;
    add_figure(out, "database_bytes", "gauge", "The size of the database.", (double)sizes.bytes);
    add_figure(out, "games", "gauge", "Games stored.", (double)sizes.games);
    add_figure(out, "players", "gauge", "Players registered, and not erased.",
               (double)sizes.players);
    add_figure(out, "contests", "gauge", "Contests stored.", (double)sizes.contests);
}

void metrics_write(struct text *out) {
    add_name(out, "requests_total", "counter", "Requests answered.");
    for (int i = 0; i < ROUTES_MAX; i++) add_statuses(out, &usages[i]);
    add_name(out, "request_seconds", "histogram", "From a request's head to its reply.");
    for (int i = 0; i < ROUTES_MAX; i++) add_histogram(out, &usages[i]);
    add_figure(out, "connections", "gauge", "Open connections.", loops_connections());
    add_figure(out, "streams", "gauge", "Open event streams.", streams);
    add_service(out);
    add_sizes(out);
}
