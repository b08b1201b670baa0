/* The rules of a dominoes tournament, as docs/dominoes.md gives them: rounds, deals and scores. */
#ifndef TAPETE_DOMINOES_RULES_H
#define TAPETE_DOMINOES_RULES_H

#include "engine/dominoes/clues.h"
#include "engine/dominoes/ledger.h"

enum dominoes_phase { DOMINOES_PLAYING, DOMINOES_DEALING, DOMINOES_OVER };
enum dominoes_lead { LEAD_ROTATION, LEAD_WINNER };

/* Tile N lies between joints N and N + 1, counting from the head. */
struct snake {
    uint8_t length, joints[TILES_MAX + 1];
};

struct dominoes {
    struct round round;
    uint16_t target; /* one of these two options is 0 */
    uint8_t fixed_rounds;
    uint8_t set, tiles, lead; /* more options; `tiles` is 0 unless it was given */
    struct snake snake;
    struct clues clues;
    struct plays plays;
    struct bonuses bonuses;
    uint8_t order[TILES_MAX]; /* in which tiles came to hand, and are shown */
    uint8_t opener;           /* of this round */
    uint8_t phase, rounds_played;
    int scores[SEATS_MAX];
    struct ledger_entry ledger[ROUNDS_MAX];
};

/* Each of the first four follows from the tapete_type of the same number. */
enum dominoes_event {
    DOMINOES_PLAYED, /* subject: the tile; to: the end */
    DOMINOES_PASSED,
    DOMINOES_DREW, /* subject: the tile */
    DOMINOES_DEALT,
    DOMINOES_EARNED, /* subject: the kind of bonus */
    DOMINOES_ROUND_ENDED,
};

int dominoes_hand_size(const struct dominoes *game);  /* as dealt */
int dominoes_hand_limit(const struct dominoes *game); /* in any state */
struct finished_round dominoes_finished(const struct dominoes *game, int nth);
/* What a round adds to a seat's score. */
int dominoes_gain(const struct dominoes *game, struct finished_round finished, int seat);
int dominoes_round_limit(const struct dominoes *game);
/* Whether the scores and the rounds played end the tournament. */
bool dominoes_is_decided(const struct dominoes *game);
bool dominoes_opens_freely(const struct dominoes *game); /* the round on the table, or the next */
tile_set dominoes_unseen(const struct dominoes *game); /* by the seat on turn, with hands hidden */

extern const struct rules dominoes_rules;

#endif
