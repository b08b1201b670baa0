#include "games/parchis/search.h"

struct chances search_after(const struct network *network, const struct parchis *game,
                            struct action move, int rolls) {
    struct parchis next = *game;
    parchis_apply(&next, move, &(struct luck){0}, NULL);
    return search_chances(network, &next, rolls);
}

static struct chances best_move(const struct network *network, const struct parchis *game,
                                int rolls) {
    struct actions moves;
    parchis_actions(game, &moves);
    struct chances best = search_after(network, game, moves.list[0], rolls);
    for (int i = 1; i < moves.count; i++) {
        struct chances chances = search_after(network, game, moves.list[i], rolls);
        if (chances.of[game->turn] > best.of[game->turn]) best = chances;
    }
    return best;
}

static struct chances average_roll(const struct network *network, const struct parchis *game,
                                   int rolls) {
    struct chances mean = {0};
    for (int face = 1; face <= DIE_FACES; face++) {
        struct parchis next = *game;
        parchis_apply(&next, (struct action){.type = PARCHIS_ROLL}, &(struct luck){{face}}, NULL);
        struct chances chances = search_chances(network, &next, rolls - 1);
        for (int seat = 0; seat < game->seats; seat++) mean.of[seat] += chances.of[seat];
    }
    for (int seat = 0; seat < game->seats; seat++) mean.of[seat] /= DIE_FACES;
    return mean;
}

struct chances search_chances(const struct network *network, const struct parchis *game,
                              int rolls) {
    if (game->phase == PARCHIS_MOVING) return best_move(network, game, rolls);
    if (game->phase == PARCHIS_OVER) {
        struct chances won = {0};
        won.of[game->turn] = 1;
        return won;
    }
    if (rolls) return average_roll(network, game, rolls);
    struct judgement judgement;
    network_judge(network, game, &judgement);
    return judgement.chances;
}
