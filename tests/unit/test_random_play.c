/* Seeded games of every ruleset, with every level, checked at every state. A new game or option
 * needs a row in `setups`. The checks read only JSON, so they share no code with the rules. */
#include "table.h"

#include <stdio.h>
#include <string.h>

enum { STATES_MAX = 10000, STATES_A_SETUP = 3000 };

struct setup {
    const char *name, *ruleset;
    int seats;
    const char *options;
    /* Checks that nothing is lost or doubled, and gives who would win if the game ended here. */
    seat_set (*audit)(json_t *state);
};

static int number_at(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static seat_set audit_parchis(json_t *state) {
    json_t *crowds = json_object(), *player, *piece;
    seat_set finished = 0;
    size_t seat, i;
    json_array_foreach (json_object_get(state, "players"), seat, player) {
        int at_goal = 0;
        assert_int_equal(json_array_size(json_object_get(player, "pieces")), 4);
        json_array_foreach (json_object_get(player, "pieces"), i, piece) {
            const char *place = json_string_value(piece);
            at_goal += strcmp(place, "goal") == 0;
            if (strncmp(place, "track-", 6) != 0) continue;
            json_int_t crowd = json_integer_value(json_object_get(crowds, place)) + 1;
            assert_in_range(crowd, 1, 2);
            json_object_set_new(crowds, place, json_integer(crowd));
        }
        if (at_goal == 4) finished |= SEAT(seat);
    }
    json_decref(crowds);
    return finished;
}

static void count_tiles(json_t *tiles, int seen[7][7]) {
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int a = number_at(json_array_get(tiles, i), 0), b = number_at(json_array_get(tiles, i), 1);
        seen[a > b ? a : b][a > b ? b : a]++;
    }
}

static seat_set audit_dominoes(json_t *state) {
    int seen[7][7] = {0}, lead = 0;
    json_t *snake = json_object_get(state, "snake"), *scores = json_object_get(state, "scores");
    json_t *item;
    size_t i;
    count_tiles(snake, seen);
    json_array_foreach (json_object_get(state, "hands"), i, item) count_tiles(item, seen);
    for (int high = 0; high < 7; high++)
        for (int low = 0; low <= high; low++) assert_int_equal(seen[high][low], 1);
    for (i = 1; i < json_array_size(snake); i++)
        assert_int_equal(number_at(json_array_get(snake, i - 1), 1),
                         number_at(json_array_get(snake, i), 0));
    json_array_foreach (json_object_get(state, "rounds"), i, item) {
        int points = (int)json_integer_value(json_object_get(item, "points"));
        lead += number_at(json_object_get(item, "winners"), 0) == 0 ? points : -points;
    }
    assert_int_equal(number_at(scores, 0) - number_at(scores, 1), lead);
    return lead == 0 ? 0 : SEAT(lead < 0);
}

static struct setup setups[] = {
    {"parchis for two", "parchis", 2, "{}", audit_parchis},
    {"parchis for three", "parchis", 3, "{'colors':['green','blue','yellow']}", audit_parchis},
    {"parchis for four", "parchis", 4, "{}", audit_parchis},
    {"parchis with manual dice", "parchis", 2, "{'dice':'manual'}", audit_parchis},
    {"dominoes to 100", "dominoes", 2, "{}", audit_dominoes},
    {"dominoes to 500", "dominoes", 2, "{'target':500}", audit_dominoes},
    {"dominoes of one round", "dominoes", 2, "{'rounds':1}", audit_dominoes},
    {"dominoes of four rounds", "dominoes", 2, "{'rounds':4}", audit_dominoes},
};

/* `known` holds every id offered so far, so the rest of them make plausible wrong answers. */
static void check_offer(const struct table *table, json_t *known) {
    json_t *offer = table_offer(table), *value;
    const char *id;
    size_t i, accepted = 0;
    json_array_foreach (offer, i, value)
        json_object_set_new(known, json_string_value(value), json_integer(table->seq));
    json_object_foreach (known, id, value) {
        struct action action;
        struct error error = {0};
        bool found = ruleset_find_action(table->ruleset, &table->state, id, &action, &error);
        assert_int_equal(found, json_integer_value(value) == table->seq);
        assert_int_equal(error.code, found ? ERROR_NONE : ERROR_ILLEGAL_ACTION);
        accepted += found;
    }
    assert_int_equal(accepted, json_array_size(offer));
    assert_int_equal(accepted == 0, table_standing(table).turn == NOBODY);
    json_decref(offer);
}

static void assert_same_game(const struct table *table, const struct table *copy) {
    json_t *views[2];
    for (int i = 0; i < 2; i++) {
        const struct table *it = i ? copy : table;
        views[i] = json_pack("[oooii]", it->ruleset->state_json(&it->state),
                             it->ruleset->options_json(&it->state), table_offer(it),
                             table_standing(it).turn, table_standing(it).winners);
    }
    assert_true(json_equal(views[0], views[1]));
    json_decref(views[0]);
    json_decref(views[1]);
}

/* Checks a state, and gives the game that is read back from its JSON. */
static struct table check_state(const struct setup *setup, const struct table *table) {
    json_t *state = table->ruleset->state_json(&table->state);
    json_t *options = table->ruleset->options_json(&table->state);
    struct standing standing = table_standing(table);
    seat_set leaders = setup->audit(state);
    assert_int_equal(standing.seats, setup->seats);
    assert_int_equal(standing.winners, standing.turn == NOBODY ? leaders : 0);
    struct table copy = table_from_json(setup->ruleset, setup->seats, options, state);
    copy.seq = table->seq;
    json_decref(state);
    json_decref(options);
    return copy;
}

/* The game and its copy take the same action, so JSON that leaves something out shows too. */
static int play_game(const struct setup *setup, const struct level *level, const char *seed) {
    struct table table = table_from(setup->ruleset, setup->seats, setup->options, NULL);
    json_t *known = json_object();
    table_begin(&table, seed);
    for (;;) {
        check_offer(&table, known);
        struct table copy = check_state(setup, &table);
        assert_same_game(&table, &copy);
        if (table_standing(&table).turn == NOBODY) break;
        struct action action =
            ruleset_choose(table.ruleset, level, &table.state, seed, table.seq + 1);
        table_act(&table, action, seed);
        table_act(&copy, action, seed);
        assert_same_game(&table, &copy);
        assert_in_range(table.events.count, 1, EVENTS_MAX);
        assert_in_range(table.seq, 1, STATES_MAX - 1);
    }
    json_decref(known);
    return table.seq;
}

static void play_games(void **row) {
    const struct setup *setup = *row;
    const struct level *levels = table_from(setup->ruleset, 0, NULL, NULL).ruleset->levels;
    for (int game = 0, states = 0; states < STATES_A_SETUP;)
        for (const struct level *level = levels; level->name; level++) {
            char seed[64];
            snprintf(seed, sizeof seed, "%s %d", setup->name, game++);
            states += play_game(setup, level, seed);
        }
}

TEST(every_ruleset_has_a_setup) {
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        bool found = false;
        for (size_t i = 0; i < COUNT_OF(setups); i++)
            found |= strcmp(setups[i].ruleset, (*ruleset)->name) == 0;
        assert_true(found);
    }
}

int main(void) {
    struct CMUnitTest tests[1 + COUNT_OF(setups)] = {cmocka_unit_test(every_ruleset_has_a_setup)};
    for (size_t i = 0; i < COUNT_OF(setups); i++)
        tests[1 + i] = (struct CMUnitTest){
            .name = setups[i].name, .test_func = play_games, .initial_state = &setups[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
