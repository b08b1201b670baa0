/* A statement with its parameters, as every driver takes it. */
#ifndef TAPETE_QUERY_H
#define TAPETE_QUERY_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* The drivers assert each of these: the columns and parameters of a statement, and the different
 * statements that one connection runs. */
enum { COLUMNS_MAX = 20, VALUES_MAX = 16, STATEMENTS_MAX = 64 };

/* A statement's parameter: $1 is the first, and they must first appear in order. */
struct value {
    bool is_number;
    int64_t number;
    const char *text; /* NULL for null */
};

/* `sql` must be a constant: its address is the key to its prepared form. */
struct query {
    const char *sql;
    const struct value *values;
    int count;
    void (*read_row)(void *context, const char *const columns[]);
    void *context;
    bool is_optional; /* in an append, it may change no row */
};

#define NUMBER(n) ((struct value){.is_number = true, .number = (n)})
#define TEXT(t) ((struct value){.text = (t)})
#define VALUES(...)                                                                                \
    .values = (const struct value[]){__VA_ARGS__},                                                 \
    .count = sizeof((const struct value[]){__VA_ARGS__}) / sizeof(struct value)

static inline int64_t column_number(const char *column) {
    return column ? strtoll(column, NULL, 10) : 0;
}

static inline int column_int(const char *column) {
    return (int)column_number(column);
}

/* The `read_row` of a query that gives one number, whose context is a long. */
static inline void column_read_count(void *count, const char *const columns[]) {
    *(long *)count = column_number(columns[0]);
}

/* One statement of an append. */
struct row {
    struct row *next;
    int64_t game; /* that it belongs to */
    struct query query;
    struct value values[];
};

/* Adds a copy of a statement, in SQL that every driver speaks. If it changes no row and is not
 * optional, the append has been overtaken. It may not fail on a key, even then: PostgreSQL runs
 * them all before that is known, and a failure would lose the whole batch. `game` is 0 for none. */
struct append;
void append_row(struct append *append, int64_t game, const struct query *query);
#define APPEND(append, game, sql, ...)                                                             \
    append_row(append, game, &(struct query){sql, VALUES(__VA_ARGS__)})

/* Where a connection keeps this statement, or is to: its place among those known, or the next. */
static inline int statement_slot(const char *const known[STATEMENTS_MAX], const char *sql) {
    int slot = 0;
    while (slot < STATEMENTS_MAX && known[slot] && known[slot] != sql) slot++;
    assert(slot < STATEMENTS_MAX);
    return slot;
}

#endif
