#include "service/records/rebuild.h"

#include "service/accounts/name_keys.h"
#include "service/contests/audit.h"
#include "service/game/derived.h"
#include "service/game/load.h"
#include "service/game/result.h"
#include "service/ratings/ratings.h"

enum { BYTES_A_COMMIT = 1 << 20 };

struct rebuild {
    struct change change;
    rebuild_visitor *visited;
};

static bool commit(struct change *change, struct error *error) {
    change->append.error = error;
    enum outcome outcome = store_append_and_wait(&change->append);
    change_free(change);
    if (outcome != OUTCOME_OVERTAKEN) return outcome == OUTCOME_STORED;
    return fail(error, ERROR_UNAVAILABLE, "Another program is changing the database.");
}

/* A game that has lost its last states but kept its result could never end a second time. */
static bool check_unfinished(const struct game *game, struct error *error) {
    return game->latest.status == STATUS_FINISHED || result_verify(game, error) ||
           fail(error, error->code, "Game %s cannot be played on. %.300s", game->id, error->detail);
}

static bool rebuild_game(void *context, const char *id, struct error *error) {
    struct rebuild *rebuild = context;
    struct append *append = &rebuild->change.append;
    struct game game = {0};
    bool is_read = game_read_rows(&game, id, error) && check_unfinished(&game, error);
    if (is_read) {
        struct head head = derived_head(&game);
        append_no_head(append, game.number, head.pairing);
        append_new_head(append, game.number, &head);
        derived_append_parties(append, &game);
        if (game.latest.status == STATUS_FINISHED)
            derived_append_ending(append, &game);
        else
            append_no_ending(append, game.number);
    }
    game_free(&game);
    if (!is_read && error->code == ERROR_UNAVAILABLE) return false;
    rebuild->visited(is_read ? NULL : error);
    return append->bytes < BYTES_A_COMMIT || commit(&rebuild->change, error);
}

static bool count_results(struct change *change, struct error *error) {
    while (plan_ratings(change, error)) {
        if (change_is_empty(change)) return true;
        if (!commit(change, error)) break;
    }
    return false;
}

/* Counting passes over a damaged result, so the ratings are checked at the end. */
bool rebuild_all(rebuild_visitor *visited, struct error *error) {
    struct rebuild rebuild = {.visited = visited};
    struct change *change = &rebuild.change;
    append_reset(&change->append);
    bool is_done = store_remake_keys(error) && store_visit_games(rebuild_game, &rebuild, error) &&
                   commit(change, error) && name_keys_remake(error) &&
                   count_results(change, error) && contests_audit(error) && ratings_verify(error);
    change_free(change);
    return is_done;
}
