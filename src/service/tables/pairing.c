/* Finding strangers who want the same game. Each request has at most one table that is waiting,
 * since its hash is a unique key of that table's head. */
#include "service/tables/tables.h"

#include "base/member.h"
#include "engine/option.h"
#include "service/game/load.h"
#include "service/game/rated.h"
#include "service/game/setup.h"

enum { USUAL_TURN_SECONDS = 30 };

/* The request to create its table, which takes as few seats as possible unless it lists some. */
static json_t *creation_json(json_t *body, int seat_count, int turn_seconds) {
    json_t *seats = seat_count ? json_array() : NULL;
    while (seat_count--) json_array_append_new(seats, json_pack("{s:s}", "kind", "open"));
    return json_pack("{s:O*, s:O*, s:o*, s:s, s:i, s:i, s:O*}", "ruleset",
                     member_get(body, "ruleset"), "options", member_get(body, "options"), "seats",
                     seats, "open_to", open_to_names[true], "turn_seconds", turn_seconds,
                     "timeouts", USUAL_TIMEOUTS, "rated", member_get(body, "rated"));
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
    if (!member_only(body,
                     NAMES("ruleset", "options", "seats", "turn_seconds", "rated", "name", "auto"),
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

/* A table that has just started or ended is as good as none. */
static bool find_table(struct game *game, const char *hash, bool *is_found, struct error *error) {
    char id[ID_SIZE] = "";
    if (!store_find_pairing(hash, head_keep_id, id, error)) return false;
    bool is_loaded = *id && game_load_latest(game, id, error);
    *is_found = is_loaded && game->latest.status == STATUS_WAITING;
    return !*id || is_loaded || error->code == ERROR_NOT_FOUND;
}

bool plan_pairing(struct game_change *change, const struct pairing *pairing, struct token *token,
                  struct error *error) {
    struct game *game = &change->game;
    bool is_found;
    if (!token_provide(token, error) || !rated_admits(&pairing->table, token, error) ||
        !find_table(game, pairing->table.pairing, &is_found, error))
        return false;
    if (!is_found) {
        game_copy(game, &pairing->table);
        change_open(change);
    }
    if (!game_seats_of(game, token))
        plan_claim(change, SEAT(claim_choose(game, &pairing->claim, token)), &pairing->claim,
                   token);
    return true;
}
