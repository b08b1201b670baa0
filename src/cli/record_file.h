/* Reading a file of records, one after another, however they are laid out. It holds only two
 * records' worth in memory. For one file at a time. */
#ifndef TAPETE_RECORD_FILE_H
#define TAPETE_RECORD_FILE_H

#include "base/error.h"

#include <jansson.h>

bool record_file_open(const char *path, struct error *error); /* "-" is standard input */
void record_file_close(void);

bool record_file_has_more(void);
/* NULL on failure. Reading can go on after that, unless the record's end could not be found. */
json_t *record_file_next(struct error *error);

#endif
