/* Teaching a policy of dominoes, by its gradient. Every seat picks its plays by the policy's
 * chances. At each choice, every play is also tried to the end of the round, and the better ones
 * are made likelier. The trials know the deal, but the policy is only ever told what its seat can
 * see. */
#include "course.h"
#include "learner.h"

#include "engine/dominoes/cpu/playout.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS_A_STEP = 64, WEIGHTS = (FEATURES + 1) * POLICY_UNITS };
static const float FIRST_RATE = 0.005F;

/* An entropy bonus, which keeps the policy trying other plays. A play that is worth this many
 * more points than another comes to score 1 more, and inferring hands from plays relies on such
 * graded scores. */
static const float CURIOSITY = 2;

/* The policy before it is rounded. */
static union {
    struct {
        float inputs[FEATURES][POLICY_UNITS], outputs[POLICY_UNITS];
    };
    float all[WEIGHTS];
} learned, gradient;

static struct policy pupil;
static struct shuffler shuffler = {SEED};

static void round_row(const float weights[], int16_t rounded[]) {
    for (int unit = 0; unit < POLICY_UNITS; unit++)
        rounded[unit] = (int16_t)rintf(weights[unit] * POLICY_GRAIN);
}

static void update_pupil(void) {
    for (int feature = 0; feature < FEATURES; feature++)
        round_row(learned.inputs[feature], pupil.inputs[feature]);
    round_row(learned.outputs, pupil.outputs);
}

static void blame(const struct features *features, const float blames[]) {
    for (int i = 0; i < features->count; i++)
        for (int unit = 0; unit < POLICY_UNITS; unit++)
            gradient.inputs[features->list[i]][unit] += blames[unit];
}

/* `excess` is the slope of the loss, for this play's score. */
static void add_gradient(const struct outlook *outlook, struct action play, float excess) {
    struct features features;
    int16_t units[POLICY_UNITS] = {0};
    float blames[POLICY_UNITS];
    features_of_play(outlook, play, &features);
    policy_excite(&pupil, &outlook->table, units);
    policy_excite(&pupil, &features, units);
    for (int unit = 0; unit < POLICY_UNITS; unit++) {
        float if_excited = excess * (float)(units[unit] > 0);
        gradient.outputs[unit] += if_excited * (float)units[unit] / POLICY_GRAIN;
        blames[unit] = if_excited * learned.outputs[unit];
    }
    blame(&outlook->table, blames);
    blame(&features, blames);
}

static void learn_from_choice(const struct scene *scene, const struct choice *choice) {
    struct shuffler luck = {~shuffler.state};
    float chances[ACTIONS_MAX], worths[ACTIONS_MAX], mean = 0;
    policy_chances(choice, 1, chances);
    for (int i = 0; i < choice->count; i++) {
        worths[i] = (float)playout_lead(&pupil, *scene, choice->plays[i], luck) -
                    CURIOSITY * choice->scores[i];
        mean += chances[i] * worths[i];
    }
    struct outlook outlook;
    features_of_table(scene, scene->round.hands[scene->round.turn], &outlook);
    for (int i = 0; i < choice->count; i++)
        add_gradient(&outlook, choice->plays[i], chances[i] * (mean - worths[i]));
}

static struct action learn_from_turn(const struct scene *scene) {
    struct choice choice;
    policy_weigh(&pupil, scene, scene->round.hands[scene->round.turn], &choice);
    if (choice.count > 1) learn_from_choice(scene, &choice);
    return policy_pick(&choice, &shuffler);
}

/* Most rounds of partners are not the first of their game, and may open with any tile. */
static struct scene deal(const struct state *start) {
    struct dominoes game;
    struct luck order = {0};
    memcpy(&game, start, sizeof game);
    for (int i = 0; i < tiles_in_set(game.base.set); i++) {
        uint32_t other = shuffler_below(&shuffler, i + 1);
        order.values[i] = order.values[other];
        order.values[other] = i;
    }
    game.base.rounds_played = shuffler_below(&shuffler, 6);
    dominoes_rules.apply(&game, (struct action){.type = TAPETE_DEAL}, &order, NULL);
    return scene_of(&game);
}

static void print_row(const int16_t weights[]) {
    for (int unit = 0; unit < POLICY_UNITS; unit++) printf("%s%d", unit ? "," : "{", weights[unit]);
    puts("},");
}

static void print_weights(long long rounds) {
    printf("/* Written by `make train`, after %lld rounds. */\n{\n", rounds);
    for (int feature = 0; feature < FEATURES; feature++) print_row(pupil.inputs[feature]);
    puts("},");
    print_row(pupil.outputs);
}

void teach_dominoes(const struct course *course, long long games) {
    struct state starts[TABLES];
    course_read_tables(course, starts);
    struct learner learner = learner_make(WEIGHTS, learned.all, gradient.all);
    learner_scatter(learned.all, WEIGHTS, &shuffler);
    update_pupil();
    for (long long round = 1; round <= games; round++) {
        struct scene scene = deal(&starts[round % TABLES]);
        while (!round_is_over(&scene.round))
            playout_act(&scene, learn_from_turn(&scene), &shuffler);
        float left = course_progress(course, round, games);
        if (round % ROUNDS_A_STEP) continue;
        learner_step(&learner, FIRST_RATE * left);
        update_pupil();
    }
    print_weights(games);
    learner_free(&learner);
}
