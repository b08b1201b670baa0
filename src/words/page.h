/* A page of plain text about one snapshot, and what every game needs to write its part.
 *
 * It is written from JSON that its reader may see, and from no state, so it can give nothing away.
 * A stored row may be damaged, so whatever is missing from that JSON reads as 0 or as "". */
#ifndef TAPETE_PAGE_H
#define TAPETE_PAGE_H

#include "base/columns.h"
#include "base/language.h"
#include "engine/rules.h"

struct page;

/* One game's plain text. A state is whole lines of at most LINE_COLUMNS, none blank; an action is a
 * phrase, and an event of `seat` a sentence, or nothing if the one before has told it too. */
struct wording {
    const char *ruleset;
    const char *(*seat_title)(const struct page *page, int seat); /* for one that has no name */
    void (*state)(const struct page *page);
    /* Adds sentences, each after a space, to the line that says who is on turn; or NULL. */
    void (*standing)(const struct page *page);
    void (*action)(const struct page *page, const json_t *action);
    void (*event)(const struct page *page, int seat, const json_t *event);
};

struct page {
    struct text *out;
    const struct wording *wording;
    enum language language;
    bool is_compact; /* for a terminal of 24 lines */
    const json_t *options, *snapshot, *state;
    const json_t *events; /* of the step that is being told */
    int turn;             /* or NOBODY */
    struct page_seat {
        const char *name;   /* NULL if it was given none */
        bool is_registered; /* the name is its player's */
        bool is_cpu, has_resigned;
        struct text marked;  /* its name, as name_mark_add writes it */
        struct text label;   /* what the table calls it */
        struct text subject; /* the same, to start a sentence: in Spanish a title has its article */
    } seats[SEATS_MAX];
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
