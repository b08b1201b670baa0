/* What hidden hands keep from a reader, and from a CPU. */
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

#include "base/member.h"

/* All that a reader may see of a snapshot until the game is over. The stock is not here. */
static const struct permit permits[] = {
    {"snapshot", .members = NAMES("game", "seq", "ruleset", "status", "turn", "winners", "at",
                                  "deadline", "resigned", "missed", "absent", "last", "state")},
    {"snapshot", NAMES("actions"), .audience = TO_TURN},
    {"actions", .members = NAMES("id", "seq", "type", "tile", "end")},

    {"state",
     .members = NAMES("tile_counts", "snake", "ends", "turn", "phase", "passes", "scores", "rounds",
                      "lacks", "opener", "has_drawn", "stock_count", "bonuses", "plays")},
    {"state", NAMES("hands"), .phase = "deal"}, /* a round ends with the hands face up */
    {"state", NAMES("hands"), .audience = TO_OWNERS},
    {"rounds", .members = NAMES("winners", "points", "by", "bonuses", "capicua")},

    {"last", .members = NAMES("seat", "by", "action", "events")},
    {"events", .members = NAMES("type")},
    {"events", NAMES("tile", "end"), .type = "played"},
    {"events", NAMES("tile"), .type = "drew", .audience = TO_ACTOR},
    {"events", NAMES("hands"), .type = "dealt", .audience = TO_OWNERS},
    {"events", NAMES("kind", "points"), .type = "earned"},
    {"events",
     NAMES("winners", "points", "by", "bonuses", "capicua", "pips", "decided_by", "compared",
           "counted"),
     .type = "round-ended"},
    {"events", NAMES("seat"), .type = "resigned"},
    {0},
};

bool dominoes_has_secrets(const void *state) {
    return ((const struct dominoes *)state)->round.variant != VARIANT_OPEN;
}

static void refill(tile_set *tiles, tile_set *unseen) {
    int count = tiles_count(*tiles);
    for (*tiles = 0; count; count--) *tiles |= TILE(tiles_take(unseen));
}

/* The other hands and the stock keep their sizes, and are filled with unseen tiles in order. */
static void conceal(void *state) {
    struct dominoes *game = state;
    struct round *round = &game->round;
    tile_set unseen = dominoes_unseen(game);
    for (int seat = 0; seat < round->seats; seat++)
        if (seat != round->turn) refill(&round->hands[seat], &unseen);
    refill(&round->stock, &unseen);
    for (int tile = 0; tile < TILES_MAX; tile++) game->order[tile] = tile;
}

const struct secrets dominoes_secrets = {dominoes_has_secrets, permits, dominoes_phase, conceal};
