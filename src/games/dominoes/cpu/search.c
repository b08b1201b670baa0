#include "games/dominoes/cpu/search.h"

#include "base/memory.h"
#include "games/dominoes/cpu/guess.h"
#include "games/dominoes/cpu/inference.h"
#include "games/dominoes/cpu/playout.h"

enum { SAMPLER_DEALS = 1500, GUESSES = 2400, EXPERT_DEALS = 800 };

/* From so few tiles in the hands, partners are searched exactly. Starting sooner gains no more, and
 * in the other variants it gains nothing. */
enum { ENDGAME_TILES = 12 };

struct search {
    struct recollection recollection;
    struct guesser guesser;
    struct shuffler shuffler;
};

struct guess {
    struct round round;
    double weight;
};

static void begin(struct search *search, const struct dominoes *game, struct chance *own) {
    search->shuffler = (struct shuffler){0};
    for (int i = 0; i < 8; i++)
        search->shuffler.state = search->shuffler.state << 8 | chance_below(own, 256);
    scene_recall(game, &search->recollection);
}

static bool is_endgame(const struct round *round) {
    tile_set held = 0;
    for (int seat = 0; seat < round->seats; seat++) held |= round->hands[seat];
    return round->variant == VARIANT_PARTNERS && tiles_count(held) <= ENDGAME_TILES;
}

/* Each action meets the same luck, so that luck tells little between them. */
static void play_deal(const struct search *search, const struct policy *policy, struct guess guess,
                      const struct action actions[], int count, double totals[]) {
    struct scene scene = search->recollection.now;
    scene.round = guess.round;
    struct shuffler luck = {~search->shuffler.state};
    bool is_exact = policy && is_endgame(&guess.round);
    for (int i = 0; i < count; i++)
        totals[i] += guess.weight * (is_exact ? playout_exact_lead(&guess.round, actions[i])
                                              : playout_lead(policy, scene, actions[i], luck));
}

/* Bonuses that are earned are not yet scored, so they are part of what the round is worth. */
static int lead_in_bonuses(const struct dominoes *game) {
    const struct round *round = &game->round;
    return scoring_bonus_total(round, game->bonuses, round->turn) -
           scoring_bonus_total(round, game->bonuses, round->turn + 1);
}

void search_evenly(const struct dominoes *game, const struct actions *actions, struct chance *own,
                   double values[]) {
    struct search search;
    begin(&search, game, own);
    guesser_prepare(&search.guesser, game, (tile_set[SEATS_MAX]){0});
    for (int deal = 0; deal < SAMPLER_DEALS; deal++) {
        struct guess guess = {guesser_deal(&search.guesser, &search.shuffler), 1};
        play_deal(&search, NULL, guess, actions->list, actions->count, values);
    }
    for (int i = 0; i < actions->count; i++)
        values[i] = values[i] / SAMPLER_DEALS + lead_in_bonuses(game);
}

/* Returns the sum of their weights. A position's plays may contradict its hands, and if no deal is
 * then left, the opening tile is ignored. */
static double make_guesses(struct search *search, const struct dominoes *game,
                           struct guess guesses[]) {
    struct inference inference;
    inference_prepare(&inference, policy_for(game), &search->recollection);
    if (!guesser_prepare(&search->guesser, game, inference.ruled_out))
        guesser_prepare(&search->guesser, game, (tile_set[SEATS_MAX]){0});
    double total = 0;
    for (struct guess *guess = guesses; guess < guesses + GUESSES; guess++) {
        guess->round = guesser_deal(&search->guesser, &search->shuffler);
        total += guess->weight = inference_weight(&inference, guess->round.hands);
    }
    return total;
}

/* Playing a deal out costs more than weighing it. So the guesses are laid end to end by weight, a
 * comb of EXPERT_DEALS teeth is put over them, and each counts once for each tooth that it gets. */
static void keep_likely(struct guess guesses[], double total) {
    double reached = 0;
    for (int i = 0, teeth = 0; i < GUESSES; i++) {
        reached += guesses[i].weight;
        int so_far = (int)(EXPERT_DEALS * reached / total + 0.5);
        guesses[i].weight = so_far - teeth;
        teeth = so_far;
    }
}

void search_by_plays(const struct dominoes *game, const struct actions *actions, struct chance *own,
                     double values[]) {
    const struct policy *policy = policy_for(game);
    struct search search;
    begin(&search, game, own);
    struct guess *guesses = memory_workspace(GUESSES * sizeof *guesses);
    keep_likely(guesses, make_guesses(&search, game, guesses));
    struct choice choice;
    policy_weigh(policy, &search.recollection.now, game->round.hands[game->round.turn], &choice);
    double totals[ACTIONS_MAX] = {0};
    for (int i = 0; i < GUESSES; i++) {
        shuffler_below(&search.shuffler,
                       1); /* moves it on, so that each deal draws its own tiles */
        if (guesses[i].weight > 0)
            play_deal(&search, policy, guesses[i], choice.plays, choice.count, totals);
    }
    for (int i = 0; i < actions->count; i++)
        values[i] =
            totals[policy_place_of(&choice, &game->round, actions->list[i])] / EXPERT_DEALS +
            lead_in_bonuses(game);
}
