/* What the policy is told of a play: a short list of facts, each of which is one of FEATURES. They
 * come from the hand of the seat on turn and from what everybody has seen, and from nothing else.
 */
#ifndef TAPETE_DOMINOES_FEATURES_H
#define TAPETE_DOMINOES_FEATURES_H

#include "engine/dominoes/cpu/scene.h"

enum { OTHERS_MAX = SEATS_MAX - 1 };

/* Each name starts a one-hot run, with a feature for each value. A count beyond the end of its run
 * gets the last. Other seats come in the order in which they will play. */
enum {
    SUIT_NUMBER = 0,
    SUIT_HELD = SUIT_NUMBER + SUITS_MAX,
    SUIT_UNSEEN = SUIT_HELD + 5,
    SUIT_DOUBLE = SUIT_UNSEEN + 9, /* laid, unseen or held */
    SUIT_HABITS = SUIT_DOUBLE + 3, /* of each other seat */
    SUIT_FEATURES = SUIT_HABITS + OTHERS_MAX * HABITS,
};

enum { SIZES = 7, FITS = 6 };

enum {
    /* Of the table, and so the same for every play. */
    FEATURE_SEATS = 0,
    FEATURE_SIZES = FEATURE_SEATS + OTHERS_MAX,        /* of each hand, the seat's own first */
    FEATURE_SPARE = FEATURE_SIZES + SEATS_MAX * SIZES, /* tiles in no hand, in twos */
    /* Of the hand and the ends after the play. */
    FEATURE_SHAPE = FEATURE_SPARE + 8, /* a double or not, and the ends equal or not */
    FEATURE_SUITS_HELD = FEATURE_SHAPE + 4,
    FEATURE_WEIGHT = FEATURE_SUITS_HELD + 8, /* its pips, against those of an average rival */
    FEATURE_FITS = FEATURE_WEIGHT + 9,       /* tiles of its own that fit */
    FEATURE_RISKS = FEATURE_FITS + FITS,     /* tiles that fit, which each other seat may have */
    FEATURE_SHOWN = FEATURE_RISKS + OTHERS_MAX * 2 * FITS, /* the suit that it leaves open */
    FEATURE_COVERED = FEATURE_SHOWN + SUIT_FEATURES,
    FEATURE_KEPT = FEATURE_COVERED + SUIT_FEATURES, /* the suit at the other end */
    FEATURES = FEATURE_KEPT + SUIT_FEATURES,
};

struct features {
    int count;
    uint16_t list[32];
};

/* What the features of every play on offer have in common. */
struct outlook {
    const struct scene *scene;
    tile_set hand, unseen;
    int others;
    uint8_t seats[OTHERS_MAX];
    tile_set possible[OTHERS_MAX]; /* in their hands */
    int excess_pips;
    struct features table;
};

/* `hand` is that of the seat on turn. The scene's own hands are not looked at. */
void features_of_table(const struct scene *scene, tile_set hand, struct outlook *outlook);
void features_of_play(const struct outlook *outlook, struct action play, struct features *features);

#endif
