/* What a game's creator keeps with it. The rows are those of schema/, and are written and read as
 * store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_METADATA_H
#define TAPETE_STORE_METADATA_H

#include "store/append.h"

void append_metadata(struct append *append, int64_t game, const char *account, const char *json);

/* Reads which games have the account's, and adds its removal from up to so many. */
bool append_no_metadata_of(struct append *append, const char *account, int games,
                           struct error *error);

bool store_read_metadata(int64_t game, struct text *json, struct error *error); /* if it has any */

#endif
