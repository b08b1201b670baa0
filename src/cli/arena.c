#include "cli/commands.h"

#include "base/member.h"
#include "base/resource.h"
#include "base/text.h"
#include "cli/arena_report.h"
#include "cli/progress.h"
#include "games/rulesets.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static struct match match = {.seed = "arena"};
static const char *options = "{}";
static int games = 1000, threads;
static bool as_json;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct progress progress = {.unit = "games"};
static struct tally total;

static void *play_games(void *unused) {
    static atomic_long next;
    static long done;
    for (long number; (number = next++) < games;) {
        struct tally tally = {0};
        arena_play(&match, number, &tally);
        pthread_mutex_lock(&lock);
        arena_add(&total, &tally);
        progress_show(&progress, ++done);
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

static bool read_match(char **operands, struct error *error) {
    if (!ruleset_find(*operands++, &match.ruleset, error)) return false;
    for (; operands[match.seats]; match.seats++)
        if (!ruleset_find_level(match.ruleset, operands[match.seats], &match.levels[match.seats],
                                error))
            return false;
    json_t *json = member_parse(options, strlen(options), error);
    if (!json) return invalid(error, "--options: %s", error->detail);
    bool is_sound = match.ruleset->read(&match.start, match.seats, json, NULL, error);
    json_decref(json);
    return is_sound &&
           (!match.calibrates || match.ruleset->appraise(&match.start).has_chances ||
            invalid(error, "Analysis of %s gives no chances to calibrate.", match.ruleset->name));
}

static int arena(char **operands) {
    struct error error;
    if (!read_match(operands, &error)) return command_fail(&error);
    if (!threads) threads = command_cores();
    progress.total = games;
    pthread_t players[THREADS_MAX];
    for (int i = 0; i < threads; i++) players[i] = resource_start_thread(play_games, NULL);
    for (int i = 0; i < threads; i++) pthread_join(players[i], NULL);
    progress_clear();
    arena_report(&match, &total, games, as_json);
    return EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"games", "N", "how many to play", .number = &games, .min = 1, .max = 1000000000},
    {"options", "JSON", "the ruleset's options", .text = &options},
    {"seed", "TEXT", "the same seed gives the same games", .text = &match.seed},
    {"threads", "N", "games at once (default one a core)", .number = &threads, .min = 1,
     .max = THREADS_MAX},
    {"calibrate", NULL, "also compare predicted chances with observed wins",
     .on = &match.calibrates},
    {"json", NULL, "print the results as JSON", .on = &as_json},
    {0},
};

const struct command arena_command = {
    "tapete arena",
    " RULESET LEVEL LEVEL [LEVEL [LEVEL]]",
    "Plays CPU levels against each other, one a seat, and prints who wins.",
    flags,
    .operands_min = 3,
    .operands_max = 1 + SEATS_MAX,
    .run = arena};
