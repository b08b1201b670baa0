#include "engine/fives/cpu/playout.h"

#include "engine/fives/cpu/policy.h"

#include <string.h>

enum { WHIM = 4 };

static void take(struct cross *cross, struct round *round, struct action action, int scores[],
                 struct shuffler *luck) {
    int seat = round->turn;
    if (action.type == TAPETE_DRAW)
        action.subject =
            tiles_nth(round->stock, (int)shuffler_below(luck, tiles_count(round->stock)));
    round_apply(round, action);
    if (action.type == TAPETE_PLAY) fives_count_play(cross, round, seat, action, scores);
}

/* One choice in `whim` is random, unless that is 0. */
static struct action choose(const struct cross *cross, const struct round *round, int whim,
                            struct shuffler *luck) {
    if (!whim || shuffler_below(luck, whim)) return fives_policy(cross, round);
    struct actions actions;
    round_actions(round, &actions);
    return actions.list[shuffler_below(luck, actions.count)];
}

static struct outcome play_on(const struct fives *game, struct round round, struct action action,
                              int whim, struct shuffler luck) {
    struct cross cross = game->cross;
    int scores[SEATS_MAX];
    memcpy(scores, game->base.scores, sizeof scores);
    take(&cross, &round, action, scores, &luck);
    while (!round_is_over(&round) && !tournament_is_reached(&game->base, scores))
        take(&cross, &round, choose(&cross, &round, whim, &luck), scores, &luck);
    if (round_is_over(&round)) {
        struct round_result result = fives_result(&round);
        fives_score(scores, result.winners, result.points);
    }
    struct outcome outcome = {.laid = round.laid - game->base.round.laid - 1,
                              .ends_game = tournament_is_reached(&game->base, scores),
                              .winners = round_leaders(&round, scores)};
    for (int seat = 0; seat < round.seats; seat++)
        outcome.points.of[seat] = scores[seat] - game->base.scores[seat];
    return outcome;
}

struct outcome fives_play_out(const struct fives *game, struct round round, struct action action,
                              struct shuffler luck) {
    return play_on(game, round, action, 0, luck);
}

struct outcome fives_try_round(const struct fives *game, struct round round, struct shuffler luck) {
    struct action lead = choose(&game->cross, &round, WHIM, &luck);
    return play_on(game, round, lead, WHIM, luck);
}
