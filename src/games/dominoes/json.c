/* Dominoes states, actions and events as JSON. */
#include "games/dominoes/dominoes.h"
#include "games/dominoes/rules.h"

#include "base/member.h"

const char *const dominoes_phase_names[] = {"play", "deal", "over", NULL};
const char *const dominoes_ending_names[] = {"domino", "block", NULL};

static json_t *pair_json(int first, int second) {
    json_t *pair = json_array();
    json_array_append_new(pair, json_integer(first));
    json_array_append_new(pair, json_integer(second));
    return pair;
}

static json_t *tile_json(int tile) {
    return pair_json(tile_halves[tile].high, tile_halves[tile].low);
}

static json_t *end_json(enum snake_end end) {
    return end == END_NONE ? json_null() : json_string_nocheck(dominoes_end_names[end]);
}

static json_t *hand_json(tile_set hand, const uint8_t order[]) {
    json_t *tiles = json_array();
    for (int i = 0; hand; i++) {
        if (hand & TILE(order[i])) json_array_append_new(tiles, tile_json(order[i]));
        hand &= ~TILE(order[i]);
    }
    return tiles;
}

static json_t *hands_json(const struct dominoes *game) {
    json_t *hands = json_array();
    for (int seat = 0; seat < game->round.seats; seat++)
        json_array_append_new(hands, hand_json(game->round.hands[seat], game->order));
    return hands;
}

static json_t *snake_json(const struct snake *snake) {
    json_t *tiles = json_array();
    for (int i = 0; i < snake->length; i++)
        json_array_append_new(tiles, pair_json(snake->joints[i], snake->joints[i + 1]));
    return tiles;
}

/* `type` is NULL in a state, and names the event otherwise. */
static json_t *result_json(const char *type, struct round_result result) {
    json_t *winners = member_set_json(result.winners);
    return json_pack("{ss* so si ss}", "type", type, "winners", winners, "points", result.points,
                     "by", dominoes_ending_names[result.by]);
}

static json_t *lacks_json(const struct dominoes *game) {
    json_t *lacks = json_array();
    for (int seat = 0; seat < game->round.seats; seat++)
        json_array_append_new(lacks, member_set_json(game->clues.lacks[seat]));
    return lacks;
}

static json_t *stock_json(tile_set stock) {
    json_t *tiles = json_array();
    while (stock) json_array_insert_new(tiles, 0, tile_json(tiles_take(&stock)));
    return tiles;
}

/* Each variant adds what it needs for its state to be a whole position. */
static json_t *add_variant(const struct dominoes *game, json_t *state) {
    const struct round *round = &game->round;
    if (round->variant != VARIANT_OPEN) member_put(state, "lacks", lacks_json(game));
    if (round->variant == VARIANT_PARTNERS) member_put(state, "opener", json_integer(game->opener));
    if (round->variant != VARIANT_DRAW) return state;
    member_put(state, "has_drawn", json_boolean(game->clues.has_drawn));
    member_put(state, "stock", stock_json(round->stock));
    member_put(state, "stock_count", json_integer(tiles_count(round->stock)));
    return state;
}

json_t *dominoes_state_json(const void *state) {
    const struct dominoes *game = state;
    const struct round *round = &game->round;
    json_t *counts = json_array(), *scores = json_array(), *rounds = json_array();
    for (int seat = 0; seat < round->seats; seat++) {
        json_array_append_new(counts, json_integer(tiles_count(round->hands[seat])));
        json_array_append_new(scores, json_integer(game->scores[seat]));
    }
    for (int i = 0; i < game->rounds_played; i++)
        json_array_append_new(rounds, result_json(NULL, game->results[i]));
    json_t *ends =
        round->opened ? pair_json(round->ends[END_HEAD], round->ends[END_TAIL]) : json_null();
    json_t *turn = game->phase == DOMINOES_OVER ? json_null() : json_integer(round->turn);
    json_t *json = json_pack("{so so so so so ss si so so}", "hands", hands_json(game),
                             "tile_counts", counts, "snake", snake_json(&game->snake), "ends", ends,
                             "turn", turn, "phase", dominoes_phase_names[game->phase], "passes",
                             round->passes, "scores", scores, "rounds", rounds);
    return add_variant(game, json);
}

void dominoes_action_json(const void *state, struct action action, json_t *into) {
    (void)state;
    member_put(into, "type", json_string_nocheck(dominoes_action_names[action.type]));
    if (action.type != DOMINOES_PLAY) return;
    member_put(into, "tile", tile_json(action.subject));
    member_put(into, "end", end_json(action.place));
}

json_t *dominoes_event_json(const void *state_after, struct event event) {
    const struct dominoes *game = state_after;
    switch (event.type) {
    case DOMINOES_PLAYED:
        return json_pack("{ss so so}", "type", "played", "tile", tile_json(event.subject), "end",
                         end_json(event.to));
    case DOMINOES_PASSED: return json_pack("{ss}", "type", "passed");
    case DOMINOES_DREW:
        return json_pack("{ss so}", "type", "drew", "tile", tile_json(event.subject));
    case DOMINOES_DEALT: return json_pack("{ss so}", "type", "dealt", "hands", hands_json(game));
    default: return result_json("round-ended", game->results[game->rounds_played - 1]);
    }
}
