/* Putting snapshots into words. */
#ifndef TAPETE_SENTENCES_H
#define TAPETE_SENTENCES_H

#include "words/page.h"

/* Each adds members to a snapshot of the page's game. One page may be given many, and is then
 * freed. */
void sentences_add_step(struct page *page, json_t *snapshot);    /* to its "last" */
void sentences_add_actions(struct page *page, json_t *snapshot); /* to each of its "actions" */
void sentences_add_all(struct page *page, json_t *snapshot);     /* those, and the rest */
void sentences_free(struct page *page);

#endif
