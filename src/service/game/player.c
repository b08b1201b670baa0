#include "service/game/player.h"

#include "base/name.h"

static void keep_player(void *context, const struct player_row *row) {
    struct player *player = context;
    *player = (struct player){.is_bot = row->is_bot, .created_at = row->created_at};
    COPY_STRING(player->id, row->id);
    COPY_STRING(player->token_hash, row->token_hash);
    COPY_STRING(player->name, row->name);
    name_clean(player->name);
}

bool player_find(struct player *player, enum player_key key, const char *value,
                 struct error *error) {
    *player = (struct player){0};
    return store_find_player(key, value, keep_player, player, error);
}
