/* Tables of dominoes, for the tests of its rules and its CPUs. */
#ifndef TAPETE_TEST_DOMINOES_TABLE_H
#define TAPETE_TEST_DOMINOES_TABLE_H

#include "table.h"

#define POSITION(hands, more) "{'turn':0,'hands':" hands "," more "}"
#define START(options, hands, more) table_from("dominoes", 0, options, POSITION(hands, more))
#define SIX "'snake':[[6,6]]"

static inline void assert_round(struct table table, const char *ids, const char *members) {
    table_play(&table, ids);
    assert_state(&table, members);
}

static inline struct table dealt(const char *options, int seats) {
    struct table table = table_from("dominoes", seats, options, NULL);
    table_begin(&table, TEST_SEED);
    return table;
}

#endif
