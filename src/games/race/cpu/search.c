#include "games/race/cpu/search.h"

struct chances search_after(const struct expert *expert, const struct race *game,
                            struct action move, int rolls) {
    struct race next = *game;
    game->rules->move(&next, move, NULL);
    return search_chances(expert, &next, rolls);
}

static struct chances best_move(const struct expert *expert, const struct race *game, int rolls) {
    struct actions moves;
    race_actions(game, &moves);
    struct chances best = search_after(expert, game, moves.list[0], rolls);
    for (int i = 1; i < moves.count; i++) {
        struct chances chances = search_after(expert, game, moves.list[i], rolls);
        if (chances.of[game->turn] > best.of[game->turn]) best = chances;
    }
    return best;
}

/* Two unequal faces can fall either way round, so they count twice. */
static struct chances average_roll(const struct expert *expert, const struct race *game,
                                   int rolls) {
    struct actions faces;
    race_list_rolls(game, &faces);
    struct chances mean = {0};
    float total = 0;
    for (const struct action *roll = faces.list; roll < faces.list + faces.count; roll++) {
        struct race next = *game;
        race_apply(&next, *roll, &(struct luck){{roll->subject, roll->place}}, NULL);
        struct chances chances = search_chances(expert, &next, rolls - 1);
        float ways = roll->place && roll->place != roll->subject ? 2 : 1;
        for (int seat = 0; seat < game->seats; seat++) mean.of[seat] += ways * chances.of[seat];
        total += ways;
    }
    for (int seat = 0; seat < game->seats; seat++) mean.of[seat] /= total;
    return mean;
}

struct chances search_chances(const struct expert *expert, const struct race *game, int rolls) {
    if (game->phase == RACE_MOVING) return best_move(expert, game, rolls);
    if (game->phase == RACE_OVER) {
        struct chances won = {0};
        won.of[game->turn] = won.of[race_partner(game, game->turn)] = 1;
        return won;
    }
    if (rolls) return average_roll(expert, game, rolls);
    struct judgement judgement;
    network_judge(expert, game, &judgement);
    return judgement.chances;
}
