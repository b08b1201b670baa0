/* A race as plain text. Each game paints its own board, and says what its rules ask of a turn. */
#ifndef TAPETE_RACE_TEXT_H
#define TAPETE_RACE_TEXT_H

#include "words/race/diagram.h"

struct race_look {
    const struct board *board;
    void (*add_picture)(const struct page *page, const struct diagram *diagram);
    void (*add_advice)(const struct page *page, const struct race_look *look); /* in sentences */
    const char *full_english, *full_spanish; /* BAR_FULL, between the piece and the place */
};

/* text.c */
const char *race_seat_title(const struct page *page, int seat);
void race_state_text(const struct page *page, const struct race_look *look);

/* story.c */
void race_action_text(const struct page *page, const json_t *action);
void race_event_text(const struct page *page, const struct race_look *look, int seat,
                     const json_t *event);
void race_add_free_six(const struct page *page, int count); /* explains a count of 7 */
void race_add_count_due(const struct page *page, const struct race_look *look, int count);
void race_add_barred(const struct page *page, const struct race_look *look); /* and a full stop */

#endif
