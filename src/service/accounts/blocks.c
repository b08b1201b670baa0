#include "service/accounts/blocks.h"

#include "base/member.h"
#include "store/challenges.h"

#include <string.h>

enum { BLOCKS_MAX = 200 };

static void add_block(void *list, const struct account_row *row) {
    struct account other;
    account_keep(&other, row);
    json_array_append_new(
        list, json_pack("{s:s, s:s}", "id", other.player.id, "name", other.player.name));
}

json_t *blocks_json(const struct account *account, struct error *error) {
    json_t *list = json_array();
    if (store_list_blocked(account->id, add_block, list, error))
        return json_pack("{s:o}", "blocks", list);
    json_decref(list);
    return NULL;
}

static bool require_room(const struct account *account, struct error *error) {
    json_t *blocks = blocks_json(account, error);
    if (!blocks) return false;
    size_t count = json_array_size(member_get(blocks, "blocks"));
    json_decref(blocks);
    return count < BLOCKS_MAX ||
           fail(error, ERROR_LIMIT_REACHED, "An account may block %d players. Unblock one first.",
                BLOCKS_MAX);
}

bool plan_block(struct change *change, struct account *account, const struct account *other,
                bool is_blocked, struct error *error) {
    bool was_blocked;
    if (strcmp(account->id, other->id) == 0) return invalid(error, "That player is you.");
    if (!store_has_blocked(account->id, other->id, &was_blocked, error)) return false;
    if (is_blocked == was_blocked) return true;
    if (is_blocked && !require_room(account, error)) return false;
    change_account(change, account);
    (is_blocked ? append_block : append_no_block)(&change->append, account->id, other->id);
    return true;
}
