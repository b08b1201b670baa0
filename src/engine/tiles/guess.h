/* Guessing the tiles that the seat on turn cannot see. Every deal that agrees with the sizes of the
 * hands, and with the suits they have shown they lack, is equally likely. */
#ifndef TAPETE_TILES_GUESS_H
#define TAPETE_TILES_GUESS_H

#include "base/shuffler.h"
#include "engine/tiles/tournament.h"

/* Three other hands of ten tiles can each still need 0 to 10: 11 * 11 * 11 cases, the most of any
 * table. */
enum { NEEDS_MAX = 1331 };

struct guesser {
    const struct tournament *game;
    uint8_t unseen[TILES_MAX], holders[TILES_MAX]; /* and, for each, the seats that could have it */
    int unseen_count;
    /* How many tiles each hand still needs is one number, with a digit for each seat. */
    int digits[SEATS_MAX + 1], needs;
    /* In how many ways the first so many unseen tiles can meet such needs. */
    float ways[TILES_MAX + 1][NEEDS_MAX];
};

/* No hand is given a tile that is `ruled_out` for it. False if that leaves no deal. */
bool guesser_prepare(struct guesser *guesser, const struct tournament *game,
                     const tile_set ruled_out[SEATS_MAX]);
struct round guesser_deal(const struct guesser *guesser, struct shuffler *shuffler);

struct guess {
    struct round round;
    double weight;
};

/* Playing a deal out costs more than weighing it. So many are guessed, and `samples` are taken of
 * them in proportion to weight (systematic resampling). Each weight becomes the number of times
 * that its guess was sampled, which is mostly 0. */
void guesses_sample(struct guess guesses[], int count, int samples);

#endif
