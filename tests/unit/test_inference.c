/* How the expert reads the table: the plays that a state keeps, and what it makes of them. */
#include "table.h"

#include "engine/dominoes/cpu/inference.h"
#include "engine/dominoes/cpu/playout.h"
#include "engine/tiles/guess.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PARTNERS "{'variant':'partners'}"
#define POSITION(more)                                                                             \
    "{'turn':0,'snake':[[3,6],[6,6],[6,4]],"                                                       \
    "'hands':[[[3,0],[4,1]],[[5,5],[2,0]],[[1,1],[4,2]],[[2,2],[3,3]]]" more "}"

static struct dominoes game_of(const struct table *table) {
    struct dominoes game;
    memcpy(&game, &table->state, sizeof game);
    return game;
}

static bool has_plays(struct table table) {
    json_t *state = table_state_json(&table);
    bool has = json_object_get(state, "plays");
    json_decref(state);
    return has;
}

/* The plays. */

TEST(each_action_adds_its_letter_until_the_next_deal) {
    struct table table =
        table_from("dominoes", 0, "{'variant':'draw'}",
                   "{'turn':0,'snake':[],'hands':[[[6,6],[6,1],[6,2]],[[0,0]]],'stock':[[5,5]]}");
    assert_false(has_plays(table));
    table_play(&table, "6-6 draw pass 6-1-tail pass 6-2-head");
    assert_state(&table, "{'plays':'odptph','phase':'deal'}");
    assert_false(has_plays(table_after(table, "deal")));
}

TEST(a_position_keeps_its_plays_and_they_tell_who_opened) {
    struct table table = table_from("dominoes", 0, PARTNERS, POSITION(",'plays':'oht'"));
    table_play(&table, "3-0-head");
    assert_state(&table, "{'plays':'ohth','opener':1}");
    table = table_from("dominoes", 0, PARTNERS, POSITION(",'plays':'oht','opener':0"));
    assert_state(&table, "{'plays':'oht','opener':0}");
    table = table_from("dominoes", 0, PARTNERS, POSITION(""));
    assert_false(has_plays(table_after(table, "3-0-head")));
}

TEST(plays_of_another_shape_are_refused) {
    static const struct refusal refusals[] = {
        {0, PARTNERS, POSITION(",'plays':''"), "/position/plays", "letters from"},
        {0, PARTNERS, POSITION(",'plays':3"), "/position/plays", "letters from"},
        {0, PARTNERS, POSITION(",'plays':'hto'"), "/position/plays", "letters from"},
        {0, PARTNERS, POSITION(",'plays':'odht'"), "/position/plays", "letters from"},
        {0, NULL, "{'turn':0,'snake':[[6,6]],'hands':[[[1,0]],[[2,0]]],'plays':'o'}",
         "/position/plays", "plays"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
}

#define DRAW "{'variant':'draw'}"
#define PLAYS "/position/plays"
#define FINAL(plays)                                                                               \
    "{'phase':'over','snake':[[3,6],[6,6],[6,4]],'hands':[[],[[5,5],[2,0],[1,1],[2,2],[3,3],"      \
    "[4,4],[0,0]]],'rounds':[{'winners':[0],'points':32,'by':'domino'}],'plays':'" plays "'}"

TEST(plays_that_contradict_the_table_are_refused) {
    static const struct refusal refusals[] = {
        {0, PARTNERS, POSITION(",'plays':'oh'"), PLAYS, "lay 2 of the snake's tiles, but it has 3"},
        {0, PARTNERS, POSITION(",'plays':'ohth'"), PLAYS, "lay 4"},
        {0, DRAW, "{'turn':0,'snake':[],'hands':[[[2,0]],[[1,0]]],'plays':'o'}", PLAYS, "has 0"},
        {0, PARTNERS, POSITION(",'plays':'opppphh'"), PLAYS, "after everybody has passed"},
        {0, PARTNERS, POSITION(",'plays':'ohtp'"), PLAYS, "\"passes\" is 1, not 0"},
        {0, DRAW, POSITION(",'plays':'opht','stock':[[0,0]]"), PLAYS, "while the stock has"},
        {0, DRAW, POSITION(",'plays':'opdht'"), PLAYS, "while the stock has"},
        {0, DRAW, POSITION(",'plays':'ohtd'"), PLAYS, "has_drawn"},
        {0, DRAW, POSITION(",'plays':'odddht'"), PLAYS, "seat 2 has run out"},
        {0, "{'variant':'block'}",
         "{'turn':1,'snake':[[6,6]],'hands':[[[0,0],[1,0],[2,0],[3,0],[4,0]],[[1,1]],[[2,2]]],"
         "'plays':'o'}",
         PLAYS, "seat 0 held more than 5"},
        {0, "{'variant':'block','rounds':1}", FINAL("oht"), PLAYS, "whoever made the last"},
    };
    assert_refusals("dominoes", refusals, COUNT_OF(refusals));
    table_from("dominoes", 0, "{'variant':'block','rounds':1}", FINAL("ophpt"));
}

static void assert_expert_copes(const char *options, const char *position) {
    struct table table = table_from("dominoes", 0, options, position);
    double values[ACTIONS_MAX] = {0};
    assert_int_equal(table_rank(&table, values), 2);
    assert_true(isfinite(values[0]) && isfinite(values[1]) && values[0] != values[1]);
}

TEST(the_expert_needs_no_plays_and_survives_false_ones) {
    assert_expert_copes(PARTNERS, POSITION(""));
    assert_expert_copes(PARTNERS, POSITION(",'plays':'oppphpppt'"));
    assert_expert_copes(PARTNERS, POSITION(",'plays':'ohh'")); /* opened by 6-4, under 6-6 */
    assert_expert_copes(DRAW, POSITION(",'plays':'oddhddt'"));
}

/* Recalling them. */

static void assert_same_scene(const struct scene *recalled, const struct scene *real) {
    assert_int_equal(recalled->round.turn, real->round.turn);
    assert_int_equal(recalled->unplayed, real->unplayed);
    assert_int_equal(recalled->unplayed_pips, real->unplayed_pips);
    assert_memory_equal(recalled->sizes, real->sizes, sizeof real->sizes);
    assert_memory_equal(recalled->clues.lacks, real->clues.lacks, sizeof real->clues.lacks);
    if (real->round.laid) assert_memory_equal(recalled->round.ends, real->round.ends, 2);
}

static struct table dealt(int seats, const char *options, int game, char seed[32]) {
    snprintf(seed, 32, "inference %d", game);
    struct table table = table_from("dominoes", seats, options, NULL);
    table_begin(&table, seed);
    return table;
}

static void check_recall(int seats, const char *options, int number) {
    static struct scene scenes[PLAYS_MAX];
    static struct recollection recollection;
    char seed[32];
    struct table table = dealt(seats, options, number, seed);
    for (struct dominoes game; (game = game_of(&table)).base.phase == TILES_PLAYING;) {
        scenes[table.seq] = scene_of(&game);
        scene_recall(&game, &recollection);
        assert_int_equal(recollection.count, table.seq);
        for (int i = 0; i < table.seq; i++)
            assert_same_scene(&recollection.turns[i].scene, &scenes[i]);
        table_act_at_random(&table, seed);
    }
}

TEST(every_earlier_turn_of_a_round_is_recalled_as_it_was) {
    for (int game = 0; game < 20; game++) {
        check_recall(4, "{'variant':'partners','set':9}", game);
        check_recall(2, "{'variant':'block'}", game);
        check_recall(3, "{'variant':'draw'}", game);
    }
}

/* Reading them. */

TEST(the_opening_tile_rules_out_every_better_one) {
    struct table table = table_from("dominoes", 0, "{'variant':'block'}",
                                    "{'turn':0,'snake':[],'hands':[[[4,4],[1,0]],[[4,0],[2,1]]]}");
    table_play(&table, "4-4");
    struct dominoes game = game_of(&table);
    struct recollection recollection;
    struct inference inference;
    scene_recall(&game, &recollection);
    inference_prepare(&inference, policy_for(&game), &recollection);
    tile_set better = TILE(tile_of(5, 5)) | TILE(tile_of(6, 6));
    assert_int_equal(inference.ruled_out[0] & tiles_of_set(6), better);
}

/* Seat 0 goes out with its one tile. No rival holds a double, or it would be the one to open. */
TEST(an_opening_that_is_forced_is_valued_as_that_tile) {
    struct table table = table_from("dominoes", 0, "{'variant':'block'}",
                                    "{'turn':0,'snake':[],'hands':[[[0,0]],[[1,0]]]}");
    double values[ACTIONS_MAX] = {0};
    table_rank(&table, values);
    assert_float_equal(values[0], 6, 0.3); /* the mean of the 21 other tiles */
}

static void play_by_policy(struct table *table, int turns, const char *seed) {
    struct shuffler shuffler = {1};
    while (turns-- && game_of(table).base.phase == TILES_PLAYING) {
        struct dominoes game = game_of(table);
        struct recollection recollection;
        struct choice choice;
        scene_recall(&game, &recollection);
        policy_weigh(policy_for(&game), &recollection.now,
                     game.base.round.hands[game.base.round.turn], &choice);
        table_act(table, policy_pick(&choice, &shuffler), seed);
    }
}

/* How many more tiles a guess puts in the right hands, on average, if guesses are weighted. */
static double gain_by_reading(const struct dominoes *game) {
    enum { GUESSES = 300 };
    static struct guesser guesser;
    struct recollection recollection;
    struct inference inference;
    struct shuffler shuffler = {2};
    scene_recall(game, &recollection);
    inference_prepare(&inference, policy_for(game), &recollection);
    assert_true(guesser_prepare(&guesser, &game->base, inference.ruled_out));
    double even = 0, weighted = 0, weights = 0;
    for (int i = 0; i < GUESSES; i++) {
        struct round guess = guesser_deal(&guesser, &shuffler);
        double weight = inference_weight(&inference, guess.hands), right = 0;
        for (int seat = 0; seat < guess.seats; seat++)
            right += tiles_count(guess.hands[seat] & game->base.round.hands[seat]);
        even += right, weighted += weight * right, weights += weight;
    }
    return weighted / weights - even / GUESSES;
}

TEST(guesses_that_explain_the_plays_are_nearer_the_truth) {
    enum { GAMES = 50, TURNS = 12 };
    double gain = 0;
    for (int number = 0; number < GAMES; number++) {
        char seed[32];
        struct table table = dealt(4, PARTNERS, number, seed);
        play_by_policy(&table, TURNS, seed);
        struct dominoes game = game_of(&table);
        gain += gain_by_reading(&game) / GAMES;
    }
    assert_true(gain > 0.3);
}

/* The endgame. */

static int minimax(struct table table, struct action action, int seat) {
    table_act(&table, action, TEST_SEED);
    struct dominoes game = game_of(&table);
    if (game.base.phase != TILES_PLAYING)
        return game.base.scores[seat] - game.base.scores[(seat + 1) % PAIRS];
    struct actions actions;
    round_actions(&game.base.round, &actions);
    int sign = game.base.round.turn % PAIRS == seat % PAIRS ? 1 : -1, best = INT16_MIN;
    for (int i = 0; i < actions.count; i++) {
        int lead = sign * minimax(table, actions.list[i], seat);
        if (lead > best) best = lead;
    }
    return sign * best;
}

TEST(the_exact_search_agrees_with_trying_everything_by_the_rules) {
    const char *options = "{'variant':'partners','blocked':'closer','capicua':25,'pass_bonus':30}";
    for (int number = 0; number < 200; number++) {
        char seed[32];
        struct table table = dealt(4, options, number, seed);
        play_by_policy(&table, 14, seed);
        struct dominoes game = game_of(&table);
        const struct round *round = &game.base.round;
        if (game.base.phase != TILES_PLAYING) continue;
        int earned = scoring_bonus_total(game.scoring, game.bonuses, round->turn) -
                     scoring_bonus_total(game.scoring, game.bonuses, round->turn + 1);
        struct actions actions;
        round_actions(round, &actions);
        for (int i = 0; i < actions.count; i++)
            assert_int_equal(earned + playout_exact_lead(game.scoring, round, actions.list[i]),
                             minimax(table, actions.list[i], round->turn));
    }
}
