/* The library, through its public header. */
#include "base/member.h"
#include "engine/tapete.h"
#include "table.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct form {
    const char *ruleset, *options;
    int seats;
} forms[] = {
    {"parchis", NULL, 3},
    {"parchis", "{\"pairs\":true,\"dice_count\":2}", 4},
    {"parchis", "{\"dice\":\"manual\"}", 2},
    {"ludo", NULL, 2},
    {"dominoes", "{\"rounds\":3}", 2},
    {"dominoes", "{\"variant\":\"partners\",\"rounds\":3,\"capicua\":25}", 4},
    {"dominoes", "{\"variant\":\"draw\",\"rounds\":3}", 3},
    {"fives", "{\"target\":100}", 3},
};

static tapete_error error;

static tapete_match started(const struct form *form, uint64_t seed) {
    tapete_match match;
    assert_true(tapete_start(&match, form->ruleset, form->seats, form->options, seed, NULL));
    return match;
}

static json_t *view_of(const tapete_match *match, int seat) {
    char json[TAPETE_VIEW_SIZE];
    assert_true(tapete_view(match, seat, json, sizeof json, NULL));
    return json_loads(json, 0, NULL);
}

static void assert_view(const tapete_match *match, int seat, const char *members) {
    json_t *view = view_of(match, seat), *expected = quoted_json(members);
    assert_true(json_contains(view, expected));
    json_decref(view);
    json_decref(expected);
}

static bool play_one(tapete_match *match) {
    tapete_action choice;
    return tapete_choose(match, "random", &choice, NULL) &&
           tapete_apply(match, choice.id, NULL, NULL);
}

static void *play_out(void *match) {
    while (play_one(match)) continue;
    return NULL;
}

static void assert_same(const tapete_match *match, const tapete_match *other) {
    json_t *view = view_of(match, TAPETE_EVERYBODY), *again = view_of(other, TAPETE_EVERYBODY);
    assert_true(json_equal(member_get(view, "state"), member_get(again, "state")));
    json_decref(view);
    json_decref(again);
}

static int number_in(const json_t *object, const char *name, int index) {
    const json_t *value = member_get(object, name);
    return (int)json_integer_value(json_is_array(value) ? json_array_get(value, index) : value);
}

static void assert_described(const tapete_action *action, const json_t *json) {
    static const char *const types[] = {"play", "pass", "draw", "deal", "roll", "move"};
    assert_string_equal(action->id, member_text(json, "id"));
    assert_string_equal(types[action->type], member_text(json, "type"));
    assert_int_equal(action->tile[0], number_in(json, "tile", 0));
    assert_int_equal(action->tile[1], number_in(json, "tile", 1));
    assert_int_equal(action->dice[0], number_in(json, "die", 0));
    assert_int_equal(action->piece, number_in(json, "piece", 0));
    assert_int_equal(action->captures, json_is_object(member_get(json, "captures")));
    if (action->type == TAPETE_MOVE)
        assert_int_equal(action->from == -1, strcmp(member_text(json, "from"), "home") == 0);
    if (action->type == TAPETE_MOVE && action->from != -1 && member_get(json, "count"))
        assert_int_equal(action->to - action->from, number_in(json, "count", 0));
    if (action->type == TAPETE_PLAY)
        assert_int_equal(action->end, member_text(json, "end")
                                          ? names_find(NAMES("head", "tail", "", "up", "down"),
                                                       member_text(json, "end"))
                                          : TAPETE_OPENING);
}

/* Playing. */

TEST(actions_are_those_of_the_view_until_somebody_is_placed_first) {
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
        tapete_match match = started(form, 1);
        tapete_action actions[TAPETE_ACTIONS_MAX];
        for (int count; (count = tapete_actions(&match, actions)); assert_true(play_one(&match))) {
            json_t *view = view_of(&match, tapete_turn(&match));
            assert_int_equal(count, json_array_size(member_get(view, "actions")));
            for (int i = 0; i < count; i++)
                assert_described(&actions[i], json_array_get(member_get(view, "actions"), i));
            assert_int_equal(tapete_place(&match, 0), 0);
            json_decref(view);
        }
        int winners = 0;
        for (int seat = 0; seat < tapete_seats(&match); seat++) {
            winners += tapete_has_won(&match, seat);
            assert_int_equal(tapete_has_won(&match, seat), tapete_place(&match, seat) == 1);
        }
        assert_int_equal(winners, form->seats == 4 ? 2 : 1);
        assert_int_equal(tapete_turn(&match), TAPETE_NOBODY);
    }
}

TEST(copies_played_on_threads_end_as_they_do_alone) {
    tapete_match copies[COUNT_OF(forms)];
    pthread_t threads[COUNT_OF(forms)];
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        copies[i] = started(&forms[i], 2);
        assert_int_equal(pthread_create(&threads[i], NULL, play_out, &copies[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        tapete_match alone = started(&forms[i], 2);
        play_out(&alone);
        pthread_join(threads[i], NULL);
        assert_same(&alone, &copies[i]);
    }
}

TEST(a_whole_view_is_a_position) {
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
        tapete_match match = started(form, 3), copy;
        for (int i = 0; i < 40; i++) assert_true(play_one(&match));
        json_t *view = view_of(&match, TAPETE_EVERYBODY);
        char *position = json_dumps(member_get(view, "state"), 0);
        assert_true(tapete_start_at(&copy, form->ruleset, form->options, position, 0, NULL));
        assert_same(&match, &copy);
        free(position);
        json_decref(view);
    }
}

TEST(a_view_of_a_hundred_rounds_fits) {
    json_t *position = quoted_json(
        "{'hands':[[[6,3]],[[1,0]],[[2,0]],[[2,1]]],'snake':[[6,6]],'turn':0,'rounds':[]}");
    for (int i = 0; i < 99; i++)
        json_array_append_new(
            json_object_get(position, "rounds"),
            quoted_json(
                "{'winners':[1,3],'points':1,'by':'domino','bonuses':[1,1,1,1],'capicua':0}"));
    const char *options = "{\"variant\":\"partners\",\"target\":500,\"pass_bonus\":1}";
    char *text = json_dumps(position, 0);
    char json[TAPETE_VIEW_SIZE / 2]; /* the rest is room for larger numbers, hands and offers */
    tapete_match match;
    assert_true(tapete_start_at(&match, "dominoes", options, text, 0, NULL));
    play_out(&match);
    assert_true(tapete_view(&match, TAPETE_EVERYBODY, json, sizeof json, NULL));
    free(text);
    json_decref(position);
}

#define BLOCK "{\"variant\":\"block\",\"rounds\":1}"
#define HANDS "{\"hands\":[[[6,5],[6,1]],[[4,3]]],\"snake\":[[6,6]],\"turn\":0}"

TEST(a_seat_sees_only_its_own_hand) {
    tapete_match match;
    assert_true(tapete_start_at(&match, "dominoes", BLOCK, HANDS, 0, NULL));
    assert_view(&match, 0, "{'state':{'hands':[[[6,5],[6,1]],null]}}");
    assert_view(&match, 1, "{'state':{'hands':[null,[[4,3]]]},'actions':[]}");
    assert_view(&match, TAPETE_NOBODY, "{'state':{'hands':[null,null]}}");
    assert_view(&match, TAPETE_EVERYBODY, "{'state':{'hands':[[[6,5],[6,1]],[[4,3]]]}}");
}

TEST(a_level_chooses_the_highest_of_its_values) {
    tapete_match match;
    tapete_action actions[TAPETE_ACTIONS_MAX], choice;
    double values[TAPETE_ACTIONS_MAX];
    assert_true(tapete_start_at(&match, "dominoes", NULL,
                                "{\"hands\":[[[6,5],[6,1]],[[5,3]]],\"snake\":[[6,6]],\"turn\":0}",
                                0, NULL));
    assert_true(tapete_values(&match, "expert", values, NULL));
    for (int i = 0, count = tapete_actions(&match, actions); i < count; i++)
        assert_int_equal((int)values[i], actions[i].tile[1] == 1 ? 8 : -7);
    assert_true(tapete_choose(&match, "expert", &choice, NULL));
    assert_int_equal(choice.tile[1], 1);
}

TEST(the_last_side_left_wins) {
    tapete_match match = started(&forms[0], 0);
    assert_true(tapete_resign(&match, 0, NULL) && tapete_resign(&match, 0, NULL));
    assert_int_not_equal(tapete_turn(&match), TAPETE_NOBODY);
    assert_true(tapete_resign(&match, 2, NULL));
    assert_view(&match, 0, "{'seq':2,'winners':[1],'places':[2,1,2]}");
}

/* Chance. */

enum { ROLLS = 30 };

/* The first dice of seat 1, when everybody takes their first action or their last. */
static void note_rolls(uint64_t seed, bool takes_last, int dice[ROLLS]) {
    tapete_match match = started(&forms[0], seed);
    tapete_action actions[TAPETE_ACTIONS_MAX];
    for (int noted = 0; noted < ROLLS;) {
        int count = tapete_actions(&match, actions), seat = tapete_turn(&match);
        assert_true(tapete_apply(&match, actions[takes_last ? count - 1 : 0].id, NULL, NULL));
        if (seat != 1 || actions[0].type != TAPETE_ROLL) continue;
        json_t *view = view_of(&match, seat);
        dice[noted++] =
            number_in(json_array_get(member_get(member_get(view, "last"), "events"), 0), "die", 0);
        json_decref(view);
    }
}

TEST(rolls_follow_the_seed_and_not_the_play) {
    int first[ROLLS], last[ROLLS], other[ROLLS];
    note_rolls(5, false, first);
    note_rolls(5, true, last);
    note_rolls(6, false, other);
    assert_memory_equal(first, last, sizeof first);
    assert_memory_not_equal(first, other, sizeof first);
}

TEST(a_copy_that_is_reseeded_rolls_each_face_equally_often) {
    enum { COPIES = 6000 };
    tapete_match match = started(&forms[0], 0);
    int faces[7] = {0};
    for (int seed = 0; seed < COPIES; seed++) {
        tapete_match copy = match;
        char json[TAPETE_VIEW_SIZE];
        tapete_reseed(&copy, seed);
        assert_true(tapete_apply(&copy, "roll", NULL, NULL) &&
                    tapete_view(&copy, 0, json, sizeof json, NULL));
        faces[strstr(json, "\"die\":")[6] - '0']++;
    }
    for (int face = 1; face <= 6; face++) assert_in_range(faces[face], 900, 1100);
}

TEST(the_caller_may_say_how_chance_falls) {
    tapete_match match = started(&forms[1], 0);
    assert_true(tapete_apply(&match, "roll", "[5,2]", NULL));
    assert_view(&match, 0, "{'state':{'dice':[5,2]}}");
    assert_true(tapete_start_at(
        &match, "dominoes", "{\"variant\":\"draw\"}",
        "{\"hands\":[[[2,1]],[[3,0]]],\"stock\":[[6,4],[5,5]],\"snake\":[[6,6]],\"turn\":0}", 0,
        NULL));
    assert_false(tapete_apply(&match, "draw", "[3,0]", &error));
    assert_true(tapete_apply(&match, "draw", "[5,5]", NULL));
    assert_view(&match, 0, "{'state':{'hands':[[[2,1],[5,5]],null]}}");
}

#define FIVE_EACH "[[[0,0],[1,0],[1,1],[2,0],[2,1]],[[2,2],[3,0],[3,1],[3,2],[3,3]]]"

TEST(after_a_block_in_all_fives_the_caller_says_where_the_lot_falls_too) {
    tapete_match match;
    assert_true(tapete_start_at(&match, "fives", "{\"tiles\":5}",
                                "{\"hands\":[[[2,1]],[[3,0]]],\"snake\":[[6,6]],\"turn\":0}", 0,
                                NULL));
    assert_true(tapete_apply(&match, "pass", NULL, NULL) &&
                tapete_apply(&match, "pass", NULL, NULL));
    assert_false(tapete_apply(&match, "deal", FIVE_EACH, &error));
    assert_non_null(strstr(error.detail, "\"lot\""));
    assert_false(tapete_apply(&match, "deal", "{\"hands\":" FIVE_EACH ",\"lot\":2}", &error));
    assert_string_equal(error.pointer, "/chance/lot");
    assert_true(tapete_apply(&match, "deal", "{\"hands\":" FIVE_EACH ",\"lot\":1}", NULL));
    assert_view(&match, 1, "{'turn':1,'state':{'hands':[null,[[2,2],[3,0],[3,1],[3,2],[3,3]]]}}");
}

TEST(a_play_on_an_arm_names_it) {
    tapete_match match;
    tapete_action actions[TAPETE_ACTIONS_MAX];
    assert_true(tapete_start_at(
        &match, "fives", NULL,
        "{\"hands\":[[[6,1]],[[3,0]]],\"snake\":[[2,6],[6,6],[6,3]],\"turn\":0}", 0, NULL));
    assert_int_equal(tapete_actions(&match, actions), 2);
    assert_true(actions[0].end == TAPETE_UP && actions[1].end == TAPETE_DOWN);
}

/* Records. */

#define RECORD(steps)                                                                              \
    "{\"format\":\"tapete-record\",\"version\":1,\"ruleset\":\"dominoes\",\"options\":" BLOCK      \
    ",\"seats\":[{\"kind\":\"human\"},{\"kind\":\"human\"}],\"start\":" HANDS ",\"steps\":[" steps \
    "]}"
#define STEP_OF(seat, id) "{\"seat\":" #seat ",\"action\":\"" id "\"}"
#define GAME RECORD(STEP_OF(0, "6-5-head") "," STEP_OF(1, "pass") "," STEP_OF(0, "6-1-tail"))

TEST(a_record_is_replayed_as_far_as_is_asked) {
    tapete_match match;
    assert_true(tapete_replay(&match, GAME, 1, 0, NULL));
    assert_view(&match, 1, "{'seq':1,'turn':1}");
    assert_true(tapete_replay(&match, "\xEF\xBB\xBF" GAME "\r\n", -1, 0, NULL));
    assert_view(&match, 1, "{'seq':3,'winners':[0],'state':{'scores':[7,0]}}");
}

/* Refusals. */

#define assert_refused(call, at, cause)                                                            \
    (assert_false(call), assert_string_equal(error.pointer, at), assert_says(cause),               \
     assert_memory_equal(&match, &before, sizeof match))

static void assert_says(const char *cause) {
    if (!strstr(error.detail, cause)) fail_msg("\"%s\" lacks \"%s\"", error.detail, cause);
}

TEST(a_bad_start_names_its_cause_and_changes_nothing) {
    tapete_match match = started(&forms[0], 0), before = match;
    assert_refused(tapete_start(&match, "chess", 2, NULL, 0, &error), "/ruleset", "parchis");
    assert_refused(tapete_start(&match, NULL, 2, NULL, 0, &error), "/ruleset", "parchis");
    for (const int *seats = (int[]){-1, 1, 5, 258, INT32_MIN, 0}; *seats; seats++) {
        assert_refused(tapete_start(&match, "ludo", *seats, NULL, 0, &error), "/seats", "seats");
        assert_refused(tapete_start(&match, "dominoes", *seats, NULL, 0, &error), "/seats",
                       "seats");
    }
    assert_refused(tapete_start(&match, "ludo", 2, "{", 0, &error), "", "options");
    assert_refused(tapete_start(&match, "ludo", 2, "[]", 0, &error), "/options", "object");
    assert_refused(tapete_start(&match, "ludo", 2, "{\"dise\":1}", 0, &error), "/options/dise",
                   "dise");
    assert_refused(tapete_start(NULL, "ludo", 2, NULL, 0, &error), "", "NULL");
    assert_refused(tapete_start_at(&match, "ludo", NULL, NULL, 0, &error), "", "position");
    assert_refused(tapete_start_at(&match, "ludo", NULL, "null", 0, &error), "/position", "object");
    assert_refused(tapete_start_at(&match, "ludo", NULL, HANDS, 0, &error), "/position/hands",
                   "hands");
    assert_refused(tapete_replay(&match, "{}", -1, 0, &error), "/format", "not a record");
    assert_refused(tapete_replay(&match, GAME, 4, 0, &error), "", "3 steps");
    assert_refused(tapete_replay(&match, RECORD(STEP_OF(0, "pass")), -1, 0, &error),
                   "/steps/0/action", "not legal");
}

TEST(a_bad_call_names_its_cause_and_changes_nothing) {
    tapete_match match = started(&forms[0], 0), before = match, blank = {0};
    tapete_action choice;
    char json[64];
    assert_refused(tapete_apply(&match, "move-0", NULL, &error), "", "roll");
    assert_string_equal(error.rule, "must-roll");
    assert_refused(tapete_apply(&match, NULL, NULL, &error), "", "NULL");
    assert_refused(tapete_apply(&match, "roll", "7", &error), "/chance", "1 to 6");
    assert_refused(tapete_apply(&match, "roll", "six", &error), "", "chance");
    assert_refused(tapete_apply(&blank, "roll", NULL, &error), "", "not been started");
    assert_refused(tapete_apply(NULL, "roll", NULL, &error), "", "not been started");
    assert_refused(tapete_resign(&match, 3, &error), "", "no seat 3");
    assert_refused(tapete_view(&match, -3, json, sizeof json, &error), "", "no seat -3");
    assert_refused(tapete_view(&match, 0, json, sizeof json, &error), "", "not 64");
    assert_refused(tapete_choose(&match, "sampler", &choice, &error), "", "greedy");
    assert_refused(tapete_values(&match, "expert", NULL, &error), "", "NULL");
    assert_int_equal(tapete_actions(&blank, NULL) + tapete_place(&match, 99), 0);
    play_out(&match);
    before = match;
    assert_refused(tapete_apply(&match, "roll", NULL, &error), "", "over");
    assert_refused(tapete_choose(&match, "expert", &choice, &error), "", "over");
}
