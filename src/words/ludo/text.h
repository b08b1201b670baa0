/* Ludo in words. */
#ifndef TAPETE_LUDO_TEXT_H
#define TAPETE_LUDO_TEXT_H

#include "words/race/text.h"

extern const struct wording ludo_wording;

#endif
