#include "service/accounts/recovery.h"

#include "base/member.h"

enum { KEY_GROUPS = 7, TYPED_CHARACTERS = 200 };

void recovery_make(struct account *account, const char *seed, json_t *secrets) {
    char key[KEY_GROUPS * GROUP_SIZE];
    secret_fill_groups(key, KEY_GROUPS, seed);
    secret_hash_typed(key, account->recovery_hash);
    member_put(secrets, "recovery", json_string(key));
}

void recovery_show_again(const struct account *account, const char *seed, json_t *secrets) {
    struct account then = {0};
    recovery_make(&then, seed, secrets);
    if (!secret_matches(account->recovery_hash, then.recovery_hash))
        json_object_del(secrets, "recovery");
}

bool recovery_read_secret(json_t *body, const char *member, char hash[HASH_SIZE],
                          struct error *error) {
    const char *typed = NULL;
    *hash = '\0';
    if (!member_string(body, member, 0, TYPED_CHARACTERS, &typed, error)) return false;
    if (typed) secret_hash_typed(typed, hash);
    return true;
}

bool recovery_check(const struct account *account, json_t *body, struct error *error) {
    char hash[HASH_SIZE];
    if (!member_only(body, NAMES("recovery"), error) ||
        !recovery_read_secret(body, "recovery", hash, error))
        return false;
    return !*account->recovery_hash || secret_matches(account->recovery_hash, hash) ||
           fail(error, ERROR_WRONG_KEY,
                *hash ? "That is not this account's recovery key."
                      : "This account has a recovery key: send it as \"recovery\".");
}
