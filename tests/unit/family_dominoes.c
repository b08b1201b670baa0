#include "family.h"

#include <string.h>

static int number_at(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static void add_tiles(json_t *tiles, uint64_t *seen) {
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int a = number_at(json_array_get(tiles, i), 0), b = number_at(json_array_get(tiles, i), 1);
        uint64_t tile = (uint64_t)1 << (a > b ? 7 * a + b : 7 * b + a);
        assert_false(*seen & tile);
        *seen |= tile;
    }
}

static void audit_tiles(json_t *state, const char *variant) {
    json_t *snake = json_object_get(state, "snake"), *hands = json_object_get(state, "hands");
    size_t seats = json_array_size(hands);
    uint64_t seen = 0;
    add_tiles(snake, &seen);
    add_tiles(json_object_get(state, "stock"), &seen);
    for (size_t i = 0; i < seats; i++) add_tiles(json_array_get(hands, i), &seen);
    size_t dealt = seats == 2 ? 14 : 5 * seats;
    assert_int_equal(__builtin_popcountll(seen), strcmp(variant, "block") == 0 ? dealt : 28);
    for (size_t i = 1; i < json_array_size(snake); i++)
        assert_int_equal(number_at(json_array_get(snake, i - 1), 1),
                         number_at(json_array_get(snake, i), 0));
}

static int points_won(json_t *rounds, int seat) {
    int points = 0;
    json_t *round, *winner;
    size_t i, j;
    json_array_foreach (rounds, i, round)
        json_array_foreach (json_object_get(round, "winners"), j, winner)
            if (json_integer_value(winner) == seat)
                points += (int)json_integer_value(json_object_get(round, "points"));
    return points;
}

static seat_set audit_dominoes(json_t *state, json_t *options) {
    const char *variant = json_string_value(json_object_get(options, "variant"));
    audit_tiles(state, variant);
    json_t *scores = json_object_get(state, "scores");
    seat_set leaders = 0;
    for (int seat = 0, best = 0; seat < (int)json_array_size(scores); seat++) {
        int score = number_at(scores, seat);
        assert_int_equal(score, points_won(json_object_get(state, "rounds"), seat));
        if (score > best) best = score, leaders = 0;
        if (score == best) leaders |= SEAT(seat);
    }
    return __builtin_popcount(leaders) == (strcmp(variant, "partners") == 0 ? 2 : 1) ? leaders : 0;
}

#define PARTNERS "'variant':['partners'],'scoring':['losers','all']"

const struct family dominoes_families[] = {
    {"dominoes", 2, 2, "{'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 2, 2, "{'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 4, 4, "{" PARTNERS ",'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 4, 4, "{" PARTNERS ",'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'rounds':[1,4]}", audit_dominoes},
    {0},
};
