/* In plain text, @North is a registered player and North (CPU) is a CPU. */
#ifndef TAPETE_NAME_MARK_H
#define TAPETE_NAME_MARK_H

#include "base/text.h"

#define CPU_MARK "(CPU)"

/* Adds the name, after @ if it is a player's, and in quotes if it could pass for having a mark. */
void name_mark_add(struct text *text, const char *name, bool is_registered);

#endif
