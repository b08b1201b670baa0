/* The ids of a race's actions, and why one is not on offer. */
#include "engine/race/parts.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const race_bar_names[] = {
    [BAR_AT_HOME] = "at-home",     [BAR_AT_GOAL] = "at-goal", [BAR_OVERSHOOTS] = "overshoots",
    [BAR_BRIDGE] = "bridge",       [BAR_FULL] = "full",       [BAR_MUST_ENTER] = "must-enter",
    [BAR_MUST_OPEN] = "must-open", [BAR_TWIN] = "same-place",
};

/* Written by hand, since every snapshot has an id for each of its actions. */
static char *add_number(char *end, int number) {
    *end++ = '-';
    if (number >= 10) *end++ = '0' + number / 10;
    *end++ = '0' + number % 10;
    *end = '\0';
    return end;
}

static void action_id(struct action action, char id[ACTION_ID_SIZE]) {
    bool is_move = action.type == TAPETE_MOVE;
    int second = is_move ? action.count : action.place;
    char *end = stpcpy(id, is_move ? "move" : "roll");
    if (is_move || action.subject) end = add_number(end, action.subject);
    if (second) add_number(end, second);
}

static void detail(const void *state, struct action action, tapete_action *into) {
    const struct race *game = state;
    if (action.type == TAPETE_ROLL) {
        into->dice[0] = action.subject;
        into->dice[1] = action.place;
        return;
    }
    int from = game->steps[race_owner(game)][action.subject];
    into->piece = action.subject;
    into->from = from == STEP_HOME ? STEP_EXIT - 1 : from;
    into->to = action.place;
    into->captures = game->rules->victim(game, action.place).seat != NOBODY;
}

/* An id taken apart: "move-2-10" has a digit, 2, and a count, 10. Either is -1 if it is absent. */
struct numbers {
    int digit, count;
};

/* Only a game with two dice has ids with two numbers. */
static bool split_id(const struct race *game, const char *id, const char *stem,
                     struct numbers *numbers) {
    *numbers = (struct numbers){-1, -1};
    if (strncmp(id, stem, strlen(stem)) != 0) return false;
    id += strlen(stem);
    if (*id == '-' && isdigit((unsigned char)id[1])) numbers->digit = id[1] - '0', id += 2;
    size_t digits = *id == '-' && id[1] != '0' ? strspn(id + 1, "0123456789") : 0;
    if (game->dice_count == 1 || digits < 1 || digits > 2 || id[1 + digits]) return !*id;
    numbers->count = (int)strtol(id + 1, NULL, 10);
    return true;
}

static const char *roll_ids(const struct race *game) {
    if (game->dice == DICE_SERVER) return "\"roll\"";
    return game->dice_count == 1 ? "\"roll-1\" to \"roll-6\""
                                 : "\"roll-1-1\" to \"roll-6-6\" (higher face first)";
}

static void explain_duty(const struct race *game, struct verdict verdict, struct error *error) {
    const char *rule = race_bar_names[verdict.bar];
    bool has_two = game->dice_count == 2;
    if (verdict.bar == BAR_MUST_ENTER)
        forbid(error, rule, "A 5%s must enter a piece from home while the exit has room%s.",
               has_two ? ", a 4-1 or a 3-2" : "", game->exit_capture ? " or holds a rival" : "");
    else if (has_two)
        forbid(error, rule, "Doubles must first open one of your bridges when they can.");
    else
        forbid(error, rule, "A count of %d must open one of your bridges when it can.",
               verdict.count);
}

static void explain_twin(const struct race *game, struct verdict verdict, struct error *error) {
    char id[ACTION_ID_SIZE];
    action_id((struct action){TAPETE_MOVE, race_lowest_twin(game, verdict.piece),
                              .count = game->dice_count == 2 ? verdict.count : 0},
              id);
    forbid(error, race_bar_names[BAR_TWIN],
           "Pieces in one place are interchangeable, and only the lowest-numbered is offered: "
           "use \"%s\".",
           id);
}

static void explain_home(const struct race *game, struct verdict verdict, struct error *error) {
    const char *rule = race_bar_names[BAR_AT_HOME];
    if (game->dice_count == 2)
        forbid(error, rule,
               "Piece %d is at home and enters only with a 5, or both faces of a 4-1 or a 3-2, "
               "as \"move-%d-5\".",
               verdict.piece, verdict.piece);
    else
        forbid(error, rule, "Piece %d is at home and enters only with a %d; the count is %d.",
               verdict.piece, game->board->entry, verdict.count);
}

static void explain_bar(const struct race *game, struct verdict verdict, struct error *error) {
    int owner = race_owner(game), piece = verdict.piece;
    const char *rule = race_bar_names[verdict.bar];
    switch (verdict.bar) {
    case BAR_AT_HOME: explain_home(game, verdict, error); break;
    case BAR_AT_GOAL:
        forbid(error, rule, "Piece %d is at the goal and moves no more.", piece);
        break;
    case BAR_OVERSHOOTS:
        forbid(error, rule,
               "Piece %d would overshoot the goal: it needs exactly %d, and the count is %d.",
               piece, game->board->goal - game->steps[owner][piece], verdict.count);
        break;
    case BAR_BRIDGE:
        forbid(error, rule, "Piece %d cannot pass the bridge on %s.", piece,
               race_step_name(game, owner, verdict.step));
        break;
    case BAR_FULL:
        forbid(error, rule, "Piece %d would end on %s, which %s.", piece,
               race_step_name(game, owner, verdict.step), game->rules->full_square);
        break;
    case BAR_TWIN: explain_twin(game, verdict, error); break;
    default: explain_duty(game, verdict, error);
    }
}

enum { DUE_SIZE = 32 };

static const char *what_is_due(const struct race *game, char words[DUE_SIZE]) {
    if (game->counts[1])
        snprintf(words, DUE_SIZE, "counts of %d and %d", game->counts[0], game->counts[1]);
    else
        snprintf(words, DUE_SIZE, "count of %d", game->count ? game->count : game->counts[0]);
    return words;
}

/* With two dice, for an id whose count this piece cannot be given. */
static void explain_count(const struct race *game, int piece, int count, struct error *error) {
    if (!game->count && (count == game->counts[0] || count == game->counts[1])) {
        explain_home(game, (struct verdict){.piece = piece}, error);
        return;
    }
    char due[DUE_SIZE], example[ACTION_ID_SIZE];
    struct actions moves;
    race_actions(game, &moves);
    action_id(moves.list[0], example);
    forbid(error, "wrong-count",
           "The %s must be moved now. A move names its piece and one count, as in \"%s\".",
           what_is_due(game, due), example);
}

static void explain_piece(const struct race *game, int piece, int count, struct error *error) {
    struct verdicts verdicts;
    race_judge(game, &verdicts);
    for (const struct verdict *it = verdicts.list; it < verdicts.list + verdicts.count; it++)
        if (it->piece == piece && (game->dice_count == 1 || it->count == count)) {
            explain_bar(game, *it, error);
            return;
        }
    explain_count(game, piece, count, error);
}

static const char *dice_word(const struct race *game) {
    return game->dice_count == 2 ? "dice" : "die";
}

static void explain_move(const struct race *game, struct numbers move, struct error *error) {
    if (move.digit >= PIECES)
        forbid(error, "unknown-action", "There is no piece %d: pieces are numbered from 0 to 3.",
               move.digit);
    else if (game->phase == RACE_ROLLING)
        forbid(error, "must-roll", "The %s must be rolled before a piece moves: use %s.",
               dice_word(game), roll_ids(game));
    else
        explain_piece(game, move.digit, move.count, error);
}

static void explain_roll(const struct race *game, struct error *error) {
    char due[DUE_SIZE];
    if (game->phase == RACE_MOVING)
        forbid(error, "must-move", "The %s must be moved before the next roll.",
               what_is_due(game, due));
    else if (game->dice == DICE_MANUAL)
        forbid(error, "manual-dice", "This game has manual dice: report the face%s with %s.",
               game->dice_count == 2 ? "s" : "", roll_ids(game));
    else
        forbid(error, "server-dice", "The server rolls the %s in this game: use %s.",
               dice_word(game), roll_ids(game));
}

static void explain(const void *state, const char *id, struct error *error) {
    const struct race *game = state;
    struct numbers numbers;
    if (split_id(game, id, "move", &numbers) && numbers.digit >= 0)
        explain_move(game, numbers, error);
    else if (split_id(game, id, "roll", &numbers))
        explain_roll(game, error);
    else if (strcmp(id, "pass") == 0)
        forbid(error, "no-passing",
               "Nobody passes in %s: a count with no legal move is lost by itself.",
               game->rules->title);
    else
        forbid(error, "unknown-action", "\"%.40s\" is not a %s action; they are %s and %s.", id,
               game->rules->title, roll_ids(game),
               game->dice_count == 2 ? "moves by a count, such as \"move-0-6\""
                                     : "\"move-0\" to \"move-3\"");
}

const struct naming race_naming = {action_id, detail, explain};
