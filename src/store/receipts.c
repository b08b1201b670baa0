#include "store/receipts.h"

#include "store/driver.h"

void append_receipt(struct append *append, const struct receipt_row *receipt, int64_t since) {
    static const char sql[] =
        "INSERT INTO receipts VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (account, key) "
        "DO UPDATE SET at = $3, request = $4, salt = $5, created = $6, made = $7 "
        "WHERE receipts.at < $8";
    append_lock(append, receipt->account);
    APPEND(append, 0, sql, TEXT(receipt->account), TEXT(receipt->key), NUMBER(receipt->at),
           TEXT(receipt->request), TEXT(receipt->salt), NUMBER(receipt->has_created),
           TEXT(receipt->made), NUMBER(since));
}

struct reading {
    receipt_reader *reader;
    void *context;
};

#define SELECT_RECEIPTS "SELECT account, key, at, request, salt, created, made FROM receipts "

static void read_receipt(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->reader(reading->context,
                    &(struct receipt_row){columns[0], columns[1], column_number(columns[2]),
                                          columns[3], columns[4], column_int(columns[5]),
                                          columns[6]});
}

bool store_find_receipt(const char *account, const char *key, int64_t since, receipt_reader *reader,
                        void *context, struct error *error) {
    static const char sql[] = SELECT_RECEIPTS "WHERE account = $1 AND key = $2 AND at >= $3";
    struct reading reading = {reader, context};
    return store_query(&(struct query){sql, VALUES(TEXT(account), TEXT(key), NUMBER(since)),
                                       read_receipt, &reading},
                       error);
}

/* By its time too, since its key may have been used afresh by now. */
static void drop(void *append, const struct receipt_row *row) {
    static const char sql[] = "DELETE FROM receipts WHERE account = $1 AND key = $2 AND at = $3";
    append_lock(append, row->account);
    APPEND_OPTIONAL(append, 0, sql, TEXT(row->account), TEXT(row->key), NUMBER(row->at));
}

bool append_no_old_receipts(struct append *append, int64_t since, int limit, struct error *error) {
    static const char sql[] = SELECT_RECEIPTS "WHERE at < $1 ORDER BY at LIMIT $2";
    struct reading reading = {drop, append};
    return store_query(
        &(struct query){sql, VALUES(NUMBER(since), NUMBER(limit)), read_receipt, &reading}, error);
}

bool append_no_receipts(struct append *append, const char *account, int limit,
                        struct error *error) {
    static const char sql[] = SELECT_RECEIPTS "WHERE account = $1 LIMIT $2";
    struct reading reading = {drop, append};
    return store_query(
        &(struct query){sql, VALUES(TEXT(account), NUMBER(limit)), read_receipt, &reading}, error);
}
