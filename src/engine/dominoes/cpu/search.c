#include "engine/dominoes/cpu/search.h"

#include "base/memory.h"
#include "engine/dominoes/cpu/inference.h"
#include "engine/dominoes/cpu/playout.h"
#include "engine/tiles/guess.h"

enum { SAMPLER_DEALS = 1500, EXPERT_DEALS = 800, SECOND_OPINION_DEALS = 400, GUESSES_A_DEAL = 3 };

/* From so few tiles in the hands, partners are searched exactly. Starting sooner gains no more, and
 * in the other variants it gains nothing. */
enum { ENDGAME_TILES = 12 };

struct search {
    struct recollection recollection;
    struct guesser guesser;
    struct shuffler shuffler;
};

static void begin(struct search *search, const struct dominoes *game, struct chance *own) {
    search->shuffler = (struct shuffler){chance_seed(own)};
    scene_recall(game, &search->recollection);
}

static bool is_endgame(const struct round *round) {
    tile_set held = 0;
    for (int seat = 0; seat < round->seats; seat++) held |= round->hands[seat];
    return round->sides < round->seats && tiles_count(held) <= ENDGAME_TILES;
}

/* Every action is played out with the same random numbers, so that luck does not decide among
 * them. */
static void play_deal(const struct search *search, const struct policy *policy, struct guess guess,
                      const struct action actions[], int count, double totals[]) {
    struct scene scene = search->recollection.now;
    scene.round = guess.round;
    struct shuffler luck = {~search->shuffler.state};
    bool is_exact = policy && is_endgame(&guess.round);
    for (int i = 0; i < count; i++)
        totals[i] +=
            guess.weight * (is_exact ? playout_exact_lead(scene.scoring, &guess.round, actions[i])
                                     : playout_lead(policy, scene, actions[i], luck));
}

/* Bonuses that are earned are not yet scored, so they are part of what the round is worth. */
static int lead_in_bonuses(const struct dominoes *game) {
    const struct round *round = &game->base.round;
    return scoring_bonus_total(game->scoring, game->bonuses, round->turn) -
           scoring_bonus_total(game->scoring, game->bonuses, round->turn + 1);
}

void search_evenly(const struct dominoes *game, const struct actions *actions, struct chance *own,
                   double values[]) {
    struct search search;
    begin(&search, game, own);
    guesser_prepare(&search.guesser, &game->base, (tile_set[SEATS_MAX]){0});
    for (int deal = 0; deal < SAMPLER_DEALS; deal++) {
        struct guess guess = {guesser_deal(&search.guesser, &search.shuffler), 1};
        play_deal(&search, NULL, guess, actions->list, actions->count, values);
    }
    for (int i = 0; i < actions->count; i++)
        values[i] = values[i] / SAMPLER_DEALS + lead_in_bonuses(game);
}

/* GUESSES_A_DEAL for each of `deals`, as guesses_sample leaves them. A position's plays may
 * contradict its hands, and if no deal is then left, the opening tile is ignored. */
static const struct guess *guess_likely(struct search *search, const struct dominoes *game,
                                        int deals) {
    int count = deals * GUESSES_A_DEAL;
    struct guess *guesses = memory_workspace(count * sizeof *guesses);
    struct inference inference;
    inference_prepare(&inference, policy_for(game), &search->recollection);
    if (!guesser_prepare(&search->guesser, &game->base, inference.ruled_out))
        guesser_prepare(&search->guesser, &game->base, (tile_set[SEATS_MAX]){0});
    for (struct guess *guess = guesses; guess < guesses + count; guess++) {
        guess->round = guesser_deal(&search->guesser, &search->shuffler);
        guess->weight = inference_weight(&inference, guess->round.hands);
    }
    guesses_sample(guesses, count, deals);
    return guesses;
}

/* Advances the random numbers, so that playouts of different deals draw different tiles. */
static void move_on(struct search *search) {
    shuffler_below(&search->shuffler, 1);
}

void search_by_plays(const struct dominoes *game, const struct actions *actions, struct chance *own,
                     double values[]) {
    const struct policy *policy = policy_for(game);
    struct search search;
    begin(&search, game, own);
    const struct guess *guesses = guess_likely(&search, game, EXPERT_DEALS);
    struct choice choice;
    policy_weigh(policy, &search.recollection.now, game->base.round.hands[game->base.round.turn],
                 &choice);
    double totals[ACTIONS_MAX] = {0};
    for (int i = 0; i < EXPERT_DEALS * GUESSES_A_DEAL; i++) {
        move_on(&search);
        if (guesses[i].weight > 0)
            play_deal(&search, policy, guesses[i], choice.plays, choice.count, totals);
    }
    for (int i = 0; i < actions->count; i++)
        values[i] =
            totals[policy_place_of(&choice, &game->base.round, actions->list[i])] / EXPERT_DEALS +
            lead_in_bonuses(game);
}

/* Among more than two sides it matters who wins, and there are no bonuses. */
static void add_playout(const struct round *round, struct playout playout, double weight,
                        struct opinion *opinion) {
    bool is_duel = round->sides == 2;
    seat_set gainers = is_duel ? round_side_of(round, round->turn) : playout.result.winners;
    opinion->value += weight * playout.lead;
    for (int seat = 0; seat < round->seats; seat++)
        if (gainers & SEAT(seat))
            opinion->points.of[seat] += weight * (is_duel ? playout.lead : playout.result.points);
}

/* Even the endgame is left to the policy, so that all of a round's choices are measured alike. */
struct opinion search_second_opinion(const struct dominoes *game, struct action action,
                                     struct action other, struct chance *own) {
    const struct policy *policy = policy_for(game);
    struct search search;
    begin(&search, game, own);
    const struct guess *guesses = guess_likely(&search, game, SECOND_OPINION_DEALS);
    struct scene scene = search.recollection.now;
    struct opinion opinion = {0};
    for (int i = 0; i < SECOND_OPINION_DEALS * GUESSES_A_DEAL; i++) {
        move_on(&search);
        double weight = guesses[i].weight;
        if (weight <= 0) continue;
        scene.round = guesses[i].round;
        struct shuffler luck = {~search.shuffler.state};
        add_playout(&game->base.round, playout_run(policy, scene, action, luck), weight, &opinion);
        add_playout(&game->base.round, playout_run(policy, scene, other, luck), -weight, &opinion);
    }
    opinion.value /= SECOND_OPINION_DEALS;
    for (int seat = 0; seat < SEATS_MAX; seat++) opinion.points.of[seat] /= SECOND_OPINION_DEALS;
    return opinion;
}
