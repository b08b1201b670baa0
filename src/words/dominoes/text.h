/* Dominoes in words. */
#ifndef TAPETE_DOMINOES_TEXT_H
#define TAPETE_DOMINOES_TEXT_H

#include "words/page.h"

/* table.c */
const char *dominoes_seat_title(struct page *page, int seat);
const char *dominoes_seat_mark(struct page *page, int seat); /* "P1" */
const char *dominoes_ending_words(struct page *page, const json_t *result);
void dominoes_add_table(struct page *page);

/* round.c */
void dominoes_tell_round(struct page *page, json_t *result);

/* story.c */
extern const struct wording dominoes_wording;

#endif
