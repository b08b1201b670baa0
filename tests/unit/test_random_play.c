/* Seeded games of every ruleset, under every combination of options and with every level, checked
 * at every state. A new game or option needs a place in `families`. The checks read only JSON, so
 * they share no code with the rules. */
#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETUPS_MAX = 200, STATES_A_SETUP = 150, EXPERT_EVERY = 40 };

struct family {
    const char *ruleset;
    int min_seats, max_seats;
    const char *values; /* of each option */
    /* Checks that nothing is lost or doubled, and gives who would win if the game ended here. */
    seat_set (*audit)(json_t *state, json_t *options);
};

struct setup {
    const struct family *family;
    int seats;
    json_t *options;
    char name[200];
};

static int number_at(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static seat_set audit_parchis(json_t *state, json_t *options) {
    (void)options;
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

#define HOUSE_RULES                                                                                \
    "'dice':['server','manual'],'pieces_out':[0,1,2],'bridges':['anywhere','safe-squares'],"       \
    "'exit_capture':[false,true]"
#define PARTNERS "'variant':['partners'],'scoring':['losers','all']"

static const struct family families[] = {
    {"parchis", 2, 4, "{" HOUSE_RULES "}", audit_parchis},
    {"parchis", 3, 3, "{'colors':[['green','blue','yellow']],'exit_capture':[false,true]}",
     audit_parchis},
    {"dominoes", 2, 2, "{'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 2, 2, "{'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 4, 4, "{" PARTNERS ",'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 4, 4, "{" PARTNERS ",'rounds':[1,4]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'target':[1,100,500]}", audit_dominoes},
    {"dominoes", 2, 4, "{'variant':['block','draw'],'rounds':[1,4]}", audit_dominoes},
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
        views[i] = json_pack("[oooii]", table_state_json(it),
                             options_json(it->ruleset->options, &it->state), table_offer(it),
                             table_standing(it).turn, table_standing(it).winners);
    }
    assert_true(json_equal(views[0], views[1]));
    json_decref(views[0]);
    json_decref(views[1]);
}

/* Checks a state, and gives the game that is read back from its JSON. */
static struct table check_state(const struct setup *setup, const struct table *table) {
    json_t *state = table_state_json(table);
    json_t *options = options_json(table->ruleset->options, &table->state);
    struct standing standing = table_standing(table);
    seat_set leaders = setup->family->audit(state, options);
    assert_int_equal(standing.seats, setup->seats);
    assert_int_equal(standing.winners, standing.turn == NOBODY ? leaders : 0);
    struct table copy = table_from_json(setup->family->ruleset, setup->seats, options, state);
    copy.seq = table->seq;
    json_decref(state);
    json_decref(options);
    return copy;
}

/* The levels take the choices in turn, but the expert is slow and takes few. */
static struct action choose(const struct table *table, const char *seed, int *choices) {
    const struct ruleset *ruleset = table->ruleset;
    const struct level *level = ruleset_expert(ruleset);
    if (*choices % EXPERT_EVERY != EXPERT_EVERY / 2)
        level = ruleset->levels + *choices % (level - ruleset->levels);
    struct actions actions;
    ruleset->actions(&table->state, &actions);
    *choices += actions.count > 1 && !actions.are_faces;
    return ruleset_choose(ruleset, level, &table->state, seed, table->seq + 1);
}

/* The game and its copy take the same action, so JSON that leaves something out shows too. */
static int play_game(const struct setup *setup, const char *seed, int *choices) {
    struct table table =
        table_from_json(setup->family->ruleset, setup->seats, setup->options, NULL);
    json_t *known = json_object();
    table_begin(&table, seed);
    for (;;) {
        check_offer(&table, known);
        struct table copy = check_state(setup, &table);
        assert_same_game(&table, &copy);
        if (table_standing(&table).turn == NOBODY) break;
        struct action action = choose(&table, seed, choices);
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
    int states = 0, choices = 0;
    for (int game = 0; states < STATES_A_SETUP || choices < EXPERT_EVERY; game++) {
        char seed[sizeof setup->name + 16];
        snprintf(seed, sizeof seed, "%d %s", game, setup->name);
        states += play_game(setup, seed, &choices);
    }
}

/* The options whose values are the digits of `number`, or NULL past the last combination. */
static json_t *combination(const struct family *family, size_t number) {
    json_t *values = quoted_json(family->values), *options = json_object(), *list;
    const char *name;
    json_object_foreach (values, name, list) {
        json_object_set(options, name, json_array_get(list, number % json_array_size(list)));
        number /= json_array_size(list);
    }
    json_decref(values);
    if (!number) return options;
    json_decref(options);
    return NULL;
}

static struct setup setups[SETUPS_MAX];
static size_t setup_count;

static void add_setups(const struct family *family, int seats) {
    json_t *options;
    for (size_t number = 0; (options = combination(family, number)); number++) {
        if (setup_count == SETUPS_MAX) abort();
        struct setup *setup = &setups[setup_count++];
        *setup = (struct setup){family, seats, .options = options};
        char *text = json_dumps(options, JSON_COMPACT);
        snprintf(setup->name, sizeof setup->name, "%s for %d %s", family->ruleset, seats, text);
        free(text);
    }
}

static bool is_played(const char *ruleset, const char *option) {
    for (const struct setup *setup = setups; setup < setups + setup_count; setup++)
        if (strcmp(setup->family->ruleset, ruleset) == 0 && json_object_get(setup->options, option))
            return true;
    return false;
}

TEST(every_option_of_every_ruleset_is_played) {
    for (const struct ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        json_t *about = ruleset_describe(*ruleset), *option;
        const char *name;
        json_object_foreach (json_object_get(about, "options"), name, option)
            assert_true(is_played((*ruleset)->name, name));
        json_decref(about);
    }
}

int main(void) {
    for (const struct family *it = families; it < families + COUNT_OF(families); it++)
        for (int seats = it->min_seats; seats <= it->max_seats; seats++) add_setups(it, seats);
    struct CMUnitTest tests[1 + SETUPS_MAX] = {
        cmocka_unit_test(every_option_of_every_ruleset_is_played)};
    for (size_t i = 0; i < setup_count; i++)
        tests[1 + i] = (struct CMUnitTest){
            .name = setups[i].name, .test_func = play_games, .initial_state = &setups[i]};
    int failures = _cmocka_run_group_tests("random play", tests, 1 + setup_count, NULL, NULL);
    for (size_t i = 0; i < setup_count; i++) json_decref(setups[i].options);
    return failures;
}
