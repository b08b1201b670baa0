/* One connection to PostgreSQL, with its prepared statements. */
#include "store/postgres/postgres.h"

#include "base/memory.h"

#include <assert.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_MILLISECONDS = 5000 };

#define UNREACHABLE "it cannot be reached"

static const char *url;
static enum purpose purpose;

/* Whether a slip of the hand could have put the password in this part of the URL. */
static bool is_suspect(const PQconninfoOption *part) {
    if (!part->val) return false;
    if (strcmp(part->keyword, "port") == 0) return part->val[strspn(part->val, "0123456789,")];
    if (strcmp(part->keyword, "host") == 0) return strchr(part->val, '=');
    return strcmp(part->keyword, "dbname") == 0 && strpbrk(part->val, ":=");
}

/* libpq's complaints quote the URL, or the part of it that they are about. */
bool postgres_set_url(const char *location, enum purpose use, struct error *error) {
    const char *authority = strstr(location, "://") + strlen("://");
    const char *at = strrchr(authority, '@');
    PQconninfoOption *parts = PQconninfoParse(location, NULL);
    bool is_sound = parts && (!at || at == authority + strcspn(authority, "@/?"));
    for (const PQconninfoOption *part = parts; is_sound && part->keyword; part++)
        is_sound = !is_suspect(part);
    PQconninfoFree(parts);
    url = location;
    purpose = use;
    return is_sound ||
           invalid(error, "That is not a URL like postgresql://USER:PASSWORD@HOST:PORT/DATABASE. "
                          "Percent-encode any of @ / ? %% and spaces in its parts.");
}

static bool fail_with(const char *summary, const char *message, struct error *error) {
    char line[300];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(message, "\n"), message);
    return store_failure(summary, *line ? line : summary, error);
}

bool postgres_failure(const struct postgres *postgres, struct error *error) {
    return fail_with(UNREACHABLE, PQerrorMessage(postgres->link), error);
}

static void ignore_notice(void *unused, const char *notice) {
    (void)unused, (void)notice;
}

/* A plan made while a table was small must not go on scanning it. A node that hangs must not keep
 * its locks. And a commit must be synced, whatever the server's default is or later becomes. */
#define SESSION                                                                                    \
    "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off; "                       \
    "SET tapete.checks_version = on; "                                                             \
    "SET default_transaction_isolation = 'read committed'; "                                       \
    "SET idle_in_transaction_session_timeout = '10s'; "                                            \
    "SELECT set_config('synchronous_commit', "                                                     \
    "COALESCE(NULLIF(current_setting('synchronous_commit'), 'off'), 'on'), false); "

/* A backend that waits does not notice that we have hung up, so it must give up before we do. */
#define TIME_LIMITS "SET statement_timeout = '4s'; SET lock_timeout = '4s'"

/* Of several hosts it takes the primary. What the URL says comes later, and so overrides. */
static PGconn *dial(void) {
    return PQconnectdbParams(
        (const char *[]){"connect_timeout", "application_name", "target_session_attrs", "dbname",
                         "client_encoding", NULL},
        (const char *[]){"3", "tapete", purpose <= TO_READ ? "any" : "primary", url, "UTF8", NULL},
        true);
}

struct postgres *postgres_connect(struct error *error) {
    struct postgres *postgres = memory_new(sizeof *postgres);
    postgres->era = listener_era();
    postgres->is_patient = purpose != TO_SERVE;
    postgres->link = dial();
    PQsetNoticeProcessor(postgres->link, ignore_notice, NULL);
    bool is_open = (PQstatus(postgres->link) == CONNECTION_OK &&
                    PQsetnonblocking(postgres->link, true) == 0) ||
                   postgres_failure(postgres, error);
    const char *session = postgres->is_patient ? SESSION : SESSION TIME_LIMITS;
    if (is_open && postgres_script(postgres, session, error)) return postgres;
    postgres_disconnect(postgres);
    return NULL;
}

void postgres_disconnect(void *connection) {
    struct postgres *postgres = connection;
    if (postgres) PQfinish(postgres->link);
    free(postgres);
}

/* Sends what is waiting and reads what has come, until the next result is whole. */
static bool await(struct postgres *postgres, struct error *error) {
    for (;;) {
        int unsent = PQflush(postgres->link);
        if (unsent < 0) return postgres_failure(postgres, error);
        if (!PQisBusy(postgres->link)) return true;
        struct pollfd wait = {PQsocket(postgres->link), unsent ? POLLIN | POLLOUT : POLLIN, 0};
        if (!poll(&wait, 1, postgres->is_patient ? -1 : PATIENCE_MILLISECONDS))
            return fail_with("it does not answer", "", error);
        if (!PQconsumeInput(postgres->link)) return postgres_failure(postgres, error);
    }
}

/* By the start of its SQLSTATE. An error that has none is libpq's own. */
static const char *summary_of(const char *state) {
    static const char *const summaries[][2] = {
        {"08", UNREACHABLE},
        {"57P", UNREACHABLE},
        {"25006", "it is read-only"},
        {"53100", "its disk is full"},
        {"55P03", "it is locked or slow"},
        {"57014", "it is locked or slow"},
    };
    for (size_t i = 0; state && i < COUNT_OF(summaries); i++)
        if (strncmp(state, summaries[i][0], strlen(summaries[i][0])) == 0) return summaries[i][1];
    return state ? "the server's log has the cause" : UNREACHABLE;
}

bool postgres_refusal(const PGresult *result, struct error *error) {
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    return fail_with(summary_of(PQresultErrorField(result, PG_DIAG_SQLSTATE)),
                     message ? message : PQresultErrorMessage(result), error);
}

static bool is_success(const PGresult *result, struct error *error) {
    ExecStatusType status = PQresultStatus(result);
    return (status != PGRES_FATAL_ERROR && status != PGRES_PIPELINE_ABORTED) ||
           postgres_refusal(result, error);
}

/* Reads up to the end of one statement's results, or of a script's, and keeps the last. */
static PGresult *take_last(struct postgres *postgres, struct error *error) {
    PGresult *last = NULL;
    while (await(postgres, error)) {
        PGresult *next = PQgetResult(postgres->link);
        if (!next && !last) postgres_failure(postgres, error);
        if (!next) return last;
        PQclear(last);
        last = next;
        if (!is_success(last, error)) break;
        if (PQresultStatus(last) == PGRES_PIPELINE_SYNC) return last;
    }
    PQclear(last);
    return NULL;
}

bool postgres_script(struct postgres *postgres, const char *sql, struct error *error) {
    if (!PQsendQuery(postgres->link, sql)) return postgres_failure(postgres, error);
    PGresult *result = take_last(postgres, error);
    PQclear(result);
    return result;
}

/* A failure to send shows when the results are taken. */
void postgres_send(struct postgres *postgres, const struct query *query) {
    int slot = statement_slot(postgres->prepared, query->sql);
    assert(query->count <= VALUES_MAX);
    char name[] = {(char)('a' + slot / 26), (char)('a' + slot % 26), '\0'}, numbers[VALUES_MAX][24];
    const char *values[VALUES_MAX];
    for (int i = 0; i < query->count; i++) {
        const struct value *value = &query->values[i];
        if (value->is_number)
            snprintf(numbers[i], sizeof numbers[i], "%lld", (long long)value->number);
        values[i] = value->is_number ? numbers[i] : value->text;
    }
    PQenterPipelineMode(postgres->link);
    if (!postgres->prepared[slot]) PQsendPrepare(postgres->link, name, query->sql, 0, NULL);
    postgres->prepared[slot] = query->sql;
    PQsendQueryPrepared(postgres->link, name, query->count, values, NULL, NULL, 0);
}

bool postgres_flush(struct postgres *postgres, struct error *error) {
    return PQpipelineSync(postgres->link) || postgres_failure(postgres, error);
}

PGresult *postgres_take(struct postgres *postgres, struct error *error) {
    PGresult *result = take_last(postgres, error);
    bool is_preparation = result && !*PQcmdStatus(result);
    if (!is_preparation) return result;
    PQclear(result);
    return take_last(postgres, error);
}

bool postgres_finish(struct postgres *postgres, struct error *error) {
    PGresult *end = take_last(postgres, error);
    PQclear(end);
    return end && (PQexitPipelineMode(postgres->link) || postgres_failure(postgres, error));
}

bool postgres_query(void *connection, const struct query *query, struct error *error) {
    struct postgres *postgres = connection;
    postgres_send(postgres, query);
    PGresult *result = postgres_flush(postgres, error) ? postgres_take(postgres, error) : NULL;
    bool succeeded = result && postgres_finish(postgres, error);
    for (int row = 0; succeeded && query->read_row && row < PQntuples(result); row++) {
        const char *columns[COLUMNS_MAX];
        assert(PQnfields(result) <= COLUMNS_MAX);
        for (int i = 0; i < PQnfields(result); i++)
            columns[i] = PQgetisnull(result, row, i) ? NULL : PQgetvalue(result, row, i);
        query->read_row(query->context, columns);
    }
    PQclear(result);
    return succeeded;
}
