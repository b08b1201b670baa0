/* All Fives in words. */
#ifndef TAPETE_FIVES_TEXT_H
#define TAPETE_FIVES_TEXT_H

#include "words/page.h"

extern const struct wording fives_wording;

#endif
