#include "engine/dominoes/cpu/scene.h"

#include <string.h>

static void note_habits(uint8_t habits[], const struct round *round, struct action play) {
    struct halves halves = tile_halves[play.subject];
    if (play.place == END_NONE) {
        habits[halves.high] = habits[halves.low] = HABIT_SHOWN_TWICE;
        return;
    }
    int covered = round->ends[play.place], shown = halves.high + halves.low - covered;
    habits[shown] |= habits[shown] & HABIT_SHOWN ? HABIT_SHOWN_TWICE : HABIT_SHOWN;
    if (covered != shown) habits[covered] |= HABIT_COVERED;
}

void scene_apply(struct scene *scene, struct action action) {
    int seat = scene->round.turn;
    if (action.type == TAPETE_PLAY) {
        note_habits(scene->habits[seat], &scene->round, action);
        scene->unplayed &= ~TILE(action.subject);
        scene->unplayed_pips -= tile_pips(action.subject);
        scene->sizes[seat]--;
    }
    if (action.type == TAPETE_DRAW) scene->sizes[seat]++;
    clues_note(&scene->clues, &scene->round, action);
    round_apply(&scene->round, action);
}

struct scene scene_of(const struct dominoes *game) {
    const struct round *round = &game->base.round;
    struct scene scene = {*round, game->scoring, game->base.clues,
                          .unplayed = tournament_unseen(&game->base) | round->hands[round->turn]};
    scene.unplayed_pips = tiles_pips(scene.unplayed);
    for (int seat = 0; seat < round->seats; seat++)
        scene.sizes[seat] = (int8_t)tiles_count(round->hands[seat]);
    return scene;
}

/* Takes the plays back, to find who opened and how many tiles each seat had. */
static struct scene scene_at_deal(const struct dominoes *game, const struct scene *now) {
    struct scene scene = {now->round, now->scoring, .unplayed = tiles_of_set(game->base.set)};
    struct round *round = &scene.round;
    scene.unplayed_pips = tiles_pips(scene.unplayed);
    memcpy(scene.sizes, now->sizes, sizeof scene.sizes);
    for (int i = game->base.plays.count - 1; i >= 0; i--) {
        char letter = game->base.plays.letters[i];
        if (letter != LETTER_DRAW) round->turn = round_seat_before(round, 1);
        if (letter == LETTER_DRAW)
            scene.sizes[round->turn]--;
        else if (letter != LETTER_PASS)
            scene.sizes[round->turn]++;
    }
    round->laid = round->passes = 0;
    return scene;
}

void scene_recall(const struct dominoes *game, struct recollection *recollection) {
    recollection->now = scene_of(game);
    recollection->count = game->base.plays.count;
    struct scene scene = scene_at_deal(game, &recollection->now);
    struct recalled recalled;
    plays_recall(&game->base.plays, &game->base.snake, NULL, &recalled);
    for (int i = 0; i < recollection->count; i++) {
        recollection->turns[i] = (struct past_turn){scene, recalled.actions[i]};
        scene_apply(&scene, recalled.actions[i]);
        if (i == 0) memcpy(scene.round.ends, recalled.opening, sizeof recalled.opening);
    }
    memcpy(recollection->now.habits, scene.habits, sizeof scene.habits);
}
