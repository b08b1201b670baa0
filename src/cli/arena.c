#include "cli/commands.h"

#include "base/member.h"
#include "base/memory.h"
#include "base/resource.h"
#include "cli/arena_report.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "engine/preset.h"
#include "engine/rulesets.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define EXEC "exec:"

static struct arena arena = {.seed = "arena", .turn_seconds = 30};
static const char *preset, *options = "{}", *records_path;
static int games = 1000, threads;
static bool as_json;

static struct worker {
    pthread_t thread;
    struct arena_host host;
    struct program programs[COPIES_MAX]; /* each is started when it is first asked */
} workers[THREADS_MAX];

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t set_counted = PTHREAD_COND_INITIALIZER;
static struct progress progress = {.unit = "games"};
static struct tally total;
static atomic_bool had_to_kill;
static FILE *records;
static struct error failure;   /* the first, which stops the run */
static const char *unanswered; /* the snapshot that a program then failed to answer, if any */

static void kill_programs(void) {
    for (int i = 0; i < threads; i++)
        for (int copy = 0; copy < COPIES_MAX; copy++) program_kill(&workers[i].programs[copy]);
}

static void end_by_signal(int number) {
    kill_programs();
    signal(number, SIG_DFL);
    raise(number);
}

static const char *ask(struct arena_host *host, const struct contender *contender, int copy,
                       const char *snapshot, struct error *error) {
    struct program *program = &OWNER_OF(host, struct worker, host)->programs[copy];
    if (!program->pid && !program_start(program, contender->name + strlen(EXEC), error))
        return NULL;
    return program_ask(program, snapshot, arena.turn_seconds, error);
}

static bool cannot_record(struct error *error) {
    return fail(error, ERROR_UNAVAILABLE, "Cannot write the records to %s: %s.",
                command_quote(records_path), strerror(errno));
}

/* Sets are recorded in order, whichever thread is quicker. False once the run has failed. */
static bool count_set(long set, const struct tally *tally, struct text *lines) {
    pthread_mutex_lock(&lock);
    while (records && total.sets < set && !failure.code) pthread_cond_wait(&set_counted, &lock);
    if (records && !failure.code && (fputs(lines->data, records) == EOF || fflush(records) != 0))
        cannot_record(&failure);
    arena_add(&total, tally);
    progress_show(&progress, total.games);
    bool goes_on = !failure.code;
    pthread_cond_broadcast(&set_counted);
    pthread_mutex_unlock(&lock);
    lines->size = 0;
    return goes_on;
}

static void stop_run(const struct error *error, const char *question) {
    pthread_mutex_lock(&lock);
    if (!failure.code) failure = *error, unanswered = question;
    kill_programs();
    pthread_cond_broadcast(&set_counted);
    pthread_mutex_unlock(&lock);
}

static void *play_sets(void *context) {
    static atomic_long next;
    struct worker *worker = context;
    struct text lines = {0};
    struct error error = {0};
    worker->host = (struct arena_host){ask, .records = records ? &lines : NULL};
    bool goes_on = true;
    for (long set; goes_on && (set = next++) * arena_set_size(&arena) < games;) {
        struct tally tally = {0};
        goes_on = arena_play(&arena, set, &worker->host, &tally, &error) &&
                  count_set(set, &tally, &lines);
    }
    if (error.code) stop_run(&error, worker->host.question.data);
    text_free(&lines);
    if (!programs_stop(worker->programs, COPIES_MAX, arena.turn_seconds)) had_to_kill = true;
    return NULL;
}

static void play_all(void) {
    int size = arena_set_size(&arena), sets = (games + size - 1) / size;
    if (!threads) threads = command_cores();
    if (threads > sets) threads = sets;
    progress.total = (long)sets * size;
    signal(SIGPIPE, SIG_IGN);
    for (const int *number = (int[]){SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0}; *number; number++)
        if (signal(*number, end_by_signal) == SIG_IGN) signal(*number, SIG_IGN);
    for (int i = 0; i < threads; i++)
        workers[i].thread = resource_start_thread(play_sets, &workers[i]);
    for (int i = 0; i < threads; i++) pthread_join(workers[i].thread, NULL);
    progress_clear();
    if (had_to_kill)
        fprintf(stderr, "A program was killed, since it had not ended %d s after its input did.\n",
                arena.turn_seconds);
}

static bool read_contender(const struct ruleset *ruleset, char *name, struct error *error) {
    struct contender *contender = &arena.contenders[arena.seats++];
    contender->name = name;
    if (strncmp(name, EXEC, strlen(EXEC)) == 0)
        return name[strlen(EXEC) + strspn(name + strlen(EXEC), " ")] ||
               invalid(error,
                       "Put a command after " EXEC ", and quote both: '" EXEC "python3 bot.py'.");
    return cpu_find_level(ruleset, name, &contender->level, error) ||
           invalid(error, "%s A program plays as '" EXEC "COMMAND'.", error->detail);
}

static bool check_pairs(struct error *error) {
    bool has_pairs = match_standing(&arena.start).sides < arena.seats;
    return !has_pairs || arena_first_named(&arena, 1) != 0 || arena_first_named(&arena, 3) != 2 ||
           invalid(error,
                   "Partners sit opposite, so these two pairs are alike. Give them as A B A B.");
}

static bool read_arena(char **operands, struct error *error) {
    const struct ruleset *ruleset;
    if (!ruleset_find(*operands++, &ruleset, error)) return false;
    while (*operands)
        if (!read_contender(ruleset, *operands++, error)) return false;
    json_t *json = member_parse(options, strlen(options), error);
    if (!json) return invalid(error, "--options: %s", error->detail);
    json_t *request = json_pack("{s:o}", "options", json);
    if (preset) member_put(request, "preset", json_string_nocheck(preset));
    bool is_sound = preset_set_up(&arena.start, ruleset, arena.seats, request, "position", error);
    json_decref(request);
    return is_sound && check_pairs(error) &&
           (!arena.calibrates || ruleset->cpu->appraise(&arena.start.state).has_chances ||
            invalid(error, "Analysis of %s gives no chances to calibrate.", ruleset->name));
}

/* It must be new, so that a slip cannot cost the records of a long run. */
static bool open_records(struct error *error) {
    if (records_path && strcmp(records_path, "-") == 0)
        return invalid(error, "--records needs a file, since the results go to standard output.");
    return !records_path || (records = fopen(records_path, "wxe")) || cannot_record(error);
}

/* An empty file would only be in the way of the next try. */
static void close_records(void) {
    if (!records) return;
    if (ftell(records) == 0) remove(records_path);
    if (fclose(records) != 0 && !failure.code) cannot_record(&failure);
}

static int run_arena(char **operands) {
    struct error error;
    if (!read_arena(operands, &error) || !open_records(&error)) return command_fail(&error);
    play_all();
    close_records();
    if (!failure.code) {
        arena_report(&arena, &total, as_json);
        return EXIT_SUCCESS;
    }
    int status = command_fail(&failure);
    if (unanswered) fprintf(stderr, "The snapshot was:\n%s", unanswered);
    return status;
}

static const struct flag flags[] = {
    {"games", "N", "how many to play", .number = &games, .min = 1, .max = 1000000000},
    {"preset", "NAME", "a form of the game, which --options may change", .text = &preset},
    {"options", "JSON", "the ruleset's options", .text = &options},
    {"seed", "TEXT", "the same seed gives the same games", .text = &arena.seed},
    {"duplicate", NULL, "play the same dice and deals from each seat", .on = &arena.is_duplicate},
    {"records", "NEW-FILE", "write each game's record, a line each", .text = &records_path},
    {"turn-seconds", "N", "how long a program may take to answer", .number = &arena.turn_seconds,
     .min = 1, .max = 86400},
    {"threads", "N", "games at once (default one a core)", .number = &threads, .min = 1,
     .max = THREADS_MAX},
    {"calibrate", NULL, "also compare predicted chances with observed wins",
     .on = &arena.calibrates},
    {"json", NULL, "print the results as JSON", .on = &as_json},
    {0},
};

const struct command arena_command = {
    "tapete arena",
    " RULESET LEVEL LEVEL [LEVEL [LEVEL]]",
    "Plays CPU levels, or programs given as 'exec:COMMAND', and prints who wins.",
    flags,
    .operands_min = 3,
    .operands_max = 1 + SEATS_MAX,
    .run = run_arena};
