/* The ids of parchís actions, and why one is not on offer. */
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

#include <string.h>

const char *const parchis_bar_names[] = {
    [BAR_AT_HOME] = "at-home",     [BAR_AT_GOAL] = "at-goal", [BAR_OVERSHOOTS] = "overshoots",
    [BAR_BRIDGE] = "bridge",       [BAR_FULL] = "full",       [BAR_MUST_ENTER] = "must-enter",
    [BAR_MUST_OPEN] = "must-open", [BAR_TWIN] = "same-place",
};

void parchis_action_id(struct action action, char id[ACTION_ID_SIZE]) {
    char number[] = {'-', '0' + action.subject, '\0'};
    bool is_move = action.type == PARCHIS_MOVE;
    stpcpy(stpcpy(id, is_move ? "move" : "roll"), is_move || action.subject ? number : "");
}

/* The digit that ends an id made of this stem and one digit, or else -1. */
static int digit_after(const char *id, const char *stem) {
    size_t size = strlen(stem);
    if (strlen(id) != size + 1 || strncmp(id, stem, size) != 0) return -1;
    return id[size] >= '0' && id[size] <= '9' ? id[size] - '0' : -1;
}

static const char *roll_ids(const struct parchis *game) {
    return game->dice == DICE_MANUAL ? "\"roll-1\" to \"roll-6\"" : "\"roll\"";
}

static void explain_bar(const struct parchis *game, int piece, struct error *error) {
    const uint8_t *steps = game->steps[game->turn];
    int color = game->colors[game->turn], count = game->count;
    struct verdict verdicts[PIECES];
    parchis_judge(game, verdicts);
    const char *rule = parchis_bar_names[verdicts[piece].bar];
    switch (verdicts[piece].bar) {
    case BAR_AT_HOME:
        forbid(error, rule, "Piece %d is at home and enters only with a 5; the count is %d.", piece,
               count);
        break;
    case BAR_AT_GOAL:
        forbid(error, rule, "Piece %d is at the goal and moves no more.", piece);
        break;
    case BAR_OVERSHOOTS:
        forbid(error, rule,
               "Piece %d would overshoot the goal: it needs exactly %d, and the count is %d.",
               piece, STEP_GOAL - steps[piece], count);
        break;
    case BAR_BRIDGE:
        forbid(error, rule, "Piece %d cannot pass the bridge on %s.", piece,
               board_step_name(color, verdicts[piece].step));
        break;
    case BAR_FULL:
        forbid(error, rule,
               "Piece %d would end on %s, which is full: a square holds at most 2 pieces.", piece,
               board_step_name(color, verdicts[piece].step));
        break;
    case BAR_MUST_ENTER:
        forbid(error, rule, "A 5 must enter a piece from home while the exit has room%s.",
               game->exit_capture ? " or holds a rival" : "");
        break;
    case BAR_MUST_OPEN:
        forbid(error, rule, "A count of %d must open one of your bridges when it can.", count);
        break;
    default:
        forbid(error, rule,
               "Pieces in one place are interchangeable, and only the lowest-numbered is offered: "
               "use \"move-%d\".",
               parchis_lowest_twin(game, piece));
    }
}

static void explain_move(const struct parchis *game, int piece, struct error *error) {
    if (piece >= PIECES)
        forbid(error, "unknown-action", "There is no piece %d: pieces are numbered from 0 to 3.",
               piece);
    else if (game->phase == PARCHIS_ROLLING)
        forbid(error, "must-roll", "The die must be rolled before a piece moves: use %s.",
               roll_ids(game));
    else
        explain_bar(game, piece, error);
}

static void explain_roll(const struct parchis *game, struct error *error) {
    if (game->phase == PARCHIS_MOVING)
        forbid(error, "must-move", "The count of %d must be moved before the next roll.",
               game->count);
    else if (game->dice == DICE_MANUAL)
        forbid(error, "manual-dice", "This game has manual dice: report the face with %s.",
               roll_ids(game));
    else
        forbid(error, "server-dice", "The server rolls the die in this game: use %s.",
               roll_ids(game));
}

void parchis_explain(const void *state, const char *id, struct error *error) {
    const struct parchis *game = state;
    int piece = digit_after(id, "move-");
    if (game->phase == PARCHIS_OVER)
        forbid(error, "game-over", "The game is over.");
    else if (piece >= 0)
        explain_move(game, piece, error);
    else if (strcmp(id, "roll") == 0 || digit_after(id, "roll-") >= 0)
        explain_roll(game, error);
    else if (strcmp(id, "pass") == 0)
        forbid(error, "no-passing",
               "Nobody passes in parchís: a count with no legal move is lost by itself.");
    else
        forbid(error, "unknown-action",
               "\"%.40s\" is not a parchís action; they are %s and \"move-0\" to \"move-3\".", id,
               roll_ids(game));
}
