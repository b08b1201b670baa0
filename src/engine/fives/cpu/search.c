#include "engine/fives/cpu/search.h"

#include "base/memory.h"
#include "engine/fives/cpu/doubts.h"
#include "engine/fives/cpu/playout.h"
#include "engine/tiles/guess.h"

enum { DEALS = 600, GUESSES = 3 * DEALS, DEAL_TRIALS = 200 };

/* What winning the game counts as, in place of the points. Each tile that it waits for takes a
 * little off, so that a sure win is taken before one that only every guess has led to. */
static const double PRIZE = 100, DELAY = 0.1;

static double value_of(const struct round *round, struct outcome outcome) {
    if (!outcome.ends_game)
        return worth_as_leads(outcome.points, round->seats, round->sides).of[round->turn];
    double prize = outcome.winners ? PRIZE - DELAY * outcome.laid : 0;
    return outcome.winners & SEAT(round->turn) ? prize : -prize;
}

/* As guesses_sample leaves them. */
static const struct guess *guess_likely(const struct fives *game, struct shuffler *shuffler) {
    struct guess *guesses = memory_workspace(GUESSES * sizeof *guesses);
    struct guesser guesser;
    struct doubts doubts;
    guesser_prepare(&guesser, &game->base, (tile_set[SEATS_MAX]){0});
    doubts_recall(game, &doubts);
    for (struct guess *guess = guesses; guess < guesses + GUESSES; guess++) {
        guess->round = guesser_deal(&guesser, shuffler);
        guess->weight = doubts_weight(&doubts, guess->round.hands);
    }
    guesses_sample(guesses, GUESSES, DEALS);
    return guesses;
}

static void add_outcome(const struct round *round, struct outcome outcome, double weight,
                        struct opinion *total) {
    total->value += weight * value_of(round, outcome);
    for (int seat = 0; seat < round->seats; seat++)
        total->points.of[seat] += weight * outcome.points.of[seat];
}

/* Gives the means for each action. All are played out with the same random numbers, so that luck
 * does not decide among them. */
static void search(const struct fives *game, const struct action actions[], int count,
                   struct chance *own, struct opinion means[]) {
    struct shuffler shuffler = {chance_seed(own)};
    const struct guess *guesses = guess_likely(game, &shuffler);
    for (const struct guess *guess = guesses; guess < guesses + GUESSES; guess++) {
        struct shuffler luck = {shuffler_below(&shuffler, UINT32_MAX)};
        for (int i = 0; guess->weight > 0 && i < count; i++)
            add_outcome(&game->base.round, fives_play_out(game, guess->round, actions[i], luck),
                        guess->weight, &means[i]);
    }
    for (int i = 0; i < count; i++) {
        means[i].value /= DEALS;
        for (int seat = 0; seat < SEATS_MAX; seat++) means[i].points.of[seat] /= DEALS;
    }
}

static bool are_alike(const struct fives *game, struct action one, struct action other) {
    const struct cross *cross = &game->cross;
    if (one.subject != other.subject) return false;
    const uint8_t *ends = game->base.round.ends;
    return ends[one.place] == ends[other.place] &&
           cross->terms[one.place] == cross->terms[other.place] &&
           (cross->bare >> one.place & 1) == (cross->bare >> other.place & 1);
}

/* Plays that are alike are searched as one, so that neither seems the better. */
void fives_rank(const void *state, const struct actions *actions, struct chance *own,
                double values[]) {
    struct action unlike[ACTIONS_MAX];
    int count = 0, places[ACTIONS_MAX];
    for (int i = 0; i < actions->count; i++) {
        places[i] = 0;
        while (places[i] < count && !are_alike(state, unlike[places[i]], actions->list[i]))
            places[i]++;
        if (places[i] == count) unlike[count++] = actions->list[i];
    }
    struct opinion means[ACTIONS_MAX] = {0};
    search(state, unlike, count, own, means);
    for (int i = 0; i < actions->count; i++) values[i] = means[places[i]].value;
}

struct opinion fives_second_opinion(const void *state, struct action action, struct action other,
                                    struct chance *own) {
    struct opinion means[2] = {0};
    search(state, (struct action[]){action, other}, 2, own, means);
    means[0].value -= means[1].value;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        means[0].points.of[seat] -= means[1].points.of[seat];
    return means[0];
}

/* The luck of a deal. */

static void add_prospects(const struct fives *game, const struct round *round, double weight,
                          double luck[]) {
    for (int trial = 0; trial < DEAL_TRIALS; trial++) {
        struct outcome outcome = fives_try_round(game, *round, (struct shuffler){trial});
        struct worth gains = worth_as_leads(outcome.points, round->seats, round->sides);
        for (int seat = 0; seat < round->seats; seat++)
            luck[seat] += weight * gains.of[seat] / DEAL_TRIALS;
    }
}

/* What each side can expect, less what it could on average if the same hands had fallen any way
 * round the table. */
bool fives_appraise_deal(const void *state, double luck[SEATS_MAX]) {
    const struct fives *game = state;
    const struct round *dealt = &game->base.round;
    if (!tournament_is_fresh(&game->base)) return false;
    for (int turns = 0; turns < dealt->seats; turns++) {
        struct round turned = round_with_hands_turned(dealt, turns);
        add_prospects(game, &turned, (turns == 0) - 1.0 / dealt->seats, luck);
    }
    return true;
}
