/* A game under test, played through the ruleset interface. JSON here is written with single
 * quotes, which read better inside C strings. */
#ifndef TAPETE_TEST_TABLE_H
#define TAPETE_TEST_TABLE_H

#include "base/json_writer.h"
#include "base/memory.h"
#include "engine/cpu.h"
#include "engine/option.h"
#include "engine/rulesets.h"
#include "engine/sight.h"
#include "runner.h"

#include <jansson.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#undef fail /* cmocka has one of its own */
#include <cmocka.h>

#define TEST_SEED "tapete"

struct table {
    const struct ruleset *ruleset;
    struct state state;
    int seq;
    struct events events; /* of the latest action */
};

json_t *quoted_json(const char *text);   /* NULL for NULL */
json_t *written_json(struct text *text); /* parsed; the text is freed */

/* Whether objects have at least the expected members, and all else is equal. */
bool json_contains(json_t *actual, json_t *expected);
void assert_json(json_t *actual, const char *expected); /* takes the reference */

/* Without a position, the game waits for `table_begin`. */
struct table table_from(const char *ruleset, int seats, const char *options, const char *position);
struct table table_from_json(const char *ruleset, int seats, json_t *options, json_t *position);
void table_begin(struct table *table, const char *seed);
struct match table_match(const struct table *table);

/* What that level takes to make state `seq` of a game with this seed. */
struct action table_choose(const struct table *table, const struct level *level, const char *seed,
                           int seq);
void table_act(struct table *table, struct action action, const char *seed);
void table_play(struct table *table, const char *ids); /* separated by spaces */
void table_act_at_random(struct table *table, const char *seed);
struct table table_after(struct table table, const char *ids);
int table_rank(const struct table *table, double values[ACTIONS_MAX]); /* by the expert; how many */
struct standing table_standing(const struct table *table);
json_t *table_offer(const struct table *table); /* the ids on offer */
struct text table_state_text(const struct table *table);
json_t *table_state_json(const struct table *table);
json_t *table_action_json(const struct table *table, const char *id);

void assert_state(const struct table *table, const char *members);
void assert_barred(const struct table *table, const char *barred);
void assert_events(const struct table *table, const char *events);
void assert_offer(const struct table *table, const char *ids);
void assert_forbidden(const struct table *table, const char *id, const char *rule,
                      const char *reason);

/* Over many seeds, the level takes each of these actions about equally often, and no other. */
void assert_chooses(const struct table *table, const char *level, const char *ids);

struct refusal {
    int seats;
    const char *options, *position, *pointer, *reason;
};

void assert_refusals(const char *ruleset, const struct refusal refusals[], size_t count);

#endif
