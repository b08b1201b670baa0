/* Teaches one network by self-play, and prints its weights. `make train` runs it. It is seeded and
 * has one thread, so a run can be repeated. */
#include "course.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/race/cpu/network.h"
#include "engine/rulesets.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPORTS = 20 };

/* Four seats, with other options in one game of every four. */
#define MOSTLY(usual, other)                                                                       \
    {                                                                                              \
        {4, other}, {4, usual}, {4, usual}, {                                                      \
            4, usual                                                                               \
        }                                                                                          \
    }
#define ALWAYS(options) MOSTLY(options, options)
#define TWO_TO_FOUR(options)                                                                       \
    {                                                                                              \
        {2, options}, {3, options}, {2, options}, {                                                \
            4, options                                                                             \
        }                                                                                          \
    }

static const struct course courses[] = {
    {"parchis/weights/classic", "parchis", teach_race, 150000, ALWAYS("{}"), FEATURE_NO_SHELTER},
    {"parchis/weights/pairs", "parchis", teach_race, 120000, ALWAYS("{\"pairs\":true}"), FEATURES},
    {"parchis/weights/two-dice", "parchis", teach_race, 100000,
     MOSTLY("{\"dice_count\":2}", "{\"dice_count\":2,\"pairs\":true}"), FEATURES},
    {"ludo/weights", "ludo", teach_race, 200000, MOSTLY("{}", "{\"variant\":\"classic\"}"),
     FEATURE_NO_SHELTER + 1},
    {"dominoes/cpu/weights/partners", "dominoes", teach_dominoes, 3000000,
     .tables =
         MOSTLY("{\"variant\":\"partners\"}", "{\"variant\":\"partners\",\"scoring\":\"all\"}")},
    {"dominoes/cpu/weights/nines", "dominoes", teach_dominoes, 600000,
     .tables = ALWAYS("{\"variant\":\"partners\",\"set\":9}")},
    {"dominoes/cpu/weights/block", "dominoes", teach_dominoes, 3000000,
     .tables = TWO_TO_FOUR("{\"variant\":\"block\"}")},
    {"dominoes/cpu/weights/draw", "dominoes", teach_dominoes, 2000000,
     .tables = TWO_TO_FOUR("{\"variant\":\"draw\"}")},
};

void course_read_tables(const struct course *course, struct state starts[TABLES]) {
    const struct ruleset *ruleset;
    struct error error;
    if (!ruleset_find(course->ruleset, &ruleset, &error)) abort();
    for (int i = 0; i < TABLES; i++) {
        json_t *options = json_loads(course->tables[i].options, 0, NULL);
        if (!ruleset->setup->read(&starts[i], course->tables[i].seats, options, NULL, &error))
            abort();
        json_decref(options);
    }
}

float course_progress(const struct course *course, long long game, long long games) {
    if (game % (games / REPORTS) == 0)
        fprintf(stderr, "%s: %lld of %lld\n", course->name, game, games);
    return 1 - (float)game / (float)games;
}

int main(int argc, char **argv) {
    for (const struct course *course = courses; course < courses + COUNT_OF(courses); course++) {
        long long games = course->games;
        if (argc < 2 || argc > 3 || strcmp(argv[1], course->name) != 0) continue;
        if (argc == 3 && !text_to_number(argv[2], REPORTS, INT32_MAX, &games)) break;
        course->teach(course, games);
        return EXIT_SUCCESS;
    }
    fputs("Usage: train NETWORK [GAMES] > src/engine/NETWORK.inc\n", stderr);
    return EXIT_FAILURE;
}
