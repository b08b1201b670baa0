#include "engine/fives/cross.h"

int cross_count(const struct cross *cross, const struct round *round) {
    if (round->laid == 1) return round->ends[END_HEAD] + round->ends[END_TAIL];
    int count = 0;
    for (int end = 0; end < ENDS_MAX; end++) count += cross->terms[end];
    return count;
}

void cross_follow(struct cross *cross, struct round *round, struct action play) {
    unsigned ends = play.place == END_NONE ? 1U << END_HEAD | 1U << END_TAIL : 1U << play.place;
    for (int end = 0; end < ENDS_MAX; end++)
        if (ends & 1U << end) cross->terms[end] = cross_term(play.subject, round->ends[end]);
    if (cross->spinner == SPINNER_AWAITED && tile_is_double(play.subject)) {
        cross->spinner = tile_halves[play.subject].high;
        cross->bare = ends;
    } else if (cross->bare & ends) {
        cross->bare &= ~ends;
        round->has_arms = !cross->bare;
        round->ends[END_UP] = round->ends[END_DOWN] = cross->spinner;
    }
}
