#include "service/accounts/name_keys.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYERS_A_READ = 256 };

void past_names_add(void *context, const struct name_row *row) {
    struct past_names *names = context;
    names->list = memory_grow(names->list, names->count, sizeof *names->list);
    struct past_name *name = &names->list[names->count++];
    *name = (struct past_name){.at = row->at, .is_imposed = row->is_imposed};
    COPY_STRING(name->name, row->name);
    name_clean(name->name);
}

/* They are hashes, so that no index holds a name that an erasure would have to find. */
void name_keys_of(const char *name, struct name_key keys[NAME_SHAPES]) {
    char *shapes[NAME_SHAPES];
    name_shapes(name, shapes);
    for (int i = 0; i < NAME_SHAPES; i++) {
        struct text shape = {0};
        text_printf(&shape, "%d %s", i, shapes[i]);
        keys[i] = (struct name_key){0};
        secret_hash(shape.data, keys[i].key);
        text_free(&shape);
        free(shapes[i]);
    }
}

/* An object from each key to its `until`. A later name outlasts an earlier that shares its key. */
static json_t *derive(const struct past_names *names) {
    json_t *derived = json_object();
    for (int i = 0; i < names->count; i++) {
        struct name_key keys[NAME_SHAPES];
        int64_t until =
            i + 1 < names->count ? names->list[i + 1].at + (int64_t)NAME_KEPT_DAYS * DAY : 0;
        if (until && until < names->list[names->count - 1].at) continue;
        name_keys_of(names->list[i].name, keys);
        for (int shape = 0; shape < NAME_SHAPES; shape++)
            json_object_set_new(derived, keys[shape].key, json_integer(until));
    }
    return derived;
}

void name_keys_append(struct append *append, const char *player, const struct past_names *names) {
    json_t *derived = derive(names), *until;
    const char *hash;
    append_no_name_keys(append, player);
    json_object_foreach (derived, hash, until) {
        struct name_key key = {.until = json_integer_value(until)};
        COPY_STRING(key.key, hash);
        append_name_key(append, player, &key, name_shapes_version());
    }
    json_decref(derived);
}

struct page {
    struct listed {
        char account[HASH_SIZE], player[ID_SIZE];
        int version;
        bool has_current_keys;
    } list[PLAYERS_A_READ];
    int count;
    char last[ID_SIZE];
};

static void add_to_page(void *context, const struct account_row *row) {
    struct page *page = context;
    struct listed *listed = &page->list[page->count++];
    COPY_STRING(listed->account, row->id);
    COPY_STRING(listed->player, row->player.id);
    listed->version = row->version;
    listed->has_current_keys = row->note && strcmp(row->note, name_shapes_version()) == 0;
}

static bool read_page(struct page *page, struct error *error) {
    page->count = 0;
    return store_list_players(page->last, PLAYERS_A_READ, add_to_page, page, error);
}

/* False after the last. */
static bool turn_page(struct page *page) {
    if (page->count) COPY_STRING(page->last, page->list[page->count - 1].player);
    return page->count == PLAYERS_A_READ;
}

static bool plan_keys(struct append *append, const struct listed *listed, struct error *error) {
    struct past_names names = {0};
    bool is_read = store_read_names(listed->player, past_names_add, &names, error);
    append_unless_changed(append, listed->account, listed->version);
    name_keys_append(append, listed->player, &names);
    free(names.list);
    return is_read;
}

static enum outcome remake_page(struct page *page, struct error *error) {
    struct append append = {.error = error};
    bool is_read = read_page(page, error);
    for (int i = 0; is_read && i < page->count; i++)
        is_read = page->list[i].has_current_keys || plan_keys(&append, &page->list[i], error);
    enum outcome outcome = !is_read      ? OUTCOME_FAILED
                           : append.rows ? store_append_and_wait(&append)
                                         : OUTCOME_STORED;
    append_free(&append);
    return outcome;
}

bool name_keys_remake(struct error *error) {
    struct page page = {0};
    enum outcome outcome;
    do outcome = remake_page(&page, error);
    while (outcome == OUTCOME_OVERTAKEN || (outcome == OUTCOME_STORED && turn_page(&page)));
    return outcome == OUTCOME_STORED;
}

static void add_stored(void *keys, const struct name_key *key) {
    json_object_set_new_nocheck(keys, key->key, json_integer(key->until));
}

static bool check_player(const struct listed *listed, struct error *error) {
    struct past_names names = {0};
    json_t *stored = json_object();
    bool is_read = store_read_names(listed->player, past_names_add, &names, error) &&
                   store_read_name_keys(listed->player, add_stored, stored, error);
    json_t *derived = derive(&names);
    bool agrees = !listed->has_current_keys || json_equal(stored, derived);
    json_decref(stored);
    json_decref(derived);
    free(names.list);
    if (!secret_could_be_id(listed->player) || strlen(listed->account) != HASH_SIZE - 1)
        return fail(error, ERROR_DAMAGED, "player %s: Its id or its account's is damaged.",
                    listed->player);
    return is_read &&
           (agrees ||
            fail(error, ERROR_DAMAGED,
                 "player %s: Its rows in name_keys are not those of its names.", listed->player));
}

/* Keys of another version are no fault, since a server remakes them. On a live one a name may
 * change between two reads, so a fault counts only when it is found twice. */
bool name_keys_verify(struct error *error) {
    struct page page = {0};
    do {
        if (!read_page(&page, error)) return false;
        for (int i = 0; i < page.count; i++)
            if (!check_player(&page.list[i], &(struct error){0}) &&
                !check_player(&page.list[i], error))
                return false;
    } while (turn_page(&page));
    return true;
}
