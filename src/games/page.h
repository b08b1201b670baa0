/* A page of plain text about one snapshot, and what every game needs to write its part.
 *
 * It is written from JSON that its reader may see, and from no state, so it can give nothing away.
 * A stored row may be damaged, so whatever is missing from that JSON reads as 0 or as "". */
#ifndef TAPETE_PAGE_H
#define TAPETE_PAGE_H

#include "base/language.h"
#include "base/text.h"
#include "games/ruleset.h"

enum { PAGE_COLUMNS = 79 };

struct page {
    struct text *out;
    enum language language;
    const json_t *options, *state;
    int turn; /* or NOBODY */
    struct page_seat {
        const char *name; /* NULL if it was given none */
        bool is_cpu, has_resigned;
        struct text label; /* what the page calls it */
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

const char *page_name(const struct page *page, int seat);
void page_add_names(const struct page *page, const json_t *seats); /* "North and South" */

/* A line that tells whom `mark` stands for on the table, and points at the seat on turn. */
void page_add_seat(const struct page *page, int seat, const char *mark);

#endif
