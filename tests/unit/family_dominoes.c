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

static void audit_tiles(json_t *state, json_t *options) {
    json_t *snake = json_object_get(state, "snake"), *hands = json_object_get(state, "hands");
    int seats = (int)json_array_size(hands), highest = number_of(options, "set") == 9 ? 9 : 6;
    bool seen[10][10] = {0};
    int count = add_tiles(snake, highest, seen);
    count += add_tiles(json_object_get(state, "stock"), highest, seen);
    for (int i = 0; i < seats; i++) count += add_tiles(json_array_get(hands, i), highest, seen);
    assert_int_equal(count, tiles_in_play(options, seats));
    for (size_t i = 1; i < json_array_size(snake); i++)
        assert_int_equal(item_at(json_array_get(snake, i - 1), 1),
                         item_at(json_array_get(snake, i), 0));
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

static seat_set audit_dominoes(json_t *state, json_t *options) {
    bool has_pairs = is(options, "variant", "partners");
    audit_tiles(state, options);
    if (has_pairs && is(state, "phase", "deal")) audit_pairs_round(state, options);
    assert_int_equal(json_object_get(state, "bonuses") != NULL,
                     number_of(options, "capicua") || number_of(options, "pass_bonus"));
    json_t *scores = json_object_get(state, "scores");
    seat_set leaders = 0;
    for (int seat = 0, best = 0; seat < (int)json_array_size(scores); seat++) {
        int score = item_at(scores, seat);
        assert_int_equal(score, points_won(json_object_get(state, "rounds"), seat));
        if (score > best) best = score, leaders = 0;
        if (score == best) leaders |= SEAT(seat);
    }
    return __builtin_popcount(leaders) == (has_pairs ? 2 : 1) ? leaders : 0;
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
