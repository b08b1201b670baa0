/* Teaching a network of parchís or Ludo. After each game, every position's judgement is moved
 * towards its TD(lambda) return, on the cross-entropy. */
#include "course.h"
#include "learner.h"

#include "engine/race/cpu/search.h"

#include <stdio.h>
#include <string.h>

enum { POSITIONS_MAX = 4000, GAMES_A_STEP = 2 };
enum { WEIGHTS = sizeof(struct network) / sizeof(float) };
static const float LAMBDA = 0.8F, FIRST_RATE = 0.002F;

static union {
    struct network network;
    float all[WEIGHTS];
} learned, gradient;

static struct shuffler shuffler = {SEED};
static struct judgement judgements[POSITIONS_MAX];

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
        race_apply(game, (struct action){.type = TAPETE_ROLL}, &dice, NULL);
        while (game->phase == RACE_MOVING) race_apply(game, best_move(pupil, game), &dice, NULL);
    }
    return count;
}

static void add_gradient(const struct features *features, const float units[], float excess) {
    float blames[UNITS];
    for (int unit = 0; unit < UNITS; unit++) {
        gradient.network.outputs[unit] += excess * units[unit];
        blames[unit] = excess * learned.network.outputs[unit] * (float)(units[unit] > 0);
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
    pupil.network = &learned.network;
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

static void print_row(const float weights[]) {
    for (int unit = 0; unit < UNITS; unit++) printf("%s%.3f", unit ? "," : "{", weights[unit]);
    puts("},");
}

static void print_weights(const struct course *course, long long games) {
    printf("/* Written by `make train`, after %lld games. */\n{\n", games);
    for (int feature = 0; feature < course->features; feature++)
        print_row(learned.network.inputs[feature]);
    puts("},");
    print_row(learned.network.outputs);
}

void teach_race(const struct course *course, long long games) {
    struct state starts[TABLES];
    course_read_tables(course, starts);
    struct learner learner = learner_make(WEIGHTS, learned.all, gradient.all);
    learner_scatter(learned.all, course->features * UNITS, &shuffler);
    learner_scatter(learned.network.outputs, UNITS, &shuffler);
    for (long long game = 1; game <= games; game++) {
        learn_from_game(&starts[game % TABLES]);
        float left = course_progress(course, game, games);
        if (game % GAMES_A_STEP == 0) learner_step(&learner, FIRST_RATE * left * left);
    }
    print_weights(course, games);
    learner_free(&learner);
}
