#include "engine/tiles/clues.h"

#include <string.h>

static const char letter_at[] = {[END_HEAD] = LETTER_HEAD,
                                 [END_TAIL] = LETTER_TAIL,
                                 [END_UP] = LETTER_UP,
                                 [END_DOWN] = LETTER_DOWN,
                                 [END_NONE] = LETTER_OPENING};

/* A seat that cannot play lacks the suit of every open end. A drawn tile that stays in hand may be
 * of any other suit. */
void clues_note(struct clues *clues, const struct round *round, struct action action) {
    if (action.type != TAPETE_PLAY) {
        unsigned lacks = clues->has_drawn ? 0 : clues->lacks[round->turn];
        for (int end = 0; end < round_open_ends(round); end++) lacks |= 1U << round->ends[end];
        clues->lacks[round->turn] = lacks;
    }
    clues->has_drawn = action.type == TAPETE_DRAW;
}

static char letter_of(struct action action) {
    if (action.type == TAPETE_PLAY) return letter_at[action.place];
    return action.type == TAPETE_PASS ? LETTER_PASS : LETTER_DRAW;
}

void plays_note(struct plays *plays, const struct round *round, struct action action) {
    if (round->laid && !plays->count) return; /* the earlier ones are not known */
    assert(plays->count < PLAYS_MAX);
    plays->letters[plays->count++] = letter_of(action);
    plays->letters[plays->count] = '\0';
}

int plays_count(const struct plays *plays, enum play_letter letter) {
    int count = 0;
    for (int i = 0; i < plays->count; i++) count += plays->letters[i] == (char)letter;
    return count;
}

/* The snake grows outwards from the opening tile. `next` has the tile that each end gets next. */
void plays_recall(const struct plays *plays, const struct snake *snake, const struct snake arms[],
                  struct recalled *recalled) {
    int first = plays_count(plays, LETTER_HEAD);
    int next[] = {[END_HEAD] = first - 1, [END_TAIL] = first + 1, [END_NONE] = first};
    memcpy(recalled->opening, &snake->joints[first], sizeof recalled->opening);
    for (int i = 0; i < plays->count; i++) {
        const char *letter = memchr(letter_at, plays->letters[i], sizeof letter_at);
        struct action action = {.type =
                                    plays->letters[i] == LETTER_PASS ? TAPETE_PASS : TAPETE_DRAW};
        if (letter) {
            int end = (int)(letter - letter_at);
            const struct snake *line =
                end == END_UP || end == END_DOWN ? &arms[end - END_UP] : snake;
            action = (struct action){TAPETE_PLAY, snake_tile(line, next[end]), .place = end};
            next[end] += end == END_HEAD ? -1 : 1;
        }
        recalled->actions[i] = action;
    }
}
