/* The families of dominoes and of All Fives. */
#include "family.h"

#include <string.h>

static int item_at(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static int number_of(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

static bool is(const json_t *object, const char *name, const char *word) {
    const char *found = json_string_value(json_object_get(object, name));
    return found && strcmp(found, word) == 0;
}

static int add_tiles(json_t *tiles, int highest, bool seen[10][10]) {
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int a = item_at(json_array_get(tiles, i), 0), b = item_at(json_array_get(tiles, i), 1);
        assert_in_range(a, 0, highest);
        assert_in_range(b, 0, highest);
        assert_false(seen[a][b]);
        seen[a][b] = seen[b][a] = true;
    }
    return (int)json_array_size(tiles);
}

static int tiles_in_play(json_t *options, int seats) {
    if (number_of(options, "set") == 9) return 40;
    if (!is(options, "variant", "block")) return 28;
    if (number_of(options, "tiles")) return number_of(options, "tiles") * seats;
    return seats == 2 ? 14 : 5 * seats;
}

static json_t *arm_of(json_t *state, const char *name) {
    return json_object_get(json_object_get(state, "arms"), name);
}

static void assert_joined(json_t *line) {
    for (size_t i = 1; i < json_array_size(line); i++)
        assert_int_equal(item_at(json_array_get(line, i - 1), 1),
                         item_at(json_array_get(line, i), 0));
}

static void audit_tiles(json_t *state, json_t *options) {
    json_t *snake = json_object_get(state, "snake"), *hands = json_object_get(state, "hands");
    int seats = (int)json_array_size(hands), highest = number_of(options, "set") == 9 ? 9 : 6;
    bool seen[10][10] = {0};
    int count = add_tiles(snake, highest, seen);
    count += add_tiles(json_object_get(state, "stock"), highest, seen);
    count += add_tiles(arm_of(state, "up"), highest, seen) +
             add_tiles(arm_of(state, "down"), highest, seen);
    for (int i = 0; i < seats; i++) count += add_tiles(json_array_get(hands, i), highest, seen);
    assert_int_equal(count, tiles_in_play(options, seats));
    assert_joined(snake);
}

static int pips_in(json_t *hand) {
    int pips = 0;
    for (size_t i = 0; i < json_array_size(hand); i++)
        pips += item_at(json_array_get(hand, i), 0) + item_at(json_array_get(hand, i), 1);
    return pips;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Positive if seats 0 and 2 win the block, and negative if 1 and 3 do. */
static int block_margin(json_t *options, const int pips[4], int next) {
    if (is(options, "blocked", "player")) return least(pips[1], pips[3]) - least(pips[0], pips[2]);
    if (!is(options, "blocked", "closer")) return pips[1] + pips[3] - pips[0] - pips[2];
    int winner = pips[next] < pips[(next + 3) % 4] ? next : next + 3;
    return winner % 2 ? -1 : 1;
}

/* The round that partners have just finished is scored from the hands on the table. */
static void audit_pairs_round(json_t *state, json_t *options) {
    json_t *hands = json_object_get(state, "hands"), *rounds = json_object_get(state, "rounds");
    json_t *round = json_array_get(rounds, json_array_size(rounds) - 1);
    int pips[4];
    for (int seat = 0; seat < 4; seat++) pips[seat] = pips_in(json_array_get(hands, seat));
    int margin = block_margin(options, pips, number_of(state, "turn"));
    for (int seat = 0; seat < 4; seat++)
        if (!json_array_size(json_array_get(hands, seat))) margin = seat % 2 ? -1 : 1;
    int winner = margin < 0, points = pips[1 - winner] + pips[3 - winner];
    if (is(options, "scoring", "all")) points += pips[winner] + pips[winner + 2];
    assert_int_equal(number_of(round, "points"), margin ? points : 0);
    assert_json(json_incref(json_object_get(round, "winners")), !margin  ? "[]"
                                                                : winner ? "[1,3]"
                                                                         : "[0,2]");
}

static int points_won(json_t *rounds, int seat) {
    int points = 0;
    json_t *round, *winner;
    size_t i, j;
    json_array_foreach (rounds, i, round) {
        points += item_at(json_object_get(round, "bonuses"), seat);
        json_array_foreach (json_object_get(round, "winners"), j, winner)
            if (json_integer_value(winner) == seat) points += number_of(round, "points");
    }
    return points;
}

static seat_set leaders_of(json_t *scores, bool has_pairs) {
    seat_set leaders = 0;
    for (int seat = 0, best = 0; seat < (int)json_array_size(scores); seat++) {
        if (item_at(scores, seat) > best) best = item_at(scores, seat), leaders = 0;
        if (item_at(scores, seat) == best) leaders |= SEAT(seat);
    }
    return __builtin_popcount(leaders) == (has_pairs ? 2 : 1) ? leaders : 0;
}

static seat_set audit_dominoes(json_t *state, json_t *options) {
    bool has_pairs = is(options, "variant", "partners");
    audit_tiles(state, options);
    if (has_pairs && is(state, "phase", "deal")) audit_pairs_round(state, options);
    assert_int_equal(json_object_get(state, "bonuses") != NULL,
                     number_of(options, "capicua") || number_of(options, "pass_bonus"));
    json_t *scores = json_object_get(state, "scores");
    for (int seat = 0; seat < (int)json_array_size(scores); seat++)
        assert_int_equal(item_at(scores, seat), points_won(json_object_get(state, "rounds"), seat));
    return leaders_of(scores, has_pairs);
}

#define PARTNERS "'variant':['partners'],'scoring':['losers','all']"

const struct family dominoes_families[] = {
    {"dominoes", 2, 2, "{'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 2, 2, "{'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 4, 4, "{" PARTNERS ",'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 4, 4, "{" PARTNERS ",'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'tiles':[5,7],'rounds':[3]}", audit_dominoes},
    {"dominoes", 4, 4,
     "{'variant':['partners'],'set':[6,9],'lead':['rotation','winner'],"
     "'blocked':['pair','player','closer'],'capicua':[25],'pass_bonus':[30],'rounds':[4]}",
     audit_dominoes},
    {"dominoes", 4, 4,
     "{'variant':['partners'],'scoring':['all'],'set':[9],'capicua':[0,100],"
     "'pass_bonus':[0,1],'target':[500]}",
     audit_dominoes},
    {0},
};

/* All Fives. */

/* What the tile at that end of a line counts. */
static int counted_at(json_t *line, bool is_last) {
    json_t *tile = json_array_get(line, is_last ? json_array_size(line) - 1 : 0);
    return item_at(tile, is_last) * (item_at(tile, 0) == item_at(tile, 1) ? 2 : 1);
}

static void audit_cross(json_t *state, json_t *options) {
    json_t *snake = json_object_get(state, "snake"), *spinner = json_object_get(state, "spinner");
    int laid = (int)json_array_size(snake), doubles = 0, place = -1;
    for (int i = 0; i < laid; i++) {
        int half = item_at(json_array_get(snake, i), 0);
        if (half != item_at(json_array_get(snake, i), 1)) continue;
        doubles++;
        if (json_is_integer(spinner) && half == json_integer_value(spinner)) place = i;
    }
    assert_int_equal(place >= 0, doubles && json_is_true(json_object_get(options, "spinner")));
    bool is_open = place > 0 && place < laid - 1;
    int count = laid == 1 ? pips_in(snake) : counted_at(snake, false) + counted_at(snake, true);
    for (const char *const *name = (const char *const[]){"up", "down", NULL}; *name; name++) {
        json_t *arm = arm_of(state, *name);
        assert_int_equal(json_is_integer(json_object_get(json_object_get(state, "ends"), *name)),
                         is_open);
        if (!json_array_size(arm)) continue;
        assert_true(is_open && item_at(json_array_get(arm, 0), 0) == json_integer_value(spinner));
        assert_joined(arm);
        count += counted_at(arm, true);
    }
    assert_int_equal(number_of(state, "count"), count);
}

/* The winners score within 2½ of the other hands, or of their share of them. */
static void audit_fives_round(json_t *state, bool has_pairs) {
    json_t *hands = json_object_get(state, "hands"), *rounds = json_object_get(state, "rounds");
    json_t *round = json_array_get(rounds, json_array_size(rounds) - 1);
    json_t *winners = json_object_get(round, "winners");
    int own = 0, rest = 0, shares = has_pairs ? 1 : (int)json_array_size(winners);
    if (!json_array_size(winners)) return;
    for (size_t i = 0; i < json_array_size(hands); i++) rest += pips_in(json_array_get(hands, i));
    for (size_t i = 0; i < json_array_size(winners); i++)
        own += pips_in(json_array_get(hands, item_at(winners, i)));
    int error = 2 * (shares * number_of(round, "points") - (rest - own));
    assert_true(error > -5 * shares && error <= 5 * shares);
    if (is(round, "by", "block")) assert_true(own / shares < rest - own);
}

static seat_set audit_fives(json_t *state, json_t *options) {
    bool has_pairs = json_is_true(json_object_get(options, "pairs")), is_reached = false;
    json_t *scores = json_object_get(state, "scores");
    audit_tiles(state, options);
    audit_cross(state, options);
    if (is(state, "phase", "deal")) audit_fives_round(state, has_pairs);
    for (int seat = 0; seat < (int)json_array_size(scores); seat++) {
        int score = item_at(scores, seat);
        assert_true(score % 5 == 0 && score >= points_won(json_object_get(state, "rounds"), seat));
        if (has_pairs) assert_int_equal(score, item_at(scores, seat % 2));
        is_reached |= score >= number_of(options, "target");
    }
    assert_int_equal(is(state, "phase", "over"), is_reached);
    return leaders_of(scores, has_pairs);
}

const struct family fives_families[] = {
    {"fives", 2, 4, "{'spinner':[true,false],'target':[5,61,500]}", audit_fives},
    {"fives", 2, 4, "{'spinner':[true],'tiles':[5,7]}", audit_fives},
    {"fives", 3, 3, "{'spinner':[true,false],'tiles':[9],'target':[500]}", audit_fives},
    {"fives", 4, 4, "{'pairs':[true],'spinner':[true,false],'tiles':[5,7]}", audit_fives},
    {0},
};
