#include "console/trail.h"

#include "base/memory.h"

static enum { ASKING, GOING_BACK, ENDED } stage;
static int *answers, count, recalled;

bool trail_is_open(void) {
    return stage != ENDED;
}

bool trail_recall(int *answer) {
    if (stage != ASKING || recalled == count) return stage == GOING_BACK;
    *answer = answers[recalled++];
    return true;
}

void trail_note(int answer) {
    answers = memory_grow(answers, count, sizeof *answers);
    answers[count] = answer;
    recalled = ++count;
}

bool trail_go_back(void) {
    if (!count) return false;
    count--;
    stage = GOING_BACK;
    return true;
}

bool trail_end(void) {
    if (stage == ASKING) stage = ENDED;
    return stage == ENDED;
}

bool trail_repeat(void) {
    if (stage != GOING_BACK) return false;
    stage = ASKING;
    recalled = 0;
    return true;
}
