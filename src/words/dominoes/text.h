/* Dominoes in words. */
#ifndef TAPETE_DOMINOES_TEXT_H
#define TAPETE_DOMINOES_TEXT_H

#include "words/page.h"

extern const struct wording dominoes_wording;

void dominoes_explain_round(struct page *page, const json_t *result); /* round.c */

#endif
