/* The members of states, actions and events that the games of tiles share. With hidden hands, a new
 * one is null until hidden.c permits it. */
#include "base/json_writer.h"
#include "engine/tiles/parts.h"

const char *const tiles_phase_names[] = {"play", "deal", "over", NULL};
const char *const tiles_ending_names[] = {"domino", "block", NULL};

const char *tiles_phase(const void *state) {
    return tiles_phase_names[((const struct tournament *)state)->phase];
}

int tiles_rounds_played(const void *state) {
    return ((const struct tournament *)state)->rounds_played;
}

static void write_tile(struct json_writer *out, const char *name, int tile) {
    write_pair(out, name, tile_halves[tile].high, tile_halves[tile].low);
}

static void write_hands(struct json_writer *out, const struct tournament *game) {
    write_array(out, "hands");
    for (int seat = 0; seat < game->round.seats; seat++) {
        write_array(out, NULL);
        for (int i = 0; i < tiles_in_set(game->set); i++)
            if (game->round.hands[seat] & TILE(game->order[i]))
                write_tile(out, NULL, game->order[i]);
        write_end(out);
    }
    write_end(out);
}

void tiles_write_snake(struct json_writer *out, const char *name, const struct snake *snake) {
    write_array(out, name);
    for (int i = 0; i < snake->length; i++)
        write_pair(out, NULL, snake->joints[i], snake->joints[i + 1]);
    write_end(out);
}

void tiles_write_table(struct json_writer *out, const struct tournament *game) {
    write_hands(out, game);
    write_array(out, "tile_counts");
    for (int seat = 0; seat < game->round.seats; seat++)
        write_number(out, NULL, tiles_count(game->round.hands[seat]));
    write_end(out);
    tiles_write_snake(out, "snake", &game->snake);
}

void tiles_write_turn(struct json_writer *out, const struct tournament *game) {
    const struct round *round = &game->round;
    write_number_unless(out, "turn", game->phase == TILES_OVER ? NOBODY : round->turn, NOBODY);
    write_word(out, "phase", tiles_phase(game));
    write_number(out, "passes", round->passes);
    write_array(out, "scores");
    for (int seat = 0; seat < round->seats; seat++) write_number(out, NULL, game->scores[seat]);
    write_end(out);
}

void tiles_write_rounds(struct json_writer *out, const struct tournament *game, int ledger_seq,
                        void (*write_round)(struct json_writer *out, const void *state, int nth)) {
    if (ledger_seq != LEDGER_IN_FULL) {
        write_number(out, "rounds", ledger_seq);
        return;
    }
    write_array(out, "rounds");
    for (int i = 0; i < game->rounds_played; i++) {
        write_object(out, NULL);
        write_round(out, game, i);
        write_end(out);
    }
    write_end(out);
}

static void write_stock(struct json_writer *out, const struct tournament *game) {
    write_bool(out, "has_drawn", game->clues.has_drawn);
    write_array(out, "stock");
    for (int tile = 0; tile < tiles_in_set(game->set); tile++)
        if (game->round.stock & TILE(tile)) write_tile(out, NULL, tile);
    write_end(out);
    write_number(out, "stock_count", tiles_count(game->round.stock));
}

void tiles_write_clues(struct json_writer *out, const struct tournament *game) {
    write_array(out, "lacks");
    for (int seat = 0; seat < game->round.seats; seat++)
        write_set(out, NULL, game->clues.lacks[seat]);
    write_end(out);
    if (game->plays.count) write_word(out, "plays", game->plays.letters);
    if (game->has_stock) write_stock(out, game);
}

void tiles_write_result(struct json_writer *out, struct round_result result) {
    write_set(out, "winners", result.winners);
    write_number(out, "points", result.points);
    write_word(out, "by", tiles_ending_names[result.by]);
}

void tiles_write_pips(struct json_writer *out, const struct round *round) {
    write_array(out, "pips");
    for (int seat = 0; seat < round->seats; seat++)
        write_number(out, NULL, tiles_pips(round->hands[seat]));
    write_end(out);
}

static void write_play(struct json_writer *out, int tile, enum end end) {
    write_tile(out, "tile", tile);
    write_word(out, "end", tiles_end_names[end]);
}

void tiles_write_action(struct json_writer *out, const void *state, struct action action) {
    (void)state;
    write_word(out, "type", tiles_action_names[action.type]);
    if (action.type == TAPETE_PLAY) write_play(out, action.subject, action.place);
}

void tiles_open_event(struct json_writer *out, const struct tournament *game, struct event event) {
    static const char *const types[] = {
        [TILES_PLAYED] = "played", [TILES_PASSED] = "passed", [TILES_DREW] = "drew",
        [TILES_DEALT] = "dealt",   [TILES_EARNED] = "earned", [TILES_ROUND_ENDED] = "round-ended",
    };
    write_typed_object(out, types[event.type]);
    if (event.type == TILES_PLAYED) write_play(out, event.subject, event.to);
    if (event.type == TILES_DREW) write_tile(out, "tile", event.subject);
    if (event.type == TILES_DEALT) write_hands(out, game);
}
