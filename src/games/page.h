/* A page of plain text about one snapshot, and what every game needs to write its part.
 *
 * It is written from JSON that its reader may see, and from no state, so it can give nothing away.
 * A stored row may be damaged, so whatever is missing from that JSON reads as 0 or as "". */
#ifndef TAPETE_PAGE_H
#define TAPETE_PAGE_H

#include "base/columns.h"
#include "base/language.h"
#include "games/ruleset.h"

struct page {
    struct text *out;
    enum language language;
    bool is_compact; /* for a terminal of 24 lines */
    const json_t *options, *snapshot, *state;
    const json_t *events; /* of the step that is being told */
    int turn;             /* or NOBODY */
    struct page_seat {
        const char *name; /* NULL if it was given none */
        bool is_cpu, has_resigned;
        struct text label;   /* what the table calls it */
        struct text subject; /* the same, to start a sentence: in Spanish a title has its article */
    } seats[SEATS_MAX];
    const char *(*seat_title)(const struct page *page, int seat); /* as in struct ruleset */
};

/* Adds a phrase in the page's language, as printf would. */
#define page_say(page, english, spanish, ...)                                                      \
    text_printf((page)->out, PHRASE((page)->language, english, spanish), ##__VA_ARGS__)

int page_number(const json_t *object, const char *member);
int page_item(const json_t *array, size_t index);
const char *page_string(const json_t *object, const char *member);
bool page_has_type(const json_t *object, const char *type);

/* Calls each seat by its name or else its title, and by both where the name could be taken for
 * another seat's: "Guest (Yellow)". It comes before any writing, and page_free after. */
void page_label_seats(struct page *page, int count);
void page_free(struct page *page);

const char *page_name(const struct page *page, int seat);          /* to start a sentence */
void page_add_names(const struct page *page, const json_t *seats); /* "North and South" */
void page_add_turn(const struct page *page);                       /* "North to play." */

/* Starts a line that tells whom `mark` stands for on the table, and points at the seat on turn. On
 * a compact page it is padded to COMPACT_SEAT_COLUMNS, for more to follow. */
enum { COMPACT_SEAT_COLUMNS = 31 };
void page_add_seat(const struct page *page, int seat, const char *mark);
void page_end_line(const struct page *page); /* without any padding that it ends in */

/* Wraps what has been added since the page had that size, if anything, into whole lines. */
void page_wrap_since(const struct page *page, size_t size);

#endif
