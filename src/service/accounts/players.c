#include "service/accounts/players.h"

#include "base/clock.h"
#include "base/member.h"
#include "base/memory.h"
#include "base/name.h"
#include "service/accounts/names.h"
#include "service/accounts/recovery.h"
#include "service/ratings/ratings.h"
#include "store/names.h"

#include <stdlib.h>
#include <string.h>

/* An account that has a key keeps it, or whoever had stolen a token could replace it. */
static bool add_player(struct change *change, struct token *token, const char *name, bool is_bot,
                       json_t *secrets, struct error *error) {
    struct account *account = &token->account;
    struct player *player = &account->player;
    *player = (struct player){.is_bot = is_bot, .created_at = clock_now()};
    SECRET_FILL(player->id);
    if (!*account->recovery_hash) recovery_make(account, token->seed, secrets);
    if (!plan_name(change, account, name, false, error)) return false;
    append_player(&change->append, account->id,
                  &(struct player_row){player->id, .is_bot = is_bot, player->created_at});
    return true;
}

bool plan_registration(struct change *change, json_t *body, struct token *token, json_t *secrets,
                       struct error *error) {
    const struct player *player = &token->account.player;
    char name[NAME_SIZE];
    bool is_bot = false;
    if (!member_only(body, NAMES("name", "bot"), error) || !names_read(body, name, error) ||
        !member_bool(body, "bot", &is_bot, error) || !token_provide(token, error))
        return false;
    member_put(secrets, "token", json_string(token->text));
    if (!*player->id) return add_player(change, token, name, is_bot, secrets, error);
    return names_share_key(player->name, name) ||
           fail(error, ERROR_ALREADY_REGISTERED,
                "That token is the player \"%s\". PATCH /me changes the name; for another player, "
                "send no token.",
                player->name);
}

bool plan_renaming(struct change *change, json_t *body, struct account *account,
                   struct error *error) {
    char name[NAME_SIZE];
    return member_only(body, NAMES("name"), error) && names_read(body, name, error) &&
           (strcmp(name, account->player.name) == 0 ||
            plan_name(change, account, name, false, error));
}

bool plan_moderation(struct change *change, json_t *body, struct account *account,
                     struct error *error) {
    char name[NAME_SIZE];
    bool was_banned = account->is_banned;
    COPY_STRING(name, account->player.name);
    if (!member_only(body, NAMES("name", "banned"), error) ||
        (member_get(body, "name") && !names_read(body, name, error)) ||
        !member_bool(body, "banned", &account->is_banned, error))
        return false;
    if (account->is_banned != was_banned) account->is_due = account->is_banned;
    if (strcmp(name, account->player.name) != 0)
        return plan_name(change, account, name, true, error);
    if (account->is_banned != was_banned) change_account(change, account);
    return true;
}

json_t *players_new_json(const struct account *account, const struct token *reader) {
    const struct player *player = &account->player;
    char time[TIME_SIZE];
    return json_pack("{s:s, s:s, s:b, s:s, s:{}, s:o*}", "id", player->id, "name", player->name,
                     "bot", player->is_bot, "created_at", clock_format(player->created_at, time),
                     "ratings", "banned",
                     reader->is_operator ? json_boolean(account->is_banned) : NULL);
}

json_t *players_json(const struct account *account, const struct token *reader,
                     struct error *error) {
    json_t *ratings = ratings_of_player(account->player.id, error);
    if (!ratings) return NULL;
    json_t *json = players_new_json(account, reader);
    member_put(json, "ratings", ratings);
    return json;
}

struct page {
    struct account *accounts;
    int count;
};

static void add_to_page(void *context, const struct account_row *row) {
    struct page *page = context;
    account_keep(&page->accounts[page->count++], row);
}

json_t *players_page(const char *cursor, int limit, const struct token *reader,
                     struct error *error) {
    struct page page = {.accounts = memory_new((size_t)(limit + 1) * sizeof *page.accounts)};
    json_t *list = json_array(), *json = NULL;
    bool is_read = (!cursor || secret_could_be_id(cursor) ||
                    invalid(error, "\"cursor\" must be the \"next\" of an earlier page.")) &&
                   store_list_players(cursor ? cursor : "", limit + 1, add_to_page, &page, error);
    for (int i = 0; is_read && i < page.count && i < limit; i++)
        is_read = json_array_append_new(list, players_json(&page.accounts[i], reader, error)) == 0;
    if (is_read)
        json = json_pack("{s:O, s:s?}", "players", list, "next",
                         page.count > limit ? page.accounts[limit - 1].player.id : NULL);
    json_decref(list);
    free(page.accounts);
    return json;
}
