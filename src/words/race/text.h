/* A race in words. The games differ only in their phrases, and in the boards that they paint. */
#ifndef TAPETE_RACE_TEXT_H
#define TAPETE_RACE_TEXT_H

#include "words/race/diagram.h"

/* text.c */
const char *race_seat_title(struct page *page, int seat);
void race_add_table(struct page *page, const struct board *board,
                    void (*add_picture)(struct page *page, const struct diagram *diagram));

/* story.c */
void race_add_action(struct page *page, const json_t *action);
void race_tell_event(struct page *page, json_t *event);

/* prompt.c */
void race_tell_prompt(struct page *page);
void race_tell_reason(struct page *page, const json_t *barred);
void race_tell_reasons(struct page *page, const json_t *list, int seat); /* each of them once */

#define RACE_WORDING                                                                               \
    .seat_title = race_seat_title, .prompt = race_tell_prompt, .action = race_add_action,          \
    .event = race_tell_event, .reason = race_tell_reason

#endif
