/* Finding strangers who want the same game. A request's waiting table has its hash as a unique
 * key. Those whom a block keeps from that table wait at another, whose key starts the same. */
#include "service/tables/tables.h"

#include "base/clock.h"
#include "base/member.h"
#include "engine/option.h"
#include "service/game/load.h"
#include "service/game/rated.h"
#include "service/game/setup.h"
#include "service/tables/presence.h"
#include "store/challenges.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_TURN_SECONDS = 30 };
enum { TABLES_MAX = 16, STEM_SIZE = HASH_SIZE - sizeof "-f" };
enum { SETTLING_MILLISECONDS = 2000 }; /* in which every node hears that a newcomer is online */

/* The request to create its table, which takes as few seats as possible unless it lists some. */
static json_t *creation_json(json_t *body, int seat_count, int turn_seconds) {
    json_t *seats = seat_count ? json_array() : NULL;
    while (seat_count--) json_array_append_new(seats, json_pack("{s:s}", "kind", "open"));
    return json_pack("{s:O*, s:O*, s:O*, s:o*, s:s, s:i, s:i, s:O*}", "ruleset",
                     member_get(body, "ruleset"), "preset", member_get(body, "preset"), "options",
                     member_get(body, "options"), "seats", seats, "open_to", open_to_names[true],
                     "turn_seconds", turn_seconds, "timeouts", USUAL_TIMEOUTS, "rated",
                     member_get(body, "rated"));
}

/* A waiting table is stored under its hash, which must not change when a release adds an option. So
 * any but the ruleset's first options are hashed only if they differ from their defaults. */
static json_t *options_to_hash(const struct game *table) {
    json_t *all = game_options_json(table),
           *described = options_describe(table->latest.ruleset->setup->options);
    json_t *hashed = json_object(), *value;
    for (const char *const *first = table->latest.ruleset->storage->first_options; *first; first++)
        if (member_get(all, *first)) json_object_set(hashed, *first, member_get(all, *first));
    const char *name;
    json_object_foreach (all, name, value)
        if (!json_equal(value, member_get(member_get(described, name), "default")))
            json_object_set(hashed, name, value);
    json_decref(all);
    json_decref(described);
    return hashed;
}

/* From the table and not the body, so that spelling out a default makes no difference. */
static void hash_request(struct game *table) {
    struct text request = {0};
    text_printf(&request, "%s %d %d %d ", table->latest.ruleset->name, table->seat_count,
                table->turn_seconds, table->is_rated);
    text_add_json(&request, options_to_hash(table));
    secret_hash(request.data, table->pairing);
    text_free(&request);
}

bool pairing_read(struct pairing *pairing, json_t *body, struct error *error) {
    struct game *table = &pairing->table;
    int seat_count = 0, turn_seconds = USUAL_TURN_SECONDS;
    *table = (struct game){0};
    if (!member_only(
            body,
            NAMES("ruleset", "preset", "options", "seats", "turn_seconds", "rated", "name", "auto"),
            error) ||
        !member_int(body, "seats", 2, SEATS_MAX, &seat_count, error) ||
        !member_int(body, "turn_seconds", 1, SECONDS_MAX, &turn_seconds, error))
        return false;
    json_t *creation = creation_json(body, seat_count, turn_seconds);
    bool is_sound =
        setup_read(table, creation, "position", error) && claim_read(&pairing->claim, body, error);
    json_decref(creation);
    for (int seat = 0; seat < SEATS_MAX; seat++) table->seats[seat].kind = SEAT_OPEN;
    if (is_sound) hash_request(table);
    return is_sound;
}

struct tables {
    struct listed_table {
        char id[ID_SIZE], key[HASH_SIZE];
    } list[TABLES_MAX];
    int count;
};

static void add_table(void *context, const struct head_row *row) {
    struct tables *tables = context;
    COPY_STRING(tables->list[tables->count].id, row->id);
    COPY_STRING(tables->list[tables->count].key, row->head.pairing);
    tables->count++;
}

static bool list_tables(struct tables *tables, const char *hash, struct error *error) {
    char stem[STEM_SIZE + 1], beyond[HASH_SIZE];
    COPY_STRING(stem, hash);
    snprintf(beyond, sizeof beyond, "%s~", stem);
    return store_list_pairings(stem, beyond, TABLES_MAX, add_table, tables, error);
}

static bool has_key(const struct tables *tables, const char *key) {
    for (int i = 0; i < tables->count; i++)
        if (strcmp(tables->list[i].key, key) == 0) return true;
    return false;
}

/* Two who find no table at once choose the same key, so one of them loses and finds the other. */
static bool open_table(struct game_change *change, const struct game *table,
                       const struct tables *tables, struct error *error) {
    if (tables->count == TABLES_MAX)
        return fail(error, ERROR_NO_OPEN_SEAT,
                    "Blocks keep you from each of the %d tables that are waiting. Try again later.",
                    TABLES_MAX);
    game_copy(&change->game, table);
    char *key = change->game.pairing;
    for (int nth = 1; has_key(tables, key); nth++)
        snprintf(key + STEM_SIZE, HASH_SIZE - STEM_SIZE, "-%x", nth % TABLES_MAX);
    change_open(change);
    return true;
}

/* An account that has no row has blocked nobody, and has no player to be blocked. */
static bool find_block(const struct game *game, const struct account *account, bool *has_block,
                       struct error *error) {
    *has_block = false;
    for (int seat = 0; account->version && !*has_block && seat < game->seat_count; seat++) {
        const char *other = game->seats[seat].holder;
        if (*other && (!store_has_blocked(other, account->id, has_block, error) ||
                       (!*has_block && !store_has_blocked(account->id, other, has_block, error))))
            return false;
    }
    return true;
}

/* `best` becomes this table if the token sits there already, or else if it is the oldest that the
 * token may join. One that has just started or ended is as good as none, and its key is free. */
static bool consider(struct game *best, struct listed_table *listed, const struct token *token,
                     struct error *error) {
    struct game game = {0};
    bool has_block = false;
    bool is_loaded = game_load_latest(&game, listed->id, error);
    bool is_read = is_loaded ? find_block(&game, &token->account, &has_block, error)
                             : error->code == ERROR_NOT_FOUND;
    bool is_better =
        !has_block && !game_seats_of(best, token) && (!best->number || game.number < best->number);
    if (!is_loaded || game.latest.status != STATUS_WAITING)
        *listed->key = '\0';
    else if (is_read && (is_better || game_seats_of(&game, token)))
        game_copy(best, &game);
    game_free(&game);
    return is_read;
}

static seat_set find_absent(const struct game *game, int listened_milliseconds) {
    seat_set absent = 0;
    if (!*game->pairing || game->latest.status != STATUS_WAITING ||
        clock_now() - game->clocks.at < SETTLING_MILLISECONDS ||
        !presence_has_listened(listened_milliseconds))
        return 0;
    for (int seat = 0; seat < game->seat_count; seat++)
        if (*game->seats[seat].holder && !presence_is_online(game->seats[seat].holder, game->id))
            absent |= SEAT(seat);
    return absent;
}

/* A node that has just started gives everybody time to be heard from. A newcomer cannot wait that
 * long, and is not seated with those who have not come back at once. */
static void take_seat(struct game_change *change, const struct claim *claim,
                      const struct token *token) {
    plan_free_seats(change, find_absent(&change->game, RECONNECT_MILLISECONDS));
    plan_claim(change, SEAT(claim_choose(&change->game, claim, token)), claim, token);
}

bool plan_pairing(struct game_change *change, const struct pairing *pairing, struct token *token,
                  struct error *error) {
    struct game *game = &change->game;
    struct tables tables = {0};
    if (!token_provide(token, error) || !rated_admits(&pairing->table, token, error) ||
        !list_tables(&tables, pairing->table.pairing, error))
        return false;
    for (int i = 0; i < tables.count; i++)
        if (!consider(game, &tables.list[i], token, error)) return false;
    if (!game->number && !open_table(change, &pairing->table, &tables, error)) return false;
    if (!game_seats_of(game, token)) take_seat(change, &pairing->claim, token);
    return true;
}

seat_set pairing_absent(const struct game *game) {
    return find_absent(game, PRESENCE_MILLISECONDS);
}
