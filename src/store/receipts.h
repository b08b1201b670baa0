/* The receipts of requests that may be repeated. The rows are those of schema/, and are written and
 * read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_RECEIPTS_H
#define TAPETE_STORE_RECEIPTS_H

#include "store/append.h"

struct receipt_row {
    const char *account, *key;
    int64_t at;
    const char *request, *salt;
    bool has_created;
    const char *made;
};

/* For both, one from before `since` has expired, and is as good as none. */
void append_receipt(struct append *append, const struct receipt_row *receipt, int64_t since);
typedef void receipt_reader(void *context, const struct receipt_row *row);
bool store_find_receipt(const char *account, const char *key, int64_t since, receipt_reader *reader,
                        void *context, struct error *error);

/* Each reads up to so many, and adds their removal. */
bool append_no_old_receipts(struct append *append, int64_t since, int limit, struct error *error);
bool append_no_receipts(struct append *append, const char *account, int limit, struct error *error);

#endif
