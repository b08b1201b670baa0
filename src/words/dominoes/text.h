/* Dominoes as plain text. */
#ifndef TAPETE_DOMINOES_TEXT_H
#define TAPETE_DOMINOES_TEXT_H

#include "words/page.h"

/* table.c */
const char *dominoes_seat_title(const struct page *page, int seat);
void dominoes_state_text(const struct page *page);
const char *dominoes_seat_mark(const struct page *page, int seat); /* "P1" */
int dominoes_seats_shown(const struct page *page);
void dominoes_add_tile(const struct page *page, const json_t *tile); /* face down if NULL */
const char *dominoes_ending_text(const struct page *page, const json_t *result);

/* story.c */
extern const struct wording dominoes_wording;

#endif
