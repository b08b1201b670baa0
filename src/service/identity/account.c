#include "service/identity/account.h"

#include "base/name.h"

void account_keep(void *context, const struct account_row *row) {
    struct account *account = context;
    *account = (struct account){.version = row->version,
                                .is_banned = row->is_banned,
                                .is_erased = row->is_erased,
                                .is_due = row->is_due};
    COPY_STRING(account->id, row->id);
    COPY_STRING(account->recovery_hash, row->recovery_hash);
    if (row->is_erased) return;
    account->player =
        (struct player){.is_bot = row->player.is_bot, .created_at = row->player.created_at};
    COPY_STRING(account->player.id, row->player.id);
    COPY_STRING(account->player.name, row->player.name);
    name_clean(account->player.name);
}

bool account_find_player(struct account *account, const char *id, struct error *error) {
    *account = (struct account){0};
    return !secret_could_be_id(id) ||
           store_find_account(BY_PLAYER_ID, id, account_keep, account, error);
}
