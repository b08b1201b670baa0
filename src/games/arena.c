#include "games/arena.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { STATES_A_FORECAST = 50, FORECASTS_MAX = STATES_MAX / STATES_A_FORECAST };

struct bout {
    const struct match *match;
    long number;
    char seed[200];
    struct state state;
    struct appraisal forecasts[FORECASTS_MAX];
    int forecast_count;
};

int arena_place_of(const struct match *match, const struct level *level) {
    int place = 0;
    while (match->levels[place] != level) place++;
    return place;
}

static int place_at(const struct bout *bout, int seat) {
    const struct match *match = bout->match;
    return arena_place_of(match, match->levels[(seat + bout->number) % match->seats]);
}

static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void take_turn(struct bout *bout, int seat, int seq, struct tally *tally) {
    const struct ruleset *ruleset = bout->match->ruleset;
    int place = place_at(bout, seat);
    struct actions actions;
    ruleset->actions(&bout->state, &actions);
    bool is_choice = actions.count > 1 && !actions.are_faces;
    double start = is_choice ? processor_seconds() : 0;
    struct action action =
        ruleset_choose(ruleset, bout->match->levels[place], &bout->state, bout->seed, seq);
    if (is_choice) {
        struct level_tally *level = &tally->levels[place];
        double seconds = processor_seconds() - start;
        level->choices++;
        level->seconds += seconds;
        level->longest = fmax(level->longest, seconds);
    }
    struct chance chance = chance_of_state(bout->seed, seq);
    struct luck luck = ruleset->luck(&bout->state, action, &chance);
    ruleset->apply(&bout->state, action, &luck, NULL);
}

static void count_result(const struct bout *bout, seat_set winners, struct tally *tally) {
    bool has_won[SEATS_MAX] = {0};
    for (int seat = 0; seat < bout->match->seats; seat++)
        has_won[place_at(bout, seat)] |= (winners & SEAT(seat)) != 0;
    for (int place = 0; place < SEATS_MAX; place++) tally->levels[place].wins += has_won[place];
    tally->ties += !winners;
    for (int i = 0; i < bout->forecast_count; i++)
        for (int seat = 0; seat < bout->match->seats; seat++) {
            double chance = bout->forecasts[i].chances[seat];
            struct band *band = &tally->bands[(int)(fmin(chance, 0.999) * CALIBRATION_BANDS)];
            band->forecasts++;
            band->predicted += chance;
            band->wins += (winners & SEAT(seat)) != 0;
        }
}

void arena_play(const struct match *match, long number, struct tally *tally) {
    const struct ruleset *ruleset = match->ruleset;
    struct bout bout = {match, number, .state = match->start};
    snprintf(bout.seed, sizeof bout.seed, "%ld-%s", number, match->seed);
    struct chance chance = chance_of_state(bout.seed, 0);
    ruleset->begin(&bout.state, &chance);
    struct standing standing = ruleset->standing(&bout.state);
    for (int seq = 1; standing.turn != NOBODY && seq < STATES_MAX; seq++) {
        if (match->calibrates && seq % STATES_A_FORECAST == 0)
            bout.forecasts[bout.forecast_count++] = ruleset->appraise(&bout.state);
        take_turn(&bout, standing.turn, seq, tally);
        standing = ruleset->standing(&bout.state);
    }
    count_result(&bout, standing.winners, tally);
}

void arena_add(struct tally *total, const struct tally *part) {
    total->ties += part->ties;
    for (int i = 0; i < SEATS_MAX; i++) {
        total->levels[i].wins += part->levels[i].wins;
        total->levels[i].choices += part->levels[i].choices;
        total->levels[i].seconds += part->levels[i].seconds;
        total->levels[i].longest = fmax(total->levels[i].longest, part->levels[i].longest);
    }
    for (int i = 0; i < CALIBRATION_BANDS; i++) {
        total->bands[i].forecasts += part->bands[i].forecasts;
        total->bands[i].wins += part->bands[i].wins;
        total->bands[i].predicted += part->bands[i].predicted;
    }
}
