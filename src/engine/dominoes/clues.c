#include "engine/dominoes/clues.h"

/* A seat that cannot play lacks the suits at both ends. A drawn tile that stays in hand may be of
 * any other suit. */
void clues_note(struct clues *clues, const struct round *round, struct action action) {
    uint16_t *lacks = &clues->lacks[round->turn];
    if (action.type != TAPETE_PLAY)
        *lacks = (clues->has_drawn ? 0 : *lacks) | 1 << round->ends[END_HEAD] |
                 1 << round->ends[END_TAIL];
    clues->has_drawn = action.type == TAPETE_DRAW;
}

static char letter_of(struct action action) {
    static const char at_end[] = {
        [END_HEAD] = LETTER_HEAD, [END_TAIL] = LETTER_TAIL, [END_NONE] = LETTER_OPENING};
    if (action.type == TAPETE_PLAY) return at_end[action.place];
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
