/* Ludo as plain text. */
#ifndef TAPETE_LUDO_TEXT_H
#define TAPETE_LUDO_TEXT_H

#include "words/race/text.h"

extern const struct wording ludo_wording;

void ludo_add_picture(const struct page *page, const struct diagram *diagram); /* picture.c */

#endif
