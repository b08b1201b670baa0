/* What hidden hands keep from a reader, and from a CPU. */
#include "base/member.h"
#include "engine/tiles/parts.h"

/* With each game's own, all that a reader may see of a snapshot until the game is over. The stock
 * is not here. */
const struct permit tiles_permits[] = {
    {"snapshot", .members = NAMES("game", "seq", "ruleset", "status", "turn", "winners", "at",
                                  "deadline", "resigned", "missed", "absent", "last", "state")},
    {"snapshot", NAMES("actions"), .audience = TO_TURN},
    {"actions", .members = NAMES("id", "seq", "type", "tile", "end")},

    {"state", .members = NAMES("tile_counts", "snake", "ends", "turn", "phase", "passes", "scores",
                               "rounds", "lacks", "has_drawn", "stock_count", "plays")},
    {"state", NAMES("hands"), .phase = "deal"}, /* a round ends with the hands face up */
    {"state", NAMES("hands"), .audience = TO_OWNERS},
    {"rounds", .members = NAMES("winners", "points", "by")},

    {"last", .members = NAMES("seat", "by", "action", "events")},
    {"events", .members = NAMES("type")},
    {"events", NAMES("tile", "end"), .type = "played"},
    {"events", NAMES("tile"), .type = "drew", .audience = TO_ACTOR},
    {"events", NAMES("hands"), .type = "dealt", .audience = TO_OWNERS},
    {"events", NAMES("kind", "points"), .type = "earned"},
    {"events", NAMES("winners", "points", "by", "pips", "decided_by", "counted"),
     .type = "round-ended"},
    {"events", NAMES("seat"), .type = "resigned"},
    {0},
};

static void refill(tile_set *tiles, tile_set *unseen) {
    int count = tiles_count(*tiles);
    for (*tiles = 0; count; count--) *tiles |= TILE(tiles_take(unseen));
}

/* The other hands and the stock keep their sizes, and are filled with unseen tiles in order. */
void tiles_conceal(void *state) {
    struct tournament *game = state;
    struct round *round = &game->round;
    tile_set unseen = tournament_unseen(game);
    for (int seat = 0; seat < round->seats; seat++)
        if (seat != round->turn) refill(&round->hands[seat], &unseen);
    refill(&round->stock, &unseen);
    for (int tile = 0; tile < TILES_MAX; tile++) game->order[tile] = tile;
}
