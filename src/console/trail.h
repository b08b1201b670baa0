/* The answers of set-up, which let "back" undo the last. After "back", the remaining questions take
 * their usual answers unasked; set-up is then run again, on the answers that are left. */
#ifndef TAPETE_TRAIL_H
#define TAPETE_TRAIL_H

#include <stdbool.h>

bool trail_is_open(void); /* as it is from the start */

/* Whether a question is not to be asked. If its answer is known, that replaces the usual one. */
bool trail_recall(int *answer);
void trail_note(int answer);
bool trail_go_back(void); /* false if there is no question to go back to */

bool trail_end(void);    /* false if the person went back: nothing may then be done */
bool trail_repeat(void); /* whether they did, and set-up must now be run again */

#endif
