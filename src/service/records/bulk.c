#include "service/records/bulk.h"

#include "service/game/load.h"
#include "service/records/record.h"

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
    struct search search = bulk->search;
    struct found found;
    search.statuses &= 1U << STATUS_FINISHED;
    search.listing.reader = bulk->reader ? bulk->reader->account.id : NULL;
    search.listing.has_private |= !bulk->reader;
    search.listing.is_oldest_first = true;
    search.listing.limit = PART_GAMES;
    do {
        search.listing.after = bulk->after;
        if (!list_find(search, &found, error)) return false;
        for (int i = 0; i < found.count && out->size < PART_BYTES; i++) {
            if (!add_record(bulk, found.games[i].id, out, error)) return false;
            bulk->after = found.games[i].number;
        }
    } while (found.next && !out->size);
    return true;
}
