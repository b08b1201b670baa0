/* A round as the expert pictures it: the table, and the notes that any player could have kept. */
#ifndef TAPETE_DOMINOES_SCENE_H
#define TAPETE_DOMINOES_SCENE_H

#include "engine/dominoes/rules.h"

/* How a seat has treated a suit in this round: the times that it has left it open, up to two, and
 * whether it has covered it. An opening tile counts twice, since it was picked from a whole hand.
 */
enum { HABIT_SHOWN = 1, HABIT_SHOWN_TWICE = 3, HABIT_COVERED = 4, HABITS = 8 };

struct scene {
    struct round round;
    struct scoring scoring;
    struct clues clues;
    tile_set unplayed;
    int unplayed_pips;
    int8_t sizes[SEATS_MAX]; /* of the hands */
    uint8_t habits[SEATS_MAX][SUITS_MAX];
};

/* An action of this round, with the scene before it, whose hands and stock mean nothing. */
struct past_turn {
    struct scene scene;
    struct action action;
};

struct recollection {
    int count;
    struct past_turn turns[PLAYS_MAX];
    struct scene now;
};

struct scene scene_of(const struct dominoes *game); /* without habits */

/* Goes through the round again, from the game's plays. Without those it recalls no turns. */
void scene_recall(const struct dominoes *game, struct recollection *recollection);

void scene_apply(struct scene *scene, struct action action); /* as round_apply does */

#endif
