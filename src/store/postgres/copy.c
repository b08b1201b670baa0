/* Filling the tables from another database, in one transaction. */
#include "store/postgres/postgres.h"

#include "base/memory.h"

#include <string.h>

static const struct table {
    const char *select, *copy;
    int columns;
} tables[] = {
#define TABLE(name, columns, count)                                                                \
    { "SELECT " columns " FROM " name, "COPY " name " (" columns ") FROM STDIN CSV", count }
    TABLE("games", "number, id, setup", 3),
    TABLE("holders", "game, nth, seat, token_hash, name", 5),
    TABLE("states", "game, seq, action, snapshot", 4),
    TABLE("heads", "game, ruleset, private, seq, status, updated_at, due_at", 7),
};

struct copying {
    PGconn *link;
    const struct source *source;
    const struct table *table;
    struct text line;
    long rows;
};

static void add_quoted(struct text *line, const char *value) {
    text_add(line, "\"");
    for (const char *quote; (quote = strchr(value, '"')); value = quote + 1) {
        text_add_bytes(line, value, (size_t)(quote - value) + 1);
        text_add(line, "\"");
    }
    text_add(line, value);
    text_add(line, "\"");
}

/* A failure to send shows when the copy ends. */
static void send_row(void *context, const char *const columns[]) {
    struct copying *copying = context;
    copying->line.size = 0;
    for (int i = 0; i < copying->table->columns; i++) {
        if (columns[i]) add_quoted(&copying->line, columns[i]);
        text_add(&copying->line, i + 1 < copying->table->columns ? "," : "\n");
    }
    PQputCopyData(copying->link, copying->line.data, (int)copying->line.size);
    copying->source->progress(++copying->rows);
}

static bool has_status(PGresult *result, ExecStatusType status) {
    bool has = PQresultStatus(result) == status;
    PQclear(result);
    return has;
}

static bool copy_table(struct postgres *postgres, struct copying *copying, struct error *error) {
    const struct source *source = copying->source;
    struct query rows = {copying->table->select, .read_row = send_row, .context = copying};
    if (!has_status(PQexec(postgres->link, copying->table->copy), PGRES_COPY_IN))
        return postgres_failure(postgres, error);
    if (!source->query(&rows, error)) return false;
    PQputCopyEnd(postgres->link, NULL);
    return (has_status(PQgetResult(postgres->link), PGRES_COMMAND_OK) &&
            !PQgetResult(postgres->link)) ||
           fail(error, ERROR_UNAVAILABLE, "Nothing was copied. %s",
                (postgres_failure(postgres, error), error->detail));
}

bool postgres_fill(struct postgres *postgres, const struct source *source, struct error *error) {
    struct copying copying = {postgres->link, .source = source};
    bool goes_on = postgres_script(postgres, "BEGIN", error);
    PQsetnonblocking(postgres->link, false); /* so that sending waits, instead of piling up */
    for (size_t i = 0; goes_on && i < COUNT_OF(tables); i++) {
        copying.table = &tables[i];
        goes_on = copy_table(postgres, &copying, error);
    }
    text_free(&copying.line);
    return goes_on &&
           postgres_script(postgres, "COMMIT; ANALYZE games, holders, states, heads", error);
}
