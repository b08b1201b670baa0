#include "service/identity/lookup.h"

#include "base/hash.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { SETS = 4096, WAYS = 4, LOCKS = 64, GROUPS = 4096 };

/* An account's id is its first token's hash, so one entry may answer both questions. */
struct entry {
    char key[HASH_SIZE];
    bool is_token; /* the key is known to be a token's that is not revoked */
    uint64_t read_at;
    struct account account;
};

static struct set {
    struct entry *ways[WAYS];
    unsigned added;
} sets[SETS];
static pthread_mutex_t locks[LOCKS] = {[0 ... LOCKS - 1] = PTHREAD_MUTEX_INITIALIZER};

/* Time here is the count of changes heard. An entry is out of date if an account of its group has
 * changed since its read began, so forgetting need not find an account's tokens. */
static _Atomic uint64_t changes, changed_at[GROUPS];

static _Atomic uint64_t *group_of(const char *account) {
    return &changed_at[hash_string(account) % GROUPS];
}

static void raise_to(_Atomic uint64_t *time, uint64_t now) {
    for (uint64_t old = *time; old < now && !atomic_compare_exchange_weak(time, &old, now);)
        continue;
}

void lookup_forget(struct topic topic) {
    if (topic.kind == TOPIC_ACCOUNT) raise_to(group_of(topic.account), ++changes);
    for (int i = 0; topic.kind == TOPIC_ALL && i < GROUPS; i++) raise_to(&changed_at[i], ++changes);
}

static struct set *lock_set(const char *key) {
    size_t number = hash_string(key) % SETS;
    pthread_mutex_lock(&locks[number % LOCKS]);
    return &sets[number];
}

static void unlock_set(const struct set *set) {
    pthread_mutex_unlock(&locks[(set - sets) % LOCKS]);
}

static struct entry *find(const struct set *set, const char *key) {
    for (int way = 0; way < WAYS && set->ways[way]; way++)
        if (strcmp(set->ways[way]->key, key) == 0) return set->ways[way];
    return NULL;
}

static bool is_current(const struct entry *entry) {
    return entry && *group_of(entry->account.id) <= entry->read_at;
}

static bool get(const char *key, bool as_token, enum freshness freshness, struct account *account) {
    if (freshness == AS_STORED && store_is_shared()) return false;
    struct set *set = lock_set(key);
    const struct entry *entry = find(set, key);
    bool is_known = is_current(entry) && (entry->is_token || !as_token);
    if (is_known) *account = entry->account;
    unlock_set(set);
    return is_known;
}

static void offer(const char *key, bool is_token, const struct account *account, uint64_t read_at) {
    struct set *set = lock_set(key);
    struct entry *entry = find(set, key);
    if (is_current(entry) && entry->account.version == account->version)
        is_token |= entry->is_token;
    if (!entry) {
        struct entry **way = &set->ways[set->added++ % WAYS];
        entry = *way = *way ? *way : memory_new(sizeof **way);
    }
    *entry = (struct entry){.is_token = is_token, .read_at = read_at, .account = *account};
    COPY_STRING(entry->key, key);
    unlock_set(set);
}

void lookup_note_new(const struct account *account) {
    offer(account->id, true, account, changes);
}

struct opening {
    struct account account;
    bool is_revoked;
};

static void keep_opening(void *context, const struct account_row *row) {
    struct opening *opening = context;
    account_keep(&opening->account, row);
    opening->is_revoked = row->note;
}

bool lookup_token(const char *hash, enum freshness freshness, struct account *account,
                  bool *is_revoked, struct error *error) {
    *is_revoked = false;
    if (get(hash, true, freshness, account)) return true;
    uint64_t read_at = changes;
    struct opening opening = {0};
    COPY_STRING(opening.account.id, hash);
    if (!store_find_account(BY_TOKEN, hash, keep_opening, &opening, error)) return false;
    *account = opening.account;
    *is_revoked = opening.is_revoked;
    offer(account->id, false, account, read_at);
    if (!*is_revoked) offer(hash, true, account, read_at);
    return true;
}

struct wanted {
    struct account *accounts;
    const char *ids[ACCOUNTS_A_READ]; /* NULL for those that need no read */
};

static void keep_wanted(void *context, const struct account_row *row) {
    const struct wanted *wanted = context;
    for (int i = 0; i < ACCOUNTS_A_READ; i++)
        if (wanted->ids[i] && strcmp(wanted->ids[i], row->id) == 0)
            account_keep(&wanted->accounts[i], row);
}

bool lookup_accounts(struct account accounts[], int count, enum freshness freshness,
                     struct error *error) {
    uint64_t read_at = changes;
    struct wanted wanted = {.accounts = accounts};
    char ids[ACCOUNTS_A_READ][HASH_SIZE]; /* apart from the accounts, which a read overwrites */
    bool has_all = true;
    for (int i = 0; i < count; i++) {
        COPY_STRING(ids[i], accounts[i].id);
        if (*ids[i] && !get(ids[i], false, freshness, &accounts[i])) wanted.ids[i] = ids[i];
        has_all &= !wanted.ids[i];
    }
    if (!has_all && !store_read_accounts(wanted.ids, keep_wanted, &wanted, error)) return false;
    for (int i = 0; i < count; i++)
        if (wanted.ids[i]) offer(ids[i], false, &accounts[i], read_at);
    return true;
}
