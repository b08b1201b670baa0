#include "service/identity/receipt.h"

#include "base/clock.h"
#include "store/receipts.h"

#include <string.h>

enum { EXPIRED_AT_ONCE = 64 }; /* since a move may be in the same batch */

static int64_t kept_since(void) {
    return clock_now() - DAY;
}

void receipt_begin(struct receipt *receipt, const struct token *token, const char *key,
                   const char *request) {
    *receipt = (struct receipt){0};
    secret_hash_with(token->text, key, receipt->secret);
    secret_hash_with(receipt->secret, "key", receipt->key);
    secret_hash_with(receipt->secret, request, receipt->request);
    if (!token->is_operator) COPY_STRING(receipt->account, token->account.id);
    SECRET_FILL(receipt->salt);
}

struct finding {
    struct receipt *receipt;
    bool is_of_another;
};

static void keep(void *context, const struct receipt_row *row) {
    struct finding *finding = context;
    struct receipt *receipt = finding->receipt;
    finding->is_of_another = strcmp(row->request, receipt->request) != 0;
    if (finding->is_of_another) return;
    receipt->is_stored = true;
    receipt->has_created = row->has_created;
    COPY_STRING(receipt->salt, row->salt);
    COPY_STRING(receipt->made, row->made);
}

bool receipt_look_up(struct receipt *receipt, struct token *token, struct error *error) {
    struct finding finding = {.receipt = receipt};
    if (!store_find_receipt(receipt->account, receipt->key, kept_since(), keep, &finding, error))
        return false;
    secret_hash_with(receipt->secret, receipt->salt, token->seed);
    return !finding.is_of_another ||
           fail(error, ERROR_KEY_REUSED,
                "That Idempotency-Key was used for a different request in the last day. Send a new "
                "key with each new request.");
}

/* It must not slip in behind an erasure, which removes the account's only once. */
void receipt_append(struct append *append, const struct receipt *receipt) {
    if (*receipt->account) append_unless_erased(append, receipt->account);
    append_receipt(append,
                   &(struct receipt_row){receipt->account, receipt->key, clock_now(),
                                         receipt->request, receipt->salt, receipt->has_created,
                                         receipt->made},
                   kept_since());
}

bool receipts_append_expiry(struct append *append, struct error *error) {
    return append_no_old_receipts(append, kept_since(), EXPIRED_AT_ONCE, error);
}
