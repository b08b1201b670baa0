#include "cli/record_file.h"

#include "base/json_skim.h"
#include "base/member.h"
#include "service/records/record.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static FILE *file;
static char bytes[2 * RECORD_BYTES_MAX + 1];
static size_t start, end; /* of what has been read and not yet taken */
static bool is_lost;      /* a record had no end, so there is no telling where the next begins */

bool record_file_open(const char *path, struct error *error) {
    file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    return file || fail(error, ERROR_UNAVAILABLE, "%s.", strerror(errno));
}

void record_file_close(void) {
    if (file) fclose(file);
}

/* Leaves more than the longest record in hand, or all that there is. */
static void refill(void) {
    if (end - start > RECORD_BYTES_MAX || feof(file) || ferror(file)) return;
    memmove(bytes, bytes + start, end - start);
    end -= start;
    start = 0;
    end += fread(bytes + end, 1, sizeof bytes - 1 - end, file);
    bytes[end] = '\0';
}

/* Files that have been joined may each have brought a byte-order mark. */
bool record_file_has_more(void) {
    if (is_lost) return false;
    for (size_t skipped = 1; skipped; start += skipped) {
        refill();
        bool has_mark = strncmp(bytes + start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
        skipped = has_mark ? strlen(BYTE_ORDER_MARK) : strspn(bytes + start, BLANKS);
    }
    return start < end || ferror(file);
}

/* Blanks after it count towards its size, as in an import. If it has no end, jansson is given all
 * that is left, to say what is wrong with it. */
json_t *record_file_next(struct error *error) {
    bool is_empty = !record_file_has_more();
    const char *record = bytes + start, *after = *record == '{' ? skim_end(record) : NULL;
    size_t size = after ? (size_t)(after - record) + strspn(after, BLANKS) : end - start;
    start += size;
    is_lost = !after || ferror(file);
    if (ferror(file))
        error_set(error, ERROR_UNAVAILABLE, "%s.", strerror(errno));
    else if (is_empty)
        error_set(error, ERROR_MALFORMED_JSON, "It holds no record.");
    else if (strcmp(record, "SQLite format 3") == 0)
        error_set(error, ERROR_MALFORMED_JSON, "This is a database. Put --db before its name.");
    else if (size > RECORD_BYTES_MAX)
        error_set(error, ERROR_TOO_LARGE, "A record is at most 1 MiB%s.",
                  after ? "" : ", and this one has no end within that");
    else
        return member_parse(record, size, error);
    return NULL;
}
