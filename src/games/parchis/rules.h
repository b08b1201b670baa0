/* The rules of Spanish parchís, as docs/parchis.md gives them. */
#ifndef TAPETE_PARCHIS_RULES_H
#define TAPETE_PARCHIS_RULES_H

#include "games/parchis/board.h"
#include "games/ruleset.h"

enum { PIECES = 4, NO_PIECE = PIECES, DIE_FACES = 6 };
enum { COUNT_TO_ENTER = 5, GOAL_BONUS = 10, CAPTURE_BONUS = 20 };

enum parchis_dice { DICE_SERVER, DICE_MANUAL };
enum parchis_bridges { BRIDGES_ANYWHERE, BRIDGES_ON_SAFE_SQUARES };
enum parchis_phase { PARCHIS_ROLLING, PARCHIS_MOVING, PARCHIS_OVER };

struct piece {
    int16_t seat; /* NOBODY for none */
    uint8_t number;
};

struct parchis {
    uint8_t seats, colors[SEATS_MAX], dice, pieces_out, bridges; /* the options */
    bool exit_capture;
    uint8_t steps[SEATS_MAX][PIECES];
    struct piece last_arrivals[SEATS_MAX]; /* on each seat's exit; kept only for exit_capture */
    uint8_t turn;                          /* the winner, once the game is over */
    uint8_t phase;
    uint8_t die, count; /* 0 for none */
    uint8_t sixes, last_moved;
};

enum parchis_action {
    PARCHIS_ROLL, /* subject: the face that a player reports, or 0 for the server's die */
    PARCHIS_MOVE, /* subject: the piece; place: the step where it ends */
};

/* `from` and `to` are steps of the event's seat. */
enum parchis_event {
    PARCHIS_ROLLED,     /* subject: the face */
    PARCHIS_MOVED,      /* subject: the piece; from, to */
    PARCHIS_CAPTURED,   /* seat and subject: the victim; from */
    PARCHIS_BRIDGED,    /* to */
    PARCHIS_BONUS,      /* subject: the count */
    PARCHIS_COUNT_LOST, /* seat; subject: the count */
    PARCHIS_THIRD_SIX,
    PARCHIS_SENT_HOME, /* subject: the piece; from */
    PARCHIS_ROLLS_AGAIN,
};

/* The rule, if any, that keeps a piece from moving by the count. */
enum parchis_bar {
    BAR_NONE,
    BAR_AT_HOME,
    BAR_AT_GOAL,
    BAR_OVERSHOOTS,
    BAR_BRIDGE,
    BAR_FULL,
    BAR_MUST_ENTER,
    BAR_MUST_OPEN,
    BAR_TWIN,
};

struct verdict {
    uint8_t bar;
    uint8_t step; /* where the move would end, or where the bridge in its way stands */
};

/* The same rules that list the moves explain why the others are missing. */
void parchis_judge(const struct parchis *game, struct verdict verdicts[PIECES]);
bool parchis_can_move(const struct parchis *game);
/* Of the pieces of the player on turn that are in this one's place, the one that stands for all. */
int parchis_lowest_twin(const struct parchis *game, int piece);

/* What the player on turn captures by ending a legal move on this step, if anything. */
struct piece parchis_victim(const struct parchis *game, int step);
bool parchis_pair_is_bridge(const struct parchis *game, int step);
/* Lists the pieces of any colour on a step of this seat's track, and returns how many. */
int parchis_occupants(const struct parchis *game, int seat, int step, struct piece pieces[2]);
int parchis_count_of(const struct parchis *game, int face);
int parchis_pieces_at(const struct parchis *game, int seat, int step);

/* As in struct ruleset. */
void parchis_begin(void *state, struct chance *chance);
struct standing parchis_standing(const void *state);
void parchis_actions(const void *state, struct actions *actions);
struct luck parchis_luck(const void *state, struct action action, struct chance *chance);
void parchis_apply(void *state, struct action action, const struct luck *luck,
                   struct events *events);

#endif
