#include "engine/arena.h"

#include "base/clock.h"
#include "engine/dealer.h"
#include "engine/match_json.h"
#include "engine/record.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { STATES_A_FORECAST = 50, FORECASTS_MAX = STATES_MAX / STATES_A_FORECAST };

/* One game. */
struct bout {
    const struct arena *arena;
    struct arena_host *host;
    struct tally *tally;
    long number;
    char id[ARENA_ID_SIZE], seed[200];
    int64_t began_at;
    struct dealer dealer; /* in a duplicate */
    struct match match;
    struct recorder recorder;
    struct text snapshot; /* the latest that was recorded */
    struct appraisal forecasts[FORECASTS_MAX];
    int forecast_count;
};

/* Who sits where. */

int arena_first_named(const struct arena *arena, int nth) {
    int first = 0;
    while (strcmp(arena->contenders[first].name, arena->contenders[nth].name) != 0) first++;
    return first;
}

/* If two contenders alternate round four seats, there are only two different rotations. */
int arena_set_size(const struct arena *arena) {
    if (!arena->is_duplicate) return 1;
    bool alternate = arena->seats == 4 && arena_first_named(arena, 1) == 1 &&
                     arena_first_named(arena, 2) == 0 && arena_first_named(arena, 3) == 1;
    return alternate ? 2 : arena->seats;
}

static int contender_at(const struct bout *bout, int seat) {
    return (int)((seat + bout->number) % bout->arena->seats);
}

/* Records. */

static void record_state(struct bout *bout) {
    if (!bout->host->records) return;
    struct json_writer out = {.out = &bout->snapshot};
    bout->snapshot.size = 0;
    write_object(&out, NULL);
    match_write(&out, &bout->match, LEDGER_IN_FULL);
    write_end(&out);
    recorder_add(&bout->recorder, bout->snapshot.data);
}

/* A record may be passed on, so it names a program by its place and not by its command. */
static json_t *seat_json(const struct arena *arena, int nth) {
    const struct level *level = arena->contenders[nth].level;
    if (level) return json_pack("{s:s, s:s}", "kind", "cpu", "level", level->name);
    return json_pack("{s:s, s:o}", "kind", "human", "name",
                     json_sprintf("Program %d", arena_first_named(arena, nth) + 1));
}

static void write_record(const struct bout *bout) {
    json_t *seats = json_array(), *players = json_array();
    for (int seat = 0; seat < bout->arena->seats; seat++) {
        json_array_append_new(seats, seat_json(bout->arena, contender_at(bout, seat)));
        json_array_append_new(players, json_null());
    }
    json_t *about =
        recorder_about(&bout->match, bout->id, bout->began_at, clock_now(), players, NULL);
    recorder_write(&bout->recorder, bout->snapshot.data,
                   json_pack("{s:o, s:o, s:o}", "about", about, "options",
                             match_options_json(&bout->match), "seats", seats),
                   bout->host->records);
    text_add(bout->host->records, "\n");
}

/* Turns. */

static void write_question(const struct bout *bout, struct text *question) {
    char time[TIME_SIZE];
    int64_t now = clock_now(), deadline = now + (int64_t)bout->arena->turn_seconds * SECOND;
    struct json_writer out = {.out = question};
    question->size = 0;
    write_object(&out, NULL);
    write_word(&out, "game", bout->id);
    match_write_seen(&out, &bout->match, SEAT(bout->match.turn));
    write_word(&out, "at", clock_format(now, time));
    write_word(&out, "deadline", clock_format(deadline, time));
    write_end(&out);
    text_add(question, "\n");
}

static bool ask_program(struct bout *bout, int nth, struct action *action, struct error *error) {
    struct arena_host *host = bout->host;
    write_question(bout, &host->question);
    int copy = (int)(bout->number % arena_set_size(bout->arena)) * SEATS_MAX + nth;
    const char *id =
        host->ask(host, &bout->arena->contenders[nth], copy, host->question.data, error);
    if (id && match_find_action(&bout->match, id, action, error)) return true;
    if (id)
        error_set(error, ERROR_ILLEGAL_ACTION, "answered \"%.40s\". %s", id,
                  strcmp(error->rule, "unknown-action") == 0
                      ? "Answer with an action's id alone, and print other things to stderr."
                      : error->detail);
    return fail(error, ERROR_UNAVAILABLE, "Game %ld, state %d: %.80s, in seat %d, %s", bout->number,
                bout->match.seq, bout->arena->contenders[nth].name, bout->match.turn,
                error->detail);
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Outside a duplicate, a game is the one that a server would play with its seed. */
static struct chance next_chance(struct bout *bout) {
    return bout->arena->is_duplicate ? dealer_next(&bout->dealer, &bout->match)
                                     : chance_of_state(bout->seed, bout->match.seq + 1);
}

static struct chance cpu_chance(const struct bout *bout) {
    return bout->arena->is_duplicate ? dealer_for_cpu(&bout->dealer, &bout->match)
                                     : chance_of_cpu(bout->seed, bout->match.seq + 1);
}

static bool choose(struct bout *bout, struct action *action, struct error *error) {
    int nth = contender_at(bout, bout->match.turn);
    const struct level *level = bout->arena->contenders[nth].level;
    clockid_t clock = level ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
    double start = seconds_on(clock);
    if (level)
        *action = cpu_choose(&bout->match, level, (struct chance){0}, cpu_chance(bout));
    else if (!ask_program(bout, nth, action, error))
        return false;
    struct contender_tally *tally = &bout->tally->contenders[arena_first_named(bout->arena, nth)];
    double seconds = seconds_on(clock) - start;
    tally->choices++;
    tally->seconds += seconds;
    tally->longest = fmax(tally->longest, seconds);
    return true;
}

static bool take_turn(struct bout *bout, struct error *error) {
    struct match *match = &bout->match;
    if (bout->arena->calibrates && (match->seq + 1) % STATES_A_FORECAST == 0)
        bout->forecasts[bout->forecast_count++] = match->ruleset->cpu->appraise(&match->state);
    struct chance chance = next_chance(bout);
    struct action action;
    if (!match_has_choice(match))
        action = cpu_choose(match, NULL, chance, (struct chance){0});
    else if (!choose(bout, &action, error))
        return false;
    enum actor by = bout->recorder.cpus & SEAT(match->turn) ? BY_CPU : BY_PLAYER;
    struct step step = match_step(match, action, by, chance);
    match_take(match, &step);
    record_state(bout);
    return true;
}

/* Games and sets. */

static void begin(struct bout *bout) {
    const struct arena *arena = bout->arena;
    snprintf(bout->id, sizeof bout->id, "arena-%016u", (unsigned)bout->number);
    snprintf(bout->seed, sizeof bout->seed, "%ld-%s", bout->number, arena->seed);
    bout->began_at = clock_now();
    bout->recorder = (struct recorder){arena->start.ruleset, arena->seats, .is_one_line = true};
    for (int seat = 0; seat < arena->seats; seat++)
        if (arena->contenders[contender_at(bout, seat)].level) bout->recorder.cpus |= SEAT(seat);
    bout->match = arena->start;
    struct chance chance = next_chance(bout);
    match_begin(&bout->match, &chance);
    record_state(bout);
}

static void count_result(const struct bout *bout) {
    struct tally *tally = bout->tally;
    seat_set winners = bout->match.winners;
    bool has_won[SEATS_MAX] = {0};
    for (int seat = 0; seat < bout->arena->seats; seat++)
        has_won[arena_first_named(bout->arena, contender_at(bout, seat))] |=
            (winners & SEAT(seat)) != 0;
    for (int nth = 0; nth < SEATS_MAX; nth++) tally->contenders[nth].wins += has_won[nth];
    tally->games++;
    tally->ties += !winners;
    for (int i = 0; i < bout->forecast_count; i++)
        for (int seat = 0; seat < bout->arena->seats; seat++) {
            double chance = bout->forecasts[i].chances[seat];
            struct band *band = &tally->bands[(int)(fmin(chance, 0.999) * CALIBRATION_BANDS)];
            band->forecasts++;
            band->predicted += chance;
            band->wins += (winners & SEAT(seat)) != 0;
        }
}

static bool play_game(struct bout *bout, struct error *error) {
    bool goes_on = true;
    begin(bout);
    while (goes_on && bout->match.status == STATUS_PLAYING) goes_on = take_turn(bout, error);
    if (goes_on) count_result(bout);
    if (goes_on && bout->host->records) write_record(bout);
    recorder_free(&bout->recorder);
    text_free(&bout->snapshot);
    return goes_on;
}

bool arena_play(const struct arena *arena, long set, struct arena_host *host, struct tally *total,
                struct error *error) {
    int size = arena_set_size(arena);
    struct chance source = chance_of_state(arena->seed, (int)set);
    struct dealer dealer = {.seed = arena->is_duplicate ? chance_seed(&source) : 0};
    struct tally tally = {.sets = 1};
    for (int game = 0; game < size; game++)
        if (!play_game(&(struct bout){arena, host, &tally, set * size + game, .dealer = dealer},
                       error))
            return false;
    for (struct contender_tally *it = tally.contenders; it < tally.contenders + SEATS_MAX; it++)
        it->squares = it->wins * it->wins;
    arena_add(total, &tally);
    return true;
}

void arena_add(struct tally *total, const struct tally *part) {
    total->games += part->games;
    total->sets += part->sets;
    total->ties += part->ties;
    for (int i = 0; i < SEATS_MAX; i++) {
        total->contenders[i].wins += part->contenders[i].wins;
        total->contenders[i].squares += part->contenders[i].squares;
        total->contenders[i].choices += part->contenders[i].choices;
        total->contenders[i].seconds += part->contenders[i].seconds;
        total->contenders[i].longest =
            fmax(total->contenders[i].longest, part->contenders[i].longest);
    }
    for (int i = 0; i < CALIBRATION_BANDS; i++) {
        total->bands[i].forecasts += part->bands[i].forecasts;
        total->bands[i].wins += part->bands[i].wins;
        total->bands[i].predicted += part->bands[i].predicted;
    }
}
