#include "service/players/players.h"

#include "base/clock.h"
#include "base/member.h"
#include "base/name.h"

#include <stdlib.h>
#include <string.h>

enum { LENGTH_MIN = 2, LENGTH_MAX = 24, PLAYERS_A_READ = 256 };

bool players_find_by_id(struct player *player, const char *id, struct error *error) {
    *player = (struct player){0};
    return !secret_could_be_id(id) || player_find(player, PLAYER_ID, id, error);
}

bool players_find_by_name(struct player *player, const char *name, struct error *error) {
    struct text clean = {0};
    text_add(&clean, name);
    name_clean(clean.data);
    char *key = name_key(clean.data);
    bool is_read = player_find(player, PLAYER_NAME_KEY, key, error);
    free(key);
    text_free(&clean);
    return is_read;
}

/* With its marks, it must also fit wherever a seat's name does. */
static bool read_name(json_t *body, char name[NAME_SIZE], struct error *error) {
    const char *given = member_text(body, "name");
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

static void add_player(struct change *change, const struct player *player) {
    char *key = name_key(player->name);
    append_player(&change->append,
                  &(struct player_row){player->id, player->token_hash, player->name, key,
                                       player->is_bot, player->created_at});
    append_topic(&change->append, topic_of_player(player->token_hash));
    free(key);
}

bool plan_registration(struct change *change, json_t *body, struct token *token,
                       struct error *error) {
    struct player player = {.created_at = clock_now()}, namesake;
    if (!member_only(body, NAMES("name", "bot"), error) || !member_required(body, "name", error) ||
        !read_name(body, player.name, error) || !member_bool(body, "bot", &player.is_bot, error) ||
        !token_provide(token, error) || !players_find_by_name(&namesake, player.name, error))
        return false;
    if (strcmp(namesake.token_hash, token->hash) == 0) {
        token->player = namesake;
        return true;
    }
    if (*token->player.id)
        return fail(error, ERROR_ALREADY_REGISTERED,
                    "That token is the player \"%s\". Send another token, or none.",
                    token->player.name);
    if (*namesake.id)
        return fail(error, ERROR_NAME_TAKEN,
                    "There is a player \"%s\" already. Choose another name.", namesake.name);
    SECRET_FILL(player.id);
    COPY_STRING(player.token_hash, token->hash);
    add_player(change, &player);
    token->player = player;
    return true;
}

json_t *players_json(const struct player *player, json_t *ratings) {
    char time[TIME_SIZE];
    return json_pack("{s:s, s:s, s:b, s:s, s:o}", "id", player->id, "name", player->name, "bot",
                     player->is_bot, "created_at", clock_format(player->created_at, time),
                     "ratings", ratings);
}

struct check {
    char last[ID_SIZE];
    int count; /* in the latest read */
    struct error fault;
};

static void check_player(void *context, const struct player_row *row) {
    struct check *check = context;
    char *key = name_key(row->name);
    if (!secret_could_be_id(row->id) || strlen(row->token_hash) != HASH_SIZE - 1)
        error_set(&check->fault, ERROR_DAMAGED,
                  "player %.60s: Its id or its token's hash is damaged.", row->id);
    else if (strcmp(key, row->name_key) != 0)
        error_set(&check->fault, ERROR_DAMAGED, "player %s: Its name_key is not that of its name.",
                  row->id);
    free(key);
    COPY_STRING(check->last, row->id);
    check->count++;
}

bool players_verify(struct error *error) {
    struct check check = {.count = PLAYERS_A_READ};
    while (check.count == PLAYERS_A_READ && !check.fault.code) {
        const struct check before = check;
        check.count = 0;
        if (!store_list_players(before.last, PLAYERS_A_READ, check_player, &check, error))
            return false;
    }
    *error = check.fault;
    return !check.fault.code;
}
