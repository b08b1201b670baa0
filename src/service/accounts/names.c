#include "service/accounts/names.h"

#include "base/clock.h"
#include "base/member.h"
#include "service/accounts/name_keys.h"

#include <stdlib.h>
#include <string.h>

enum { LENGTH_MIN = 2, LENGTH_MAX = 24, CHANGES_A_DAY = 3 };

/* With its marks, it must also fit wherever a seat's name does. */
bool names_read(json_t *body, char name[NAME_SIZE], struct error *error) {
    const char *given = member_text(body, "name");
    if (!member_required(body, "name", error)) return false;
    if (given && name_has_controls(given))
        return invalid_member(error, "name", "A name cannot hold control characters.");
    struct text clean = {0};
    text_add(&clean, given ? given : "");
    name_clean(clean.data);
    int length = name_length(clean.data);
    bool fits = length >= LENGTH_MIN && length <= LENGTH_MAX &&
                text_count_characters(clean.data) <= NAME_CHARACTERS;
    text_copy(name, NAME_SIZE, clean.data);
    text_free(&clean);
    return fits || invalid_member(error, "name",
                                  "\"name\" must be a string of %d to %d visible characters, and "
                                  "at most %d with their marks.",
                                  LENGTH_MIN, LENGTH_MAX, NAME_CHARACTERS);
}

struct search {
    const char *name;
    struct account *found;
};

/* Players from before their names were compared by their looks may share a shape. */
static void keep_closest(void *context, const struct account_row *row) {
    const struct search *search = context;
    struct account account;
    account_keep(&account, row);
    if (names_share_key(account.player.name, search->name) &&
        strcmp(search->found->player.name, search->name) != 0)
        *search->found = account;
}

bool names_find_player(struct account *account, const char *name, struct error *error) {
    struct name_key keys[NAME_SHAPES];
    struct text clean = {0};
    text_add(&clean, name);
    name_clean(clean.data);
    name_keys_of(clean.data, keys);
    *account = (struct account){0};
    bool is_read = store_list_by_name_key(keys[0].key, INT64_MAX, keep_closest,
                                          &(struct search){clean.data, account}, error);
    text_free(&clean);
    return is_read;
}

struct rivalry {
    const char *account;
    struct account rival;
};

static void keep_rival(void *context, const struct account_row *row) {
    struct rivalry *rivalry = context;
    if (strcmp(row->id, rivalry->account) != 0) account_keep(&rivalry->rival, row);
}

static bool require_free(const struct account *account, const char *name,
                         const struct name_key keys[], int64_t now, struct error *error) {
    struct rivalry rivalry = {.account = account->id};
    for (int i = 0; i < NAME_SHAPES; i++)
        if (!store_list_by_name_key(keys[i].key, now, keep_rival, &rivalry, error)) return false;
    if (!*rivalry.rival.id) return true;
    if (names_are_confusable(rivalry.rival.player.name, name))
        return fail(error, ERROR_NAME_TAKEN,
                    "There is a player \"%s\" already. Choose a name that looks different.",
                    rivalry.rival.player.name);
    return fail(error, ERROR_NAME_TAKEN,
                "Another player had a name like that within the last %d days. Choose another.",
                NAME_KEPT_DAYS);
}

static bool require_change_left(const struct past_names *names, int64_t now, struct error *error) {
    for (int i = names->count - 1, changes = 0; i > 0 && names->list[i].at > now - DAY; i--) {
        if (names->list[i].is_imposed || ++changes < CHANGES_A_DAY) continue;
        int seconds = (int)((names->list[i].at + DAY - now) / SECOND + 1);
        error_set(error, ERROR_TOO_MANY_REQUESTS,
                  "A name may change %d times a day. Try again in %d minutes.", CHANGES_A_DAY,
                  (seconds + 59) / 60);
        error->retry_after = seconds;
        return false;
    }
    return true;
}

/* Unless the operator only corrected it. */
static bool require_not_taken_away(const struct past_names *names, const char *name, int64_t now,
                                   struct error *error) {
    for (int i = names->count - 1; i > 0 && names->list[i].at > now - (int64_t)NAME_KEPT_DAYS * DAY;
         i--) {
        if (!names->list[i].is_imposed) continue;
        if (names_are_confusable(names->list[i].name, name)) break;
        if (names_are_confusable(names->list[i - 1].name, name))
            return fail(error, ERROR_NAME_TAKEN,
                        "The operator has taken that name away. Choose another.");
    }
    return true;
}

static void add_name(struct append *append, const char *player, struct past_names *names,
                     struct name_row row, const struct name_key keys[]) {
    row.nth = names->count;
    for (int i = 0; i < NAME_SHAPES; i++)
        append_unless_key_taken(append, player, keys[i].key, row.at);
    append_name(append, player, &row);
    past_names_add(names, &row);
    name_keys_append(append, player, names);
}

bool plan_name(struct change *change, struct account *account, const char *name, bool is_imposed,
               struct error *error) {
    struct past_names names = {0};
    struct name_key keys[NAME_SHAPES];
    struct player *player = &account->player;
    int64_t now = clock_now();
    name_keys_of(name, keys);
    bool may_have =
        (!*player->name || store_read_names(player->id, past_names_add, &names, error)) &&
        (is_imposed || (require_change_left(&names, now, error) &&
                        require_not_taken_away(&names, name, now, error))) &&
        require_free(account, name, keys, now, error);
    if (may_have) {
        COPY_STRING(player->name, name);
        change_account(change, account);
        add_name(&change->append, player->id, &names,
                 (struct name_row){.name = name, now, is_imposed}, keys);
    }
    free(names.list);
    return may_have;
}
