#include "engine/race/cpu/search.h"

/* A position can be arranged so that each capture's bonus offers several more, in millions of
 * orders. So the moves on offer share a budget of branches, and once that runs short only the first
 * move is followed. */
enum { BRANCHES = 1024 };

static struct chances search(const struct expert *expert, const struct race *game, int rolls,
                             int branches);

static struct chances after(const struct expert *expert, struct race game, struct action move,
                            int rolls, int branches) {
    game.rules->move(&game, move, NULL);
    return search(expert, &game, rolls, branches);
}

static struct chances best_move(const struct expert *expert, const struct race *game, int rolls,
                                int branches) {
    struct actions moves;
    race_actions(game, &moves);
    int count = moves.count <= branches ? moves.count : 1;
    struct chances best = after(expert, *game, moves.list[0], rolls, branches / count);
    for (int i = 1; i < count; i++) {
        struct chances chances = after(expert, *game, moves.list[i], rolls, branches / count);
        if (chances.of[game->turn] > best.of[game->turn]) best = chances;
    }
    return best;
}

/* Two unequal faces can fall either way round, so they count twice. */
static struct chances average_roll(const struct expert *expert, const struct race *game, int rolls,
                                   int branches) {
    struct actions faces;
    race_list_rolls(game, &faces);
    struct chances mean = {0};
    float total = 0;
    for (const struct action *roll = faces.list; roll < faces.list + faces.count; roll++) {
        struct race next = *game;
        race_apply(&next, *roll, &(struct luck){{roll->subject, roll->place}}, NULL);
        struct chances chances = search(expert, &next, rolls - 1, branches);
        float ways = roll->place && roll->place != roll->subject ? 2 : 1;
        for (int seat = 0; seat < game->seats; seat++) mean.of[seat] += ways * chances.of[seat];
        total += ways;
    }
    for (int seat = 0; seat < game->seats; seat++) mean.of[seat] /= total;
    return mean;
}

static struct chances search(const struct expert *expert, const struct race *game, int rolls,
                             int branches) {
    if (game->phase == RACE_MOVING) return best_move(expert, game, rolls, branches);
    if (game->phase == RACE_OVER) {
        struct chances won = {0};
        won.of[game->turn] = won.of[race_partner(game, game->turn)] = 1;
        return won;
    }
    if (rolls) return average_roll(expert, game, rolls, branches);
    struct judgement judgement;
    network_judge(expert, game, &judgement);
    return judgement.chances;
}

struct chances search_after(const struct expert *expert, const struct race *game,
                            struct action move, int rolls) {
    return after(expert, *game, move, rolls, BRANCHES);
}

struct chances search_chances(const struct expert *expert, const struct race *game, int rolls) {
    return search(expert, game, rolls, BRANCHES);
}
