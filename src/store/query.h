/* A statement with its parameters, as every driver takes it. */
#ifndef TAPETE_QUERY_H
#define TAPETE_QUERY_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* The drivers assert each of these: the columns and parameters of a statement, and the different
 * statements that one connection runs. */
enum { COLUMNS_MAX = 20, VALUES_MAX = 16, STATEMENTS_MAX = 128 };

/* A statement's parameter: $1 is the first, and they must first appear in order. */
struct value {
    bool is_number;
    int64_t number;
    const char *text; /* NULL for null */
};

/* What a statement must do, or else its append is overtaken. */
enum row_rule { MUST_CHANGE, MAY_CHANGE, MUST_FIND_NOTHING };

static inline bool row_rule_holds(enum row_rule rule, bool has_met_rows) {
    return rule == MAY_CHANGE || has_met_rows == (rule == MUST_CHANGE);
}

/* `sql` must be a constant: its address is the key to its prepared form. */
struct query {
    const char *sql;
    const struct value *values;
    int count;
    void (*read_row)(void *context, const char *const columns[]);
    void *context;
    enum row_rule rule; /* in an append */
};

#define NUMBER(n) ((struct value){.is_number = true, .number = (n)})
#define TEXT(t) ((struct value){.text = (t)})
#define NUMBER_UNLESS(n, none) ((n) == (none) ? TEXT(NULL) : NUMBER(n))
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

/* The same for one that asks whether there is any row, whose context is a bool. */
static inline void column_note_row(void *has_row, const char *const columns[]) {
    (void)columns;
    *(bool *)has_row = true;
}

/* One statement of an append. */
struct row {
    struct row *next;
    int64_t game; /* that it belongs to */
    struct query query;
    struct value values[];
};

/* Adds a copy of a statement, in SQL that every driver speaks. It may not fail on a key, even in an
 * append that is overtaken: PostgreSQL runs them all before that is known, and a failure would lose
 * the whole batch. `game` is 0 for none. A veto is sure only under the `append_lock` that its
 * rivals take. */
struct append;
void append_row(struct append *append, int64_t game, const struct query *query);
#define APPEND_BY(by, append, game, sql, ...)                                                      \
    append_row(append, game, &(struct query){sql, VALUES(__VA_ARGS__), .rule = (by)})
#define APPEND(...) APPEND_BY(MUST_CHANGE, __VA_ARGS__)
#define APPEND_OPTIONAL(...) APPEND_BY(MAY_CHANGE, __VA_ARGS__)
#define APPEND_VETO(...) APPEND_BY(MUST_FIND_NOTHING, __VA_ARGS__)

void append_no_states(struct append *append, int64_t game); /* in the open database's own way */

/* Where a connection keeps this statement, or is to: its place among those known, or the next. */
static inline int statement_slot(const char *const known[STATEMENTS_MAX], const char *sql) {
    int slot = 0;
    while (slot < STATEMENTS_MAX && known[slot] && known[slot] != sql) slot++;
    assert(slot < STATEMENTS_MAX);
    return slot;
}

#endif
