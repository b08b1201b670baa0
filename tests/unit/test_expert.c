/* What any decent expert of a race does, whatever its weights, and the arena that measures it. */
#include "engine/arena.h"
#include "race_players.h"
#include "table.h"

#include <math.h>

#define START(first, second, turn)                                                                 \
    table_from("parchis", 0, "{'dice':'manual'}", "{" PLAYERS(first, second) ",'turn':" turn "}")

static struct appraisal appraise(struct table table) {
    return table.ruleset->cpu->appraise(&table.state);
}

static struct tally against_random(struct table table, const struct level *level, int games) {
    struct contender one = {level->name, level}, other = {"random", table.ruleset->cpu->levels};
    struct arena arena = {{table.ruleset, -1, .state = table.state},
                          {one, other, one, other},
                          table_standing(&table).seats,
                          .seed = TEST_SEED};
    struct tally tally = {0};
    for (long set = 0; set < games; set++)
        assert_true(arena_play(&arena, set, &(struct arena_host){0}, &tally, &(struct error){0}));
    return tally;
}

/* Each capture's 20 offers more of them, in far more orders than a search can follow. */
TEST(a_chain_of_captures_is_judged_to_favour_its_maker) {
    struct table table =
        table_from("parchis", 0, "{}",
                   "{'turn':0,'phase':'move','count':20,'players':["
                   "{'color':'yellow','pieces':['track-5','track-7','track-10','track-13']},"
                   "{'color':'blue','pieces':['track-25','track-45','track-65','track-27']},"
                   "{'color':'red','pieces':['track-47','track-67','track-30','track-50']},"
                   "{'color':'green','pieces':['track-33','home','home','home']}]}");
    assert_true(appraise(table).chances[0] > 0.75);
}

/* The goal's bonus of 10 takes the last piece in; the other move wastes it. */
TEST(the_expert_takes_a_win) {
    struct table table = START(AS_YELLOW("track-66", "stair-7", "goal", "goal"),
                               AS_RED("stair-7", "goal", "goal", "goal"), "0");
    table_play(&table, "roll-1");
    assert_chooses(&table, "expert", "['move-1']");
    assert_true(appraise(table).chances[0] == 1);
}

TEST(the_expert_captures_a_last_piece_near_its_stair) {
    struct table table = START(AS_YELLOW("track-27", "track-50", "goal", "goal"),
                               AS_RED("track-31", "goal", "goal", "goal"), "0");
    table_play(&table, "roll-4");
    assert_chooses(&table, "expert", "['move-0']");
}

TEST(chances_sum_to_one_and_favour_the_leader) {
    struct appraisal lead =
        appraise(START(AS_YELLOW("track-60", "goal", "goal"), AS_RED("track-40"), "1"));
    assert_true(fabs(lead.chances[0] + lead.chances[1] - 1) < 1e-5);
    assert_true(lead.chances[0] > 0.7);
}

TEST(chances_turn_with_the_board) {
    struct appraisal first =
        appraise(START(AS_YELLOW("track-10", "track-30"), AS_RED("track-14", "stair-2"), "0"));
    struct appraisal turned =
        appraise(START(AS_YELLOW("track-48", "stair-2"), AS_RED("track-44", "track-64"), "1"));
    assert_true(fabs(first.chances[0] - turned.chances[1]) < 1e-5);
}

/* A seed fixes the dice to come, and the choice is the same under all that are tried. */
TEST(the_expert_does_not_see_the_dice_to_come) {
    struct table table = START(AS_YELLOW("track-10", "track-40"), AS_RED("track-7"), "0");
    table_play(&table, "roll-3");
    const struct level *expert = cpu_expert(table.ruleset);
    struct action first = table_choose(&table, expert, TEST_SEED, 2);
    for (char seed[] = "a"; *seed <= 'z'; ++*seed)
        assert_int_equal(table_choose(&table, expert, seed, 2).subject, first.subject);
}

TEST(the_expert_beats_random) {
    struct table table = table_from("parchis", 2, NULL, NULL);
    struct tally tally = against_random(table, cpu_expert(table.ruleset), 40);
    assert_in_range(tally.contenders[0].wins, 30, 40);
}

TEST(the_expert_beats_random_in_every_form) {
    static const char *const forms[][2] = {{"parchis", "{'pairs':true}"},
                                           {"parchis", "{'dice_count':2}"},
                                           {"ludo", NULL},
                                           {"ludo", "{'variant':'classic'}"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct table table = table_from(forms[i][0], 0, forms[i][1], NULL);
        struct tally tally = against_random(table, cpu_expert(table.ruleset), 20);
        assert_in_range(tally.contenders[0].wins, 14, 20);
    }
}

/* Seat 0 wins from here whoever holds it. */
TEST(the_arena_gives_each_level_each_seat_in_turn) {
    struct table table = START(AS_YELLOW("stair-7", "goal", "goal", "goal"), AS_RED("home"), "0");
    struct tally tally = against_random(table, &table.ruleset->cpu->levels[1], 10);
    assert_int_equal(tally.contenders[0].wins, 5);
    assert_int_equal(tally.contenders[1].wins, 5);
}
