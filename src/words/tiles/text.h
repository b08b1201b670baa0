/* The words that the games of tiles share. */
#ifndef TAPETE_TILES_TEXT_H
#define TAPETE_TILES_TEXT_H

#include "words/page.h"

/* table.c */
const char *tiles_seat_title(struct page *page, int seat);
const char *tiles_seat_mark(struct page *page, int seat); /* "P1" */
void tiles_add_hands(struct page *page); /* with the heading above, and any stock below */
void tiles_add_rule(struct page *page);
void tiles_add_snake(struct page *page);
/* Tiles that wind from row to row, with a short label at either end. */
void tiles_add_line(struct page *page, const json_t *tiles, const char *start, const char *end);

/* sheet.c. A row has a number for each seat. The sheet lists a round that is still in play if there
 * is a `pending` note for it. */
const char *tiles_ending_words(struct page *page, const json_t *result);
void tiles_add_rounds(struct page *page, const char *heading_note, const char *pending);
void tiles_add_row(struct page *page, const char *label, const json_t *numbers);

/* round.c. A `result` is a round-ended event. The game's own `explain` tells how it was scored. */
int tiles_pips_of(const json_t *result, int seat);
seat_set tiles_winners_of(const struct page *page, const json_t *result);
const char *tiles_terms_of(struct page *page, const json_t *result, seat_set seats); /* "3 + 12" */
int tiles_bonus_of(const json_t *result, int seat);
void tiles_tell_round(struct page *page, json_t *result,
                      void (*explain)(struct page *page, const json_t *result));

/* story.c. It tells the events that the games share, but for the end of a round. */
void tiles_tell_prompt(struct page *page);
void tiles_add_action(struct page *page, const json_t *action);
void tiles_tell_event(struct page *page, const json_t *event);

#endif
