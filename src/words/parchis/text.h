/* Parchís as plain text. */
#ifndef TAPETE_PARCHIS_TEXT_H
#define TAPETE_PARCHIS_TEXT_H

#include "words/race/text.h"

extern const struct wording parchis_wording;

void parchis_add_picture(const struct page *page, const struct diagram *diagram); /* picture.c */

#endif
