/* Teaches the parchís network by self-play, and prints its weights. `make train` runs it.
 *
 * After each game, every position's judgement is drawn towards its TD(lambda) return, by Adam on
 * the cross-entropy. It is seeded and has one thread, so a run can be repeated. */
#include "base/shuffler.h"
#include "base/text.h"
#include "games/parchis/search.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { POSITIONS_MAX = 4000, GAMES_A_STEP = 2, REPORTS = 20, SEED = 1 };
enum { WEIGHTS = sizeof(struct network) / sizeof(float) };
static const float LAMBDA = 0.8F, FIRST_RATE = 0.002F;

union weights {
    struct network network;
    float all[WEIGHTS];
};

static union weights learner, gradient, momentum, scale;
static struct shuffler shuffler = {SEED};
static struct judgement judgements[POSITIONS_MAX];

/* Half of the games have four players. Any colours may meet. */
static struct parchis new_game(void) {
    static const uint8_t seats[] = {2, 3, 4, 4};
    struct parchis game = {.seats = seats[shuffler_below(&shuffler, 4)], .last_moved = NO_PIECE};
    for (int seat = 0; seat < game.seats; seat++) {
        game.colors[seat] = seat;
        for (int piece = 0; piece < PIECES; piece++) game.steps[seat][piece] = STEP_HOME;
    }
    if (game.seats == 2 && shuffler_below(&shuffler, 4)) game.colors[1] = RED;
    game.turn = shuffler_below(&shuffler, game.seats);
    return game;
}

static struct action best_move(const struct parchis *game) {
    struct actions moves;
    parchis_actions(game, &moves);
    int best = 0;
    float most = -1;
    for (int i = 0; moves.count > 1 && i < moves.count; i++) {
        float chance = search_after(&learner.network, game, moves.list[i], 0).of[game->turn];
        if (chance > most) best = i, most = chance;
    }
    return moves.list[best];
}

/* Judges the position before each roll. Returns how many there were. */
static int play(struct parchis *game) {
    int count = 0;
    while (game->phase != PARCHIS_OVER && count < POSITIONS_MAX) {
        network_judge(&learner.network, game, &judgements[count++]);
        struct luck die = {{shuffler_below(&shuffler, DIE_FACES) + 1}};
        parchis_apply(game, (struct action){.type = PARCHIS_ROLL}, &die, NULL);
        while (game->phase == PARCHIS_MOVING) parchis_apply(game, best_move(game), &die, NULL);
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

static void learn_from_game(void) {
    struct parchis game = new_game();
    int count = play(&game);
    struct chances target = search_chances(&learner.network, &game, 0);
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

static void print_weights(long long games) {
    printf("/* Written by `make train`, after %lld games. */\n{\n", games);
    for (int feature = 0; feature < FEATURES; feature++) print_row(learner.network.inputs[feature]);
    puts("},");
    print_row(learner.network.outputs);
}

int main(int argc, char **argv) {
    long long games;
    if (argc != 2 || !text_to_number(argv[1], REPORTS, INT32_MAX, &games)) {
        fputs("Usage: train GAMES > weights.inc\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < WEIGHTS; i++)
        learner.all[i] = (float)shuffler_below(&shuffler, 2001) / 10000 - 0.1F;
    for (long long game = 1; game <= games; game++) {
        learn_from_game();
        float left = 1 - (float)game / (float)games;
        if (game % GAMES_A_STEP == 0) take_step(FIRST_RATE * left * left);
        if (game % (games / REPORTS) == 0) fprintf(stderr, "%lld of %lld games\n", game, games);
    }
    print_weights(games);
    return EXIT_SUCCESS;
}
