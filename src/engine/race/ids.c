/* The ids of a race's actions, and why one is not on offer. */
#include "engine/race/parts.h"

#include "base/phrase.h"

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

/* What a refusal is about: a rule, which of its phrases, and a move or an id if it names one. */
struct refusal {
    const char *rule, *form;
    struct verdict move;
    const char *id;
};

static struct refusal refusal_of(const char *rule, const char *form) {
    return (struct refusal){rule, form, .id = ""};
}

static void refuse(const struct race *game, struct refusal refusal, struct error *error) {
    char key[64], id[41];
    struct verdict move = refusal.move;
    int owner = race_owner(game), due = game->count ? game->count : game->counts[0];
    bool has_place = move.bar == BAR_BRIDGE || move.bar == BAR_FULL;
    snprintf(key, sizeof key, "illegal.%s%s", refusal.rule, refusal.form);
    COPY_STRING(id, refusal.id);
    forbid(error, refusal.rule, key, BLANK("game", game->rules->title), BLANK("id", id),
           BLANK("dice", DIGITS(game->dice_count)),
           BLANK("reported", DIGITS(game->dice == DICE_MANUAL ? game->dice_count : 0)),
           BLANK("piece", DIGITS(move.piece)),
           BLANK("count", DIGITS(move.count ? move.count : due)),
           BLANK("other", DIGITS(game->counts[1])), BLANK("entry", DIGITS(game->board->entry)),
           BLANK("exit_capture", DIGITS(game->exit_capture)),
           BLANK("needs", DIGITS(game->board->goal - game->steps[owner][move.piece % PIECES])),
           BLANK("place", has_place ? race_step_name(game, owner, move.step) : ""));
}

static const char *form_by_counts(const struct race *game) {
    return game->counts[1] ? ".both" : "";
}

/* A twin's refusal offers the lowest of its twins, and a wrong count's the first move there is. */
static struct refusal refusal_of_move(const struct race *game, struct numbers move,
                                      char id[ACTION_ID_SIZE]) {
    bool has_two = game->dice_count == 2;
    struct verdicts verdicts;
    race_judge(game, &verdicts);
    for (const struct verdict *it = verdicts.list; it < verdicts.list + verdicts.count; it++) {
        if (it->piece != move.digit || (has_two && it->count != move.count)) continue;
        bool differs = has_two && (it->bar == BAR_AT_HOME || it->bar == BAR_MUST_OPEN);
        action_id((struct action){TAPETE_MOVE, race_lowest_twin(game, it->piece),
                                  .count = has_two ? it->count : 0},
                  id);
        return (struct refusal){race_bar_names[it->bar], differs ? ".two-dice" : "", *it, id};
    }
    if (!game->count && (move.count == game->counts[0] || move.count == game->counts[1]))
        return (struct refusal){
            race_bar_names[BAR_AT_HOME], ".two-dice", {.piece = move.digit}, ""};
    struct actions moves;
    race_actions(game, &moves);
    action_id(moves.list[0], id);
    return (struct refusal){"wrong-count", form_by_counts(game), .id = id};
}

static struct refusal refusal_of_roll(const struct race *game) {
    if (game->phase == RACE_MOVING) return refusal_of("must-move", form_by_counts(game));
    return refusal_of(game->dice == DICE_MANUAL ? "manual-dice" : "server-dice", "");
}

static void explain(const void *state, const char *id, struct error *error) {
    const struct race *game = state;
    struct refusal refusal = {"unknown-action", ".race", .id = id};
    struct numbers numbers;
    char better[ACTION_ID_SIZE];
    bool is_move = split_id(game, id, "move", &numbers) && numbers.digit >= 0;
    if (is_move && numbers.digit >= PIECES)
        refusal = (struct refusal){"unknown-action", ".piece", {.piece = numbers.digit}, ""};
    else if (is_move && game->phase == RACE_ROLLING)
        refusal = refusal_of("must-roll", "");
    else if (is_move)
        refusal = refusal_of_move(game, numbers, better);
    else if (split_id(game, id, "roll", &numbers))
        refusal = refusal_of_roll(game);
    else if (strcmp(id, "pass") == 0)
        refusal = refusal_of("no-passing", "");
    refuse(game, refusal, error);
}

const struct naming race_naming = {action_id, detail, explain};
