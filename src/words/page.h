/* What is being said of one game, to one reader, and what every game needs to write its part.
 *
 * It is written from JSON that its reader may see, and from no state, so it can give nothing away.
 * A stored row may be old or damaged, so whatever is missing from that JSON reads as 0 or as "". */
#ifndef TAPETE_PAGE_H
#define TAPETE_PAGE_H

#include "base/catalogue.h"
#include "base/columns.h"
#include "base/member.h"
#include "engine/rules.h"

struct page;

/* One game's words. Each adds to the page's output. */
struct wording {
    const char *(*seat_title)(struct page *page, int seat); /* for one that has no name */
    void (*table)(struct page *page);  /* whole lines of at most LINE_COLUMNS, none blank */
    void (*prompt)(struct page *page); /* what the seat on turn must do, and why */
    void (*action)(struct page *page, const json_t *action);
    void (*event)(struct page *page, json_t *event); /* it may add members that explain it */
    void (*reason)(struct page *page, const json_t *barred); /* NULL in a game that bars none */
};

/* In a terminal, a piece is told by its letter, as the table shows it, and nobody is "you". */
enum page_size { PAGE_SCREEN, PAGE_TERMINAL, PAGE_COMPACT_TERMINAL };

struct page {
    struct voice voice;
    enum page_size size;
    bool leaves_names_blank; /* as "{0}", for a client that shows a seat its own way */
    seat_set viewer;
    int seat_count;
    struct page_seat {
        const char *name;   /* NULL if it was given none */
        bool is_registered; /* the name is its player's */
        bool is_cpu;
        struct text marked; /* its name, as name_mark_add writes it */
        struct text label;  /* what the table calls it */
    } seats[SEATS_MAX];

    /* Those above are given, and these are worked out. */
    const struct wording *wording;
    int reader; /* the seat that is "you", or NOBODY */
    const json_t *snapshot, *state;
    int turn, actor; /* either may be NOBODY */
    struct text *out;
    struct text *scraps; /* see page_word */
    int scrap_count;
};

int page_item(const json_t *array, size_t index);
bool page_is(const json_t *object, const char *member, const char *word);
bool page_has_pairs(const struct page *page);
bool page_is_viewers(const struct page *page, int seat);

/* Each takes a key, and then its blanks. In a terminal, a phrase "KEY.lettered"
 * takes the place of KEY. `page_word` gives a string that lasts until the next snapshot, `page_say`
 * adds it to the output, and `page_tell` does so as a sentence, unless the game has none such. */
#define page_word(page, ...) page_phrase(page, NAMES(__VA_ARGS__))
#define page_say(page, ...) text_add((page)->out, page_word(page, __VA_ARGS__))
#define page_tell(page, ...) page_add_sentence(page, page_word(page, __VA_ARGS__))
const char *page_phrase(struct page *page, const char *const key_and_blanks[]);
void page_add_sentence(struct page *page, const char *sentence);

/* These strings last as long. */
const char *page_printf(struct page *page, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
const char *page_list(struct page *page, enum joining joining, const char *const items[],
                      int count);
const char *page_key_or(struct page *page, const char *key, const char *otherwise);
const char *page_key_for(struct page *page, bool is_reader, const char *key); /* or "KEY.you" */
const char *page_keep(struct page *page, struct text text);                   /* which it takes */
void page_drop_scraps(struct page *page);

#endif
