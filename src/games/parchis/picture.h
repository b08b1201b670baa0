/* The cross-shaped board in ASCII, the same way up as in the web client. */
#ifndef TAPETE_PARCHIS_PICTURE_H
#define TAPETE_PARCHIS_PICTURE_H

#include "games/page.h"
#include "games/parchis/rules.h"

/* What a drawing of the board shows. A piece is its colour's letter and its number, as in "Y0". */
struct pieces {
    int count;
    struct placed_piece {
        int color, number, place;
    } list[SEATS_MAX * PIECES];
};

const char *picture_color_name(enum language language, int color);
const char *picture_color_letter(enum language language, int color);

void picture_add(const struct page *page, const struct pieces *pieces);

#endif
