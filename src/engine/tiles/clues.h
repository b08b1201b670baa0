/* What everybody at the table can remember of the round so far. */
#ifndef TAPETE_TILES_CLUES_H
#define TAPETE_TILES_CLUES_H

#include "engine/tiles/round.h"

/* Tile N lies between joints N and N + 1, counting from the head or, in an arm, the spinner. */
struct snake {
    uint8_t length, joints[TILES_MAX + 1];
};

static inline int snake_tile(const struct snake *snake, int nth) {
    return tile_of(snake->joints[nth], snake->joints[nth + 1]);
}

/* What passes and draws have shown. */
struct clues {
    uint16_t lacks[SEATS_MAX]; /* suit N is missing from that hand if bit N is set */
    bool has_drawn;            /* the seat on turn has a new tile, of which `lacks` says nothing */
};

/* The longest round has 37 tiles, with three passes after each and a fourth at the end. A
 * position's plays are held to the same limits on hands and on passes, so none leads to more. */
enum { PLAYS_MAX = 4 * 37 + 1 };

enum play_letter {
    LETTER_OPENING = 'o',
    LETTER_HEAD = 'h',
    LETTER_TAIL = 't',
    LETTER_UP = 'u',
    LETTER_DOWN = 'w',
    LETTER_PASS = 'p',
    LETTER_DRAW = 'd',
};

/* A letter for each action since the deal; with the tiles laid, they tell who laid what, and when.
 * There are none in a round that was joined midway, from a position that lacked them. */
struct plays {
    uint8_t count;
    char letters[PLAYS_MAX + 1];
};

/* Each notes an action that is yet to be applied to the round. */
void clues_note(struct clues *clues, const struct round *round, struct action action);
void plays_note(struct plays *plays, const struct round *round, struct action action);

/* The tiles of the suits that a seat lacks. */
static inline tile_set clues_lacked(const struct clues *clues, int seat) {
    tile_set lacked = 0;
    for (unsigned suits = clues->lacks[seat]; suits; suits &= suits - 1)
        lacked |= tiles_of_suit[__builtin_ctz(suits)];
    return lacked;
}

int plays_count(const struct plays *plays, enum play_letter letter);

/* The actions that the letters stand for, without the tiles that were drawn. */
struct recalled {
    struct action actions[PLAYS_MAX];
    uint8_t opening[SNAKE_ENDS]; /* the first tile's halves, which a position may have turned */
};

/* `arms` is NULL in a game that has none. */
void plays_recall(const struct plays *plays, const struct snake *snake, const struct snake arms[],
                  struct recalled *recalled);

#endif
