/* The cross-shaped board in ASCII, the same way up as in the web client. */
#ifndef TAPETE_PARCHIS_PICTURE_H
#define TAPETE_PARCHIS_PICTURE_H

#include "games/page.h"

enum { PICTURE_LINES = 31 };

struct picture {
    char lines[PICTURE_LINES][PAGE_COLUMNS];
};

const char *picture_color_name(enum language language, int color);
const char *picture_color_letter(enum language language, int color);

void picture_draw_board(struct picture *picture, enum language language);
/* A piece is its colour's letter and its number, as in "Y0". */
void picture_put_piece(struct picture *picture, enum language language, int color, int piece,
                       int place);

#endif
