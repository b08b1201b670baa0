#include "service/accounts/blocks.h"

#include "service/game/load.h"
#include "service/tables/list.h"
#include "service/tables/tables.h"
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

static void count_block(void *count, const struct account_row *row) {
    (void)row;
    ++*(int *)count;
}

static bool require_room(const struct account *account, struct error *error) {
    int count = 0;
    if (!store_list_blocked(account->id, count_block, &count, error)) return false;
    return count < BLOCKS_MAX ||
           fail(error, ERROR_LIMIT_REACHED, "An account may block %d players. Unblock one first.",
                BLOCKS_MAX);
}

/* They may have met already, at a pairing that is still waiting for others. */
static bool leave_shared_pairings(struct change *change, const struct account *account,
                                  const struct account *other, struct error *error) {
    struct search search = {
        {.account = account->id, .seated = other->id, .before = INT64_MAX, .limit = PAGE_USUAL},
        1U << STATUS_WAITING};
    struct found found;
    if (!list_find(search, &found, error)) return false;
    for (int i = 0; i < found.count; i++) {
        struct game_change part = {0};
        if (game_load_latest(&part.game, found.games[i].id, error) && *part.game.pairing)
            plan_leaving(&part, NULL, &(struct token){.account = *account}, error);
        change_take_game(change, &part);
    }
    return true;
}

bool plan_block(struct change *change, struct account *account, const struct account *other,
                bool is_blocked, struct error *error) {
    bool was_blocked;
    if (strcmp(account->id, other->id) == 0) return invalid(error, "That player is you.");
    if (!store_has_blocked(account->id, other->id, &was_blocked, error)) return false;
    if (is_blocked == was_blocked) return true;
    if (is_blocked &&
        (!require_room(account, error) || !leave_shared_pairings(change, account, other, error)))
        return false;
    change_account(change, account);
    (is_blocked ? append_block : append_no_block)(&change->append, account->id, other->id);
    return true;
}
