/* Whatever is accepted as a position must be playable, as fuzz_targets.h has it. The positions are
 * seeded and odd, and of every family. PLAYABLE_SEEDS asks for more of them. */
#include "family.h"

#include "fuzz_targets.h"
#include "odd_positions.h"
#include "service/records/record.h"
#include "store/limit.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAMILIES_MAX = 32, SEEDS = 1, POSITIONS_A_SEED = 3, CHANGES = 60, TRIES = 100000 };
enum { STEPS = 24, SLOW_STEPS = 2, EARLIER_STEPS = 400 };

struct trial {
    const struct family *family;
    const struct ruleset *ruleset;
    struct shuffler random;
    int seats;
    json_t *options;
};

static char *on_trial;

static void tell_record(int number) {
    fprintf(stderr, "The record on trial: %s\n", on_trial); /* NOLINT: it is the last act */
    signal(number, SIG_DFL);
}

static void pick_setup(struct trial *trial) {
    const struct family *family = trial->family;
    json_t *values = quoted_json(family->values), *list;
    const char *name;
    trial->seats = family->min_seats +
                   (int)shuffler_below(&trial->random, family->max_seats - family->min_seats + 1);
    json_object_foreach (values, name, list)
        json_object_set(
            trial->options, name,
            json_array_get(list, shuffler_below(&trial->random, json_array_size(list))));
    json_decref(values);
}

static bool is_accepted(const struct trial *trial, json_t *position) {
    return trial->ruleset->setup->read(&(struct state){0}, trial->seats, trial->options, position,
                                       &(struct error){0});
}

static json_t *from_scratch(struct trial *trial) {
    const char *ruleset = trial->family->ruleset;
    for (int i = 0; i < TRIES; i++) {
        json_t *position = odd_position(&trial->random, ruleset, trial->seats, trial->options);
        if (is_accepted(trial, position)) return position;
        json_decref(position);
    }
    fail_msg("No position is accepted.");
    return NULL;
}

/* Any state of a random game, the last included, without the members that only repeat others. */
static json_t *from_play(struct trial *trial) {
    struct table table =
        table_from_json(trial->family->ruleset, trial->seats, trial->options, NULL);
    char seed[16];
    snprintf(seed, sizeof seed, "%u", shuffler_below(&trial->random, UINT32_MAX));
    table_begin(&table, seed);
    for (int left = (int)shuffler_below(&trial->random, EARLIER_STEPS);
         left && table_standing(&table).turn != NOBODY; left--)
        table_act(&table, table_choose(&table, table.ruleset->cpu->levels, seed, left), seed);
    json_t *position = table_state_json(&table);
    json_object_del(position, "tile_counts");
    json_object_del(position, "ends");
    json_object_del(position, "stock_count");
    json_object_del(position, "terms");
    if (json_object_get(position, "arms")) json_object_del(position, "count");
    return position;
}

/* Each change that is accepted is kept, so the position drifts to the edge of what is allowed. */
static json_t *drifted(struct trial *trial, json_t *position) {
    for (int i = 0; i < CHANGES; i++) {
        json_t *changed = json_deep_copy(position);
        do odd_change(&trial->random, changed);
        while (!shuffler_below(&trial->random, 4));
        bool is_kept = is_accepted(trial, changed);
        json_decref(is_kept ? position : changed);
        if (is_kept) position = changed;
    }
    return position;
}

/* A record may start from any position, even a final one. */
static void try_position(const struct trial *trial, json_t *position, struct effort effort) {
    json_t *record = json_pack("{s:s, s:i, s:s, s:O, s:o, s:[]}", "format", RECORD_FORMAT,
                               "version", RECORD_VERSION, "ruleset", trial->family->ruleset,
                               "options", trial->options, "start", position, "steps");
    on_trial = json_dumps(record, JSON_COMPACT);
    assert_true(fuzz_record(record, effort));
    free(on_trial);
    json_decref(record);
}

/* One drifts from a real state, one from a position built from scratch, and one is as built. */
static void try_seed(const struct family *family, int seed) {
    struct trial trial = {family, .random = {seed}, .options = json_object()};
    assert_true(ruleset_find(family->ruleset, &trial.ruleset, &(struct error){0}));
    for (const char *c = family->values; *c; c++) trial.random.state = 31 * trial.random.state + *c;
    for (int i = 0; i < POSITIONS_A_SEED; i++) {
        pick_setup(&trial);
        json_t *position = i ? from_scratch(&trial) : from_play(&trial);
        if (i < 2) position = drifted(&trial, position);
        try_position(&trial, position, (struct effort){STEPS, SLOW_STEPS});
    }
    json_decref(trial.options);
}

static void try_family(void **family) {
    const char *asked = getenv("PLAYABLE_SEEDS");
    for (int seed = 0; seed < (asked ? strtol(asked, NULL, 10) : SEEDS); seed++)
        try_seed(*family, seed);
}

int main(void) {
    static char names[FAMILIES_MAX][200];
    size_t count = 0;
    for (const struct family *const *list = FAMILIES; *list; list++)
        for (const struct family *family = *list; family->ruleset; family++, count++) {
            if (count == FAMILIES_MAX) abort();
            snprintf(names[count], sizeof names[count], "%s %s", family->ruleset, family->values);
            tests_add(names[count], try_family, (void *)family);
        }
    store_limit_reads(READ_NOTHING);
    signal(SIGABRT, tell_record);
    return tests_run(NULL, NULL);
}
