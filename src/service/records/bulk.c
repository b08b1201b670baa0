#include "service/records/bulk.h"

#include "service/game/load.h"
#include "service/records/record.h"
#include "store/limit.h"

/* A part takes a few milliseconds, so other clients' jobs soon get their turn. */
enum { PART_BYTES = 56 * 1024, PART_GAMES = 48 };

bool bulk_resume(struct bulk *bulk, const char *id, struct error *error) {
    struct game game = {0};
    bool is_found = game_load_latest(&game, id, error) &&
                    (!bulk->reader || game_require_readable(&game, bulk->reader, error));
    bulk->after = game.number;
    game_free(&game);
    return is_found;
}

struct part {
    struct found_game games[PART_GAMES];
    int count;
};

static void add_to_part(void *context, const struct head_row *row) {
    struct part *part = context;
    struct found_game *game = &part->games[part->count++];
    game->number = row->game;
    COPY_STRING(game->id, row->id);
}

/* The cache is for games in play, so this goes past it. A game may have just been pruned. */
static bool add_record(const struct bulk *bulk, const char *id, struct text *out,
                       struct error *error) {
    struct game game = {0};
    struct error fault = {0};
    if (game_read_rows(&game, id, &fault) &&
        (!bulk->reader || game_require_readable(&game, bulk->reader, &fault)) &&
        record_write(&game, true, out, &fault))
        text_add(out, "\n");
    else if (fault.code == ERROR_UNAVAILABLE)
        *error = fault;
    else if (fault.code != ERROR_NOT_FOUND)
        bulk->left_out(id, &fault);
    game_free(&game);
    return fault.code != ERROR_UNAVAILABLE;
}

bool bulk_read(struct bulk *bulk, struct text *out, struct error *error) {
    struct listing *listing = &bulk->search.listing;
    struct part part = {.count = bulk->search.statuses ? PART_GAMES : 0};
    listing->limit = PART_GAMES;
    if (!store_may_read(READ_MUCH, error)) return false;
    while (part.count == PART_GAMES && !out->size) {
        part.count = 0;
        if (!store_list_finished(listing, bulk->after, bulk->reader ? bulk->reader->hash : NULL,
                                 add_to_part, &part, error))
            return false;
        for (int i = 0; i < part.count && out->size < PART_BYTES; i++) {
            if (!add_record(bulk, part.games[i].id, out, error)) return false;
            bulk->after = part.games[i].number;
        }
    }
    return true;
}
