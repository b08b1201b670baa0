#include "odd_positions.h"

#include "base/member.h"
#include "base/text.h"
#include "engine/race/board.h"
#include "engine/tiles/clues.h"

#include <string.h>

static int below(struct shuffler *random, size_t n) {
    return (int)shuffler_below(random, n);
}

static bool one_in(struct shuffler *random, int n) {
    return !below(random, n);
}

/* Arrays overflow at the far end, so half of these are near it. */
static int often_large(struct shuffler *random, int n) {
    return one_in(random, 2) ? below(random, n) : n - 1 - below(random, (n + 3) / 4);
}

static bool says(const json_t *options, const char *name, const char *word) {
    const char *given = member_text(options, name);
    return given && strcmp(given, word) == 0;
}

/* Tiles. */

static int take_any(struct shuffler *random, tile_set *tiles, tile_set among) {
    int tile = tiles_nth(*tiles & among, below(random, tiles_count(*tiles & among)));
    *tiles &= ~TILE(tile);
    return tile;
}

static json_t *odd_tiles(struct shuffler *random, tile_set *left, int count, tile_set among) {
    json_t *tiles = json_array();
    while (count-- && *left & among) {
        struct halves tile = tile_halves[take_any(random, left, among)];
        json_array_append_new(tiles, json_pack("[i, i]", tile.high, tile.low));
    }
    return tiles;
}

static json_t *odd_line(struct shuffler *random, tile_set *left, int end, int length) {
    json_t *snake = json_array();
    while (length-- && *left & tiles_of_suit[end]) {
        int next = tile_pips(take_any(random, left, tiles_of_suit[end])) - end;
        json_array_append_new(snake, json_pack("[i, i]", end, next));
        end = next;
    }
    return snake;
}

static json_t *odd_snake(struct shuffler *random, tile_set *left) {
    int length = one_in(random, 3) ? below(random, 2) : often_large(random, tiles_count(*left) - 4);
    return odd_line(random, left, below(random, 7), length);
}

/* With the same number of passes before each tile, a few seats lay them all. */
static json_t *odd_plays(struct shuffler *random, size_t tiles, int seats, bool draws) {
    struct text letters = {0};
    int gap = often_large(random, seats), varies = one_in(random, 4);
    text_add(&letters, "o");
    while (--tiles) {
        int count = varies ? below(random, gap + 1) : gap;
        text_printf(&letters, "%.*s%c", count, draws ? "ddd" : "ppp", "ht"[below(random, 2)]);
    }
    json_t *plays = json_string(letters.data);
    text_free(&letters);
    return plays;
}

static json_t *odd_rounds(struct shuffler *random, int seats, bool has_pairs) {
    json_t *rounds = json_array();
    int count = one_in(random, 16) ? 99 : often_large(random, 2);
    for (int i = 0; i < count; i++) {
        int seat = below(random, has_pairs ? PAIRS : seats);
        json_t *winners = has_pairs ? json_pack("[i, i]", seat, seat + 2) : json_pack("[i]", seat);
        json_array_append_new(rounds, json_pack("{s:o, s:i, s:s}", "winners", winners, "points",
                                                below(random, 2), "by", "block"));
    }
    return rounds;
}

/* One hand may be much the largest, and may have nothing that fits. */
static json_t *odd_hands(struct shuffler *random, tile_set *left, int seats, const json_t *snake) {
    json_t *hands = json_array(), *head = json_array_get(json_array_get(snake, 0), 0);
    json_t *tail = json_array_get(json_array_get(snake, json_array_size(snake) - 1), 1);
    tile_set fits =
        tiles_of_suit[json_integer_value(head)] | tiles_of_suit[json_integer_value(tail)];
    json_array_append_new(hands, odd_tiles(random, left, 1 + often_large(random, 26),
                                           one_in(random, 2) ? ~fits : ANY_TILE));
    for (int seat = 1, most = 1 + below(random, 14); seat < seats; seat++)
        json_array_insert_new(hands, below(random, seat + 1),
                              odd_tiles(random, left, 1 + below(random, most), ANY_TILE));
    return hands;
}

static json_t *odd_dominoes(struct shuffler *random, int seats, const json_t *options) {
    bool has_stock = says(options, "variant", "draw");
    tile_set left = tiles_of_set(json_integer_value(member_get(options, "set")) == 9 ? 9 : 6);
    json_t *snake = odd_snake(random, &left), *hands = odd_hands(random, &left, seats, snake);
    json_t *position = json_pack("{s:o, s:o, s:i, s:o}", "hands", hands, "snake", snake, "turn",
                                 below(random, seats), "rounds",
                                 odd_rounds(random, seats, says(options, "variant", "partners")));
    if (has_stock)
        member_put(position, "stock", odd_tiles(random, &left, below(random, 40), ANY_TILE));
    size_t laid = json_array_size(snake);
    bool draws = has_stock && one_in(random, 2);
    if (laid && member_get(options, "variant") && !one_in(random, 8))
        member_put(position, "plays", odd_plays(random, laid, seats, draws));
    return position;
}

/* Any suit is tried as the spinner, and an arm may be far longer than the snake. */
static json_t *odd_fives(struct shuffler *random, int seats, const json_t *options) {
    tile_set left = tiles_of_set(6);
    int spinner = below(random, 7);
    json_t *snake = odd_line(random, &left, below(random, 7), below(random, 8));
    json_t *position = json_pack("{s:o, s:i, s:o}", "snake", snake, "turn", below(random, seats),
                                 "arms", json_object());
    if (json_is_true(member_get(options, "spinner"))) {
        member_put(position, "spinner", json_integer(spinner));
        for (const char *const *arm = NAMES("up", "down"); *arm; arm++)
            member_put(member_get(position, "arms"), *arm,
                       odd_line(random, &left, spinner, below(random, 16)));
    }
    member_put(position, "hands", odd_hands(random, &left, seats, snake));
    member_put(position, "stock", odd_tiles(random, &left, below(random, 28), ANY_TILE));
    return position;
}

/* Races. */

/* Pieces crowd round one place, so that they meet. */
static json_t *odd_pieces(struct shuffler *random, int centre, int spread) {
    json_t *pieces = json_array();
    for (int i = 0; i < 4; i++) {
        int place = 1 + (centre + below(random, spread)) % 52;
        if (one_in(random, 3)) place = one_in(random, 3) ? PLACE_HOME : PLACE_GOAL;
        if (one_in(random, 8)) place = PLACE_STAIR + below(random, 5);
        json_array_append_new(pieces, json_string(board_place_names[place]));
    }
    return pieces;
}

static json_t *odd_race(struct shuffler *random, int seats, const json_t *options) {
    static const int counts[] = {1, 2, 3, 4, 5, 6, 7, 10, 20};
    json_t *players = json_array(), *colors = member_get(options, "colors");
    int centre = below(random, 52), spread = 1 + below(random, 40), first = below(random, COLORS);
    for (int seat = 0; seat < seats; seat++) {
        const char *color = colors ? json_string_value(json_array_get(colors, seat))
                                   : board_color_names[(first + seat) % COLORS];
        json_array_append_new(players, json_pack("{s:s, s:o}", "color", color, "pieces",
                                                 odd_pieces(random, centre, spread)));
    }
    json_t *position = json_pack("{s:o, s:i, s:i}", "players", players, "turn",
                                 below(random, seats), "sixes", below(random, 3));
    if (one_in(random, 2)) member_put(position, "last_moved", json_integer(below(random, 4)));
    if (one_in(random, 3)) return position;
    member_put(position, "phase", json_string("move"));
    if (json_integer_value(member_get(options, "dice_count")) == 2 && one_in(random, 2))
        member_put(position, "counts",
                   json_pack("[i, i]", 1 + below(random, 6), 1 + below(random, 6)));
    else
        member_put(position, "count", json_integer(counts[below(random, 9)]));
    return position;
}

json_t *odd_position(struct shuffler *random, const char *ruleset, int seats,
                     const json_t *options) {
    if (strcmp(ruleset, "fives") == 0) return odd_fives(random, seats, options);
    return (strcmp(ruleset, "dominoes") == 0 ? odd_dominoes : odd_race)(random, seats, options);
}

/* Changes. */

/* A member of an object, or an item of an array. */
struct spot {
    json_t *parent, *value;
    const char *name;
    size_t index;
};

static struct spot any_spot(struct shuffler *random, json_t *parent) {
    struct spot spot = {.parent = parent};
    if (json_is_object(parent)) {
        void *member = json_object_iter(parent);
        for (int i = below(random, json_object_size(parent)); i; i--)
            member = json_object_iter_next(parent, member);
        spot.name = json_object_iter_key(member);
        spot.value = json_object_iter_value(member);
    } else {
        spot.index = below(random, json_array_size(parent));
        spot.value = json_array_get(parent, spot.index);
    }
    bool has_more = json_object_size(spot.value) || json_array_size(spot.value);
    return has_more && !one_in(random, 3) ? any_spot(random, spot.value) : spot;
}

static json_t *other_letters(struct shuffler *random, const char *letters) {
    int at = 1 + below(random, strlen(letters));
    const char *rest = letters + at + (letters[at] && one_in(random, 2));
    return json_sprintf("%.*s%.*s%s", at, letters, below(random, 2), &"htpduw"[below(random, 6)],
                        rest);
}

static json_t *other_value(struct shuffler *random, struct spot spot) {
    static const char *const phases[] = {"play", "deal", "roll", "move", "over"};
    if (spot.name && strcmp(spot.name, "phase") == 0) return json_string(phases[below(random, 5)]);
    if (json_is_string(spot.value) && spot.name)
        return other_letters(random, json_string_value(spot.value));
    if (json_is_string(spot.value))
        return json_string(board_place_names[below(random, PLACE_GOAL + 1)]);
    if (json_is_boolean(spot.value)) return json_boolean(json_is_false(spot.value));
    return json_integer(below(random, one_in(random, 8) ? 10001 : one_in(random, 2) ? 21 : 4));
}

static void remove_spot(struct spot spot) {
    if (spot.name)
        json_object_del(spot.parent, spot.name);
    else
        json_array_remove(spot.parent, spot.index);
}

void odd_change(struct shuffler *random, json_t *position) {
    struct spot spot = any_spot(random, position), other = any_spot(random, position);
    if (json_is_array(spot.value) && !spot.name && json_is_array(other.value)) {
        json_array_append_new(other.value, json_deep_copy(spot.value)); /* a tile changes hands */
        remove_spot(spot);
    } else if (json_is_array(spot.value) && one_in(random, 2)) {
        json_array_append_new(spot.value, json_integer(below(random, 7)));
    } else if (json_is_array(spot.value) || one_in(random, 4)) {
        remove_spot(spot);
    } else if (spot.name) {
        json_object_set_new(spot.parent, spot.name, other_value(random, spot));
    } else {
        json_array_set_new(spot.parent, spot.index, other_value(random, spot));
    }
}
