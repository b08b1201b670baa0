/* The text format: a snapshot, the steps that led to it, and what may follow. Its sections have one
 * blank line between them, and none inside. */
#ifndef TAPETE_TEXT_FORMAT_H
#define TAPETE_TEXT_FORMAT_H

#include "base/text.h"

/* The snapshot has been worded for a terminal, and has its "steps". On a compact page, one seat's
 * steps share a line for as long as they fit. */
void text_format_add(struct text *out, const json_t *snapshot, bool is_compact);

#endif
