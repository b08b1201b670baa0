/* What a page calls each seat. */
#ifndef TAPETE_LABELS_H
#define TAPETE_LABELS_H

#include "words/page.h"

/* Each by its name or else its title, and by both where the name could be taken for another seat's:
 * "Guest (Yellow)". The page must have a state. */
void labels_make(struct page *page);
void labels_free(struct page *page);

const char *label_of(const struct page *page, int seat);
const char *label_of_actor(struct page *page);       /* or of the CPU that has taken its seat */
bool label_actor_is_reader(const struct page *page); /* and chose that action */

/* Says that these seats have won something: "KEY", "KEY.you" with others, or "KEY.alone". */
void labels_tell_winners(struct page *page, const char *key, const json_t *seats,
                         const char *prize);

/* Starts a line that tells whom `mark` stands for on the table, and points at the seat on turn. On
 * a compact page it is padded to COMPACT_SEAT_COLUMNS, for more to follow. */
enum { COMPACT_SEAT_COLUMNS = 31 };
void label_add_line(struct page *page, int seat, const char *mark);
void label_end_line(const struct page *page); /* without any padding that it ends in */

#endif
