/* Parchís in words. */
#ifndef TAPETE_PARCHIS_TEXT_H
#define TAPETE_PARCHIS_TEXT_H

#include "words/race/text.h"

extern const struct wording parchis_wording;

#endif
