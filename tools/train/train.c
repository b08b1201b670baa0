/* Teaches one of the race networks by self-play, and prints its weights. `make train` runs it.
 *
 * After each game, every position's judgement is drawn towards its TD(lambda) return, by Adam on
 * the cross-entropy. It is seeded and has one thread, so a run can be repeated. */
#include "base/memory.h"
#include "base/shuffler.h"
#include "base/text.h"
#include "games/race/cpu/search.h"
#include "games/rulesets.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POSITIONS_MAX = 4000, GAMES_A_STEP = 2, REPORTS = 20, SEED = 1 };
enum { WEIGHTS = sizeof(struct network) / sizeof(float) };
static const float LAMBDA = 0.8F, FIRST_RATE = 0.002F;

/* What a network is taught on. `other` are the options of one game in every four, or NULL. */
static const struct course {
    const char *name, *ruleset, *options, *other;
    int features; /* those that can occur */
    int games;
} courses[] = {
    {"parchis/weights/classic", "parchis", "{}", NULL, FEATURE_NO_SHELTER, 150000},
    {"parchis/weights/pairs", "parchis", "{\"pairs\":true}", NULL, FEATURES, 120000},
    {"parchis/weights/two-dice", "parchis", "{\"dice_count\":2}",
     "{\"dice_count\":2,\"pairs\":true}", FEATURES, 100000},
    {"ludo/weights", "ludo", "{}", "{\"variant\":\"classic\"}", FEATURE_NO_SHELTER + 1, 200000},
};

union weights {
    struct network network;
    float all[WEIGHTS];
};

static union weights learner, gradient, momentum, scale;
static struct shuffler shuffler = {SEED};
static struct judgement judgements[POSITIONS_MAX];

static struct state read_start(const struct course *course, const char *text) {
    const struct ruleset *ruleset;
    struct state start;
    struct error error;
    json_t *options = json_loads(text, 0, NULL);
    if (!ruleset_find(course->ruleset, &ruleset, &error) ||
        !ruleset->read(&start, SEATS_MAX, options, NULL, &error))
        abort();
    json_decref(options);
    return start;
}

/* Without pairs, half of the games have four players, and any colours may meet. */
static struct race new_game(const struct state *start) {
    static const uint8_t seats[] = {2, 3, 4, 4};
    struct race game;
    memcpy(&game, start, sizeof game);
    if (!game.pairs) game.seats = seats[shuffler_below(&shuffler, 4)];
    if (game.seats == 2 && shuffler_below(&shuffler, 4)) game.colors[1] = RED;
    game.turn = shuffler_below(&shuffler, game.seats);
    return game;
}

static struct action best_move(const struct expert *pupil, const struct race *game) {
    struct actions moves;
    race_actions(game, &moves);
    int best = 0;
    float most = -1;
    for (int i = 0; moves.count > 1 && i < moves.count; i++) {
        float chance = search_after(pupil, game, moves.list[i], 0).of[game->turn];
        if (chance > most) best = i, most = chance;
    }
    return moves.list[best];
}

/* Judges the position before each roll. Returns how many there were. */
static int play(const struct expert *pupil, struct race *game) {
    int count = 0;
    while (game->phase != RACE_OVER && count < POSITIONS_MAX) {
        network_judge(pupil, game, &judgements[count++]);
        struct luck dice = {0};
        for (int i = 0; i < game->dice_count; i++)
            dice.values[i] = shuffler_below(&shuffler, DIE_FACES) + 1;
        race_apply(game, (struct action){.type = RACE_ROLL}, &dice, NULL);
        while (game->phase == RACE_MOVING) race_apply(game, best_move(pupil, game), &dice, NULL);
    }
    return count;
}

static void add_gradient(const struct features *features, const float units[], float excess) {
    float blames[UNITS];
    for (int unit = 0; unit < UNITS; unit++) {
        gradient.network.outputs[unit] += excess * units[unit];
        blames[unit] = excess * learner.network.outputs[unit] * (float)(units[unit] > 0);
    }
    for (int i = 0; i < features->count; i++) {
        int feature = features->listed[i];
        float value = features->values[feature];
        for (int unit = 0; unit < UNITS; unit++)
            gradient.network.inputs[feature][unit] += value * blames[unit];
    }
}

static void learn_from_game(const struct state *start) {
    struct race game = new_game(start);
    struct expert pupil = *game.rules->expert(&game);
    pupil.network = &learner.network;
    int count = play(&pupil, &game);
    struct chances target = search_chances(&pupil, &game, 0);
    while (count--) {
        const struct judgement *judgement = &judgements[count];
        for (int seat = 0; seat < game.seats; seat++) {
            float chance = judgement->chances.of[seat];
            add_gradient(&judgement->features[seat], judgement->units[seat],
                         chance - target.of[seat]);
            target.of[seat] = LAMBDA * target.of[seat] + (1 - LAMBDA) * chance;
        }
    }
}

/* The tiny terms keep unused weights' averages from decaying into slow, subnormal numbers. */
static void take_step(float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        float slope = gradient.all[i];
        momentum.all[i] = 0.9F * momentum.all[i] + 0.1F * slope + 1e-20F;
        scale.all[i] = 0.999F * scale.all[i] + 0.001F * slope * slope + 1e-9F;
        learner.all[i] -= rate * momentum.all[i] / sqrtf(scale.all[i]);
        gradient.all[i] = 0;
    }
}

static void print_row(const float weights[]) {
    for (int unit = 0; unit < UNITS; unit++) printf("%s%.3f", unit ? "," : "{", weights[unit]);
    puts("},");
}

static void print_weights(const struct course *course, long long games) {
    printf("/* Written by `make train`, after %lld games. */\n{\n", games);
    for (int feature = 0; feature < course->features; feature++)
        print_row(learner.network.inputs[feature]);
    puts("},");
    print_row(learner.network.outputs);
}

static void scatter_row(float weights[]) {
    for (int unit = 0; unit < UNITS; unit++)
        weights[unit] = (float)shuffler_below(&shuffler, 2001) / 10000 - 0.1F;
}

static void teach(const struct course *course, long long games) {
    struct state usual = read_start(course, course->options);
    struct state other = course->other ? read_start(course, course->other) : usual;
    for (int feature = 0; feature < course->features; feature++)
        scatter_row(learner.network.inputs[feature]);
    scatter_row(learner.network.outputs);
    for (long long game = 1; game <= games; game++) {
        learn_from_game(game % 4 ? &usual : &other);
        float left = 1 - (float)game / (float)games;
        if (game % GAMES_A_STEP == 0) take_step(FIRST_RATE * left * left);
        if (game % (games / REPORTS) == 0)
            fprintf(stderr, "%s: %lld of %lld games\n", course->name, game, games);
    }
    print_weights(course, games);
}

int main(int argc, char **argv) {
    for (const struct course *course = courses; course < courses + COUNT_OF(courses); course++) {
        long long games = course->games;
        if (argc < 2 || argc > 3 || strcmp(argv[1], course->name) != 0) continue;
        if (argc == 3 && !text_to_number(argv[2], REPORTS, INT32_MAX, &games)) break;
        teach(course, games);
        return EXIT_SUCCESS;
    }
    fputs("Usage: train NETWORK [GAMES] > src/games/NETWORK.inc\n", stderr);
    return EXIT_FAILURE;
}
