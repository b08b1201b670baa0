/* What hidden hands keep secret, what `lacks` tells of them, and how the expert guesses the rest.
 */
#include "table.h"

#include "engine/tiles/guess.h"
#include "service/game/view.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { GAMES = 6 };

static const struct {
    const char *ruleset;
    int seats;
    const char *options;
} setups[] = {
    {"dominoes", 4, "{'variant':'partners','rounds':3}"},
    {"dominoes", 2, "{'variant':'block','rounds':3}"},
    {"dominoes", 3, "{'variant':'block','rounds':3}"},
    {"dominoes", 4, "{'variant':'block','rounds':3}"},
    {"dominoes", 2, "{'variant':'draw','rounds':3}"},
    {"dominoes", 3, "{'variant':'draw','rounds':3}"},
    {"dominoes", 4, "{'variant':'draw','rounds':3}"},
    {"dominoes", 2, "{'variant':'draw','tiles':5,'rounds':1}"},
    {"dominoes", 4,
     "{'variant':'partners','set':9,'blocked':'closer','capicua':25,'pass_bonus':25,'rounds':2}"},
    {"fives", 2, "{'target':60}"},
    {"fives", 3, "{'target':60,'spinner':false}"},
    {"fives", 4, "{'target':60,'pairs':true}"},
};

typedef void step_check(const struct table *before, const struct table *after);

/* Checks every step of random games, in each variant that hides hands. */
static void check_steps(step_check *check) {
    for (size_t i = 0; i < COUNT_OF(setups) * GAMES; i++) {
        char seed[32];
        snprintf(seed, sizeof seed, "hidden %zu", i);
        struct table table = table_from(setups[i / GAMES].ruleset, setups[i / GAMES].seats,
                                        setups[i / GAMES].options, NULL);
        table_begin(&table, seed);
        while (table_standing(&table).turn != NOBODY) {
            struct table before = table;
            table_act_at_random(&table, seed);
            check(&before, &table);
        }
    }
}

static struct tournament game_of(const struct table *table) {
    struct tournament game;
    memcpy(&game, &table->state, sizeof game);
    return game;
}

static tile_set lacked_tiles(const struct tournament *game, int seat) {
    tile_set lacked = 0;
    for (int suit = 0; suit <= game->set; suit++)
        if (game->clues.lacks[seat] & 1 << suit) lacked |= tiles_of_suit[suit];
    return lacked;
}

/* The state and the latest events, as these seats see them. */
static json_t *view_of(const struct table *table, bool acted, seat_set viewer) {
    struct game game = {.latest = table_match(table), .seat_count = SEATS_MAX};
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (viewer & SEAT(seat)) COPY_STRING(game.seats[seat].holder, "viewer");
    int actor = __builtin_ctz(acted ? viewer : ~viewer);
    game.latest.status = STATUS_PLAYING;
    game.latest.last = (struct last_step){actor, .events = table->events};
    struct text text = {0};
    struct json_writer out = {.out = &text};
    view_write_latest((struct view){&game, .token = &(struct token){.account.id = "viewer"}}, NULL,
                      &out);
    json_t *snapshot = written_json(&text);
    json_object_update(snapshot, json_object_get(snapshot, "last"));
    return snapshot;
}

static void assert_view(const struct table *table, bool acted, seat_set viewer,
                        const char *members) {
    json_t *view = view_of(table, acted, viewer), *expected = quoted_json(members);
    if (!json_contains(view, expected))
        fail_msg("%s lacks %s", json_dumps(view, JSON_COMPACT), members);
    json_decref(view);
    json_decref(expected);
}

/* What a reader sees. */

TEST(other_hands_the_stock_and_their_draws_are_hidden) {
    struct table table =
        table_from("dominoes", 0, "{'variant':'draw'}",
                   "{'turn':0,'hands':[[[1,0]],[[2,0]]],'snake':[[6,6]],'stock':[[5,3]]}");
    assert_view(&table, false, SEAT(0) | SEAT(1), "{'state':{'stock':null,'stock_count':1}}");
    table_play(&table, "draw");
    assert_view(&table, true, SEAT(0),
                "{'state':{'hands':[[[1,0],[5,3]],null]},'events':[{'type':'drew','tile':[5,3]}]}");
    assert_view(&table, false, SEAT(1),
                "{'state':{'hands':[null,[[2,0]]],'tile_counts':[2,1]},"
                "'events':[{'type':'drew','tile':null}]}");
}

TEST(the_end_of_a_round_shows_the_hands_and_the_next_deal_hides_them) {
    struct table table =
        table_from("dominoes", 0, "{'variant':'draw'}",
                   "{'turn':0,'hands':[[[6,0]],[[2,0]]],'snake':[[6,6]],'stock':[[5,3]]}");
    table_play(&table, "6-0-head");
    assert_view(&table, false, 0, "{'state':{'hands':[[],[[2,0]]],'stock':null}}");
    table_play(&table, "deal");
    assert_view(&table, false, 0,
                "{'state':{'hands':[null,null]},'events':[{'type':'dealt','hands':[null,null]}]}");
}

/* What `lacks` tells. */

static void check_lacks_are_true(const struct table *before, const struct table *after) {
    (void)before;
    struct tournament game = game_of(after);
    struct event latest = after->events.list[0];
    assert_int_equal(game.clues.has_drawn, latest.type == TILES_DREW);
    tile_set just_drawn = game.clues.has_drawn ? TILE(latest.subject) : 0;
    for (int seat = 0; seat < game.round.seats; seat++)
        assert_int_equal(game.round.hands[seat] & ~just_drawn & lacked_tiles(&game, seat), 0);
}

TEST(no_hand_holds_a_suit_that_it_lacks_but_for_a_tile_just_drawn) {
    check_steps(check_lacks_are_true);
}

/* In an array, or in the members of an object that are not null. */
static unsigned suits_in(json_t *list) {
    unsigned suits = 0;
    const char *name;
    json_t *suit;
    json_object_foreach (list, name, suit)
        if (json_is_integer(suit)) suits |= 1U << json_integer_value(suit);
    for (size_t i = 0; i < json_array_size(list); i++)
        suits |= 1U << json_integer_value(json_array_get(list, i));
    return suits;
}

static bool latest_is(const json_t *view, const char *type) {
    json_t *event = json_array_get(json_object_get(view, "events"), 0);
    return event && strcmp(json_string_value(json_object_get(event, "type")), type) == 0;
}

static json_t *shown(const json_t *view, const char *member) {
    return json_object_get(json_object_get(view, "state"), member);
}

static void check_lacks_are_public(const struct table *before, const struct table *after) {
    json_t *was = view_of(before, false, 0), *now = view_of(after, false, 0);
    for (int seat = 0; seat < table_standing(before).seats; seat++) {
        unsigned lacks = suits_in(json_array_get(shown(was, "lacks"), seat));
        if (latest_is(now, "dealt")) lacks = 0;
        if (seat == table_standing(before).turn &&
            (latest_is(now, "passed") || latest_is(now, "drew")))
            lacks = (latest_is(was, "drew") ? 0 : lacks) | suits_in(shown(was, "ends"));
        assert_int_equal(suits_in(json_array_get(shown(now, "lacks"), seat)), lacks);
    }
    json_decref(was);
    json_decref(now);
}

TEST(a_spectator_can_work_out_lacks_from_the_actions) {
    check_steps(check_lacks_are_public);
}

/* What a CPU knows. */

static void swap_tiles(tile_set *tiles, tile_set pair) {
    if (tiles_count(*tiles & pair) == 1) *tiles ^= pair;
}

/* Swaps tiles that the seat on turn cannot see, as far as `lacks` allows, and their order too. */
static struct table twin_of(struct table table) {
    struct tournament game = game_of(&table);
    struct shuffler shuffler = {table.seq};
    tile_set unseen = tournament_unseen(&game);
    for (int swaps = 0; swaps < 100; swaps++) {
        tile_set pair = 0, broken = 0;
        for (int i = 0; i < 2; i++)
            pair ^= TILE(tiles_nth(unseen, (int)shuffler_below(&shuffler, tiles_count(unseen))));
        struct round round = game.round;
        swap_tiles(&round.stock, pair);
        for (int seat = 0; seat < round.seats; seat++) {
            swap_tiles(&round.hands[seat], pair);
            broken |= round.hands[seat] & pair & lacked_tiles(&game, seat);
        }
        if (!broken) game.round = round;
    }
    for (int i = 0; i < tiles_in_set(game.set); i++)
        if (tournament_unseen(&game) & TILE(game.order[i])) game.order[i] = tiles_take(&unseen);
    memcpy(&table.state, &game, sizeof game);
    return table;
}

static void assert_same_mind(const struct table twins[2], const struct level *level) {
    double values[2][ACTIONS_MAX] = {0};
    struct action choices[2];
    for (int i = 0; i < 2; i++) {
        struct match match = table_match(&twins[i]);
        struct chance own = chance_of_cpu(TEST_SEED, twins[i].seq);
        cpu_rank(&match, level, &own, values[i]);
        choices[i] = table_choose(&twins[i], level, TEST_SEED, twins[i].seq);
    }
    assert_memory_equal(values[0], values[1], sizeof values[0]);
    assert_memory_equal(&choices[0], &choices[1], sizeof choices[0]);
}

static json_t *concealed_json(struct table table) {
    table.ruleset->secrets->conceal(&table.state);
    return table_state_json(&table);
}

static int twins_compared;

/* Levels that search are slow, so they are asked about only some of the twins. */
static void check_twins(const struct table *before, const struct table *after) {
    (void)after;
    struct actions actions;
    before->ruleset->rules->actions(&before->state, &actions);
    if (actions.count < 2) return;
    struct table twins[2] = {*before, twin_of(*before)};
    struct tournament game = game_of(&twins[0]), other = game_of(&twins[1]);
    if (memcmp(game.round.hands, other.round.hands, sizeof game.round.hands) == 0) return;
    json_t *seen = concealed_json(twins[0]), *seen_too = concealed_json(twins[1]);
    assert_true(json_equal(seen, seen_too));
    json_decref(seen);
    json_decref(seen_too);
    for (const struct level *level = before->ruleset->cpu->levels; level->name; level++)
        if (level->is_quick || twins_compared % 40 == 0) assert_same_mind(twins, level);
    twins_compared++;
}

TEST(tiles_that_a_cpu_cannot_see_change_neither_its_values_nor_its_choice) {
    check_steps(check_twins);
    assert_true(twins_compared > 1000);
}

/* How the expert guesses. */

static void assert_fits(const struct tournament *game, const struct round *guess) {
    tile_set left = tiles_of_set(game->set);
    assert_int_equal(tiles_count(game->on_table), game->round.laid);
    for (int i = 0; i < game->snake.length; i++)
        assert_true(game->on_table & TILE(snake_tile(&game->snake, i)));
    left &= ~game->on_table;
    for (int seat = 0; seat < guess->seats; seat++) {
        tile_set hand = guess->hands[seat];
        assert_int_equal(tiles_count(hand), tiles_count(game->round.hands[seat]));
        assert_int_equal(hand & ~left, 0);
        left &= ~hand;
        if (seat != guess->turn) assert_int_equal(hand & lacked_tiles(game, seat), 0);
    }
    assert_int_equal(guess->hands[guess->turn], game->round.hands[game->round.turn]);
    assert_int_equal(tiles_count(guess->stock), tiles_count(game->round.stock));
    assert_int_equal(guess->stock & ~left, 0);
}

static void check_guesses(const struct table *before, const struct table *after) {
    (void)after;
    struct tournament game = game_of(before);
    if (game.phase != TILES_PLAYING) return;
    struct shuffler shuffler = {before->seq};
    struct guesser guesser;
    assert_true(guesser_prepare(&guesser, &game, (tile_set[SEATS_MAX]){0}));
    for (int i = 0; i < 20; i++) {
        struct round guess = guesser_deal(&guesser, &shuffler);
        assert_fits(&game, &guess);
    }
}

TEST(every_guess_fits_the_hand_sizes_and_lacks) {
    check_steps(check_guesses);
}

static void assert_uniform(const char *options, const char *position, int deals) {
    enum { EACH = 400, SLACK = 100 }; /* five standard deviations */
    struct table table = table_from("dominoes", 0, options, position);
    struct tournament game = game_of(&table);
    struct shuffler shuffler = {1};
    struct guesser guesser;
    assert_true(guesser_prepare(&guesser, &game, (tile_set[SEATS_MAX]){0}));
    json_t *tally = json_object(), *times;
    for (int i = 0; i < deals * EACH; i++) {
        struct round guess = guesser_deal(&guesser, &shuffler);
        assert_fits(&game, &guess);
        char key[64];
        snprintf(key, sizeof key, "%" PRIx64 " %" PRIx64 " %" PRIx64, guess.hands[1],
                 guess.hands[2], guess.stock);
        json_object_set_new(tally, key,
                            json_integer(json_integer_value(json_object_get(tally, key)) + 1));
    }
    assert_int_equal(json_object_size(tally), deals);
    const char *deal;
    json_object_foreach (tally, deal, times)
        assert_in_range(json_integer_value(times), EACH - SLACK, EACH + SLACK);
    json_decref(tally);
}

/* Seat 1 has two of six tiles and seat 2 one of six, three of which they compete for. Dealing one
 * hand and then the other would favour some of the 3 * 10 + 3 * 15 deals. */
TEST(every_deal_that_fits_is_guessed_equally_often) {
    assert_uniform("{'variant':'block'}",
                   "{'turn':0,'hands':[[[1,0]],[[4,4],[5,4]],[[3,3]]],'snake':[[0,0]],"
                   "'lacks':[[],[0,1,2,3],[0,1,2,4]]}",
                   75);
}

/* Seat 1 has one of three tiles, and the stock one of the other 25. */
TEST(every_stock_that_fits_is_guessed_equally_often) {
    assert_uniform("{'variant':'draw'}",
                   "{'turn':0,'hands':[[[1,0]],[[5,5]]],'snake':[[0,0]],'stock':[[2,2]],"
                   "'lacks':[[],[0,1,2,3,4]]}",
                   3 * 25);
}

static double expert_value(const char *options, const char *position) {
    struct table table = table_from("dominoes", 0, options, position);
    double values[ACTIONS_MAX] = {0};
    table_rank(&table, values);
    assert_false(table.ruleset->cpu->appraise(&table.state).is_exact);
    return values[0];
}

/* In each, `lacks` leaves one deal and the rest of the round is forced. */
TEST(the_expert_values_a_round_in_points_for_its_side) {
#define KNOWN_HANDS(own)                                                                           \
    "{'turn':0,'hands':[[" own "],[[1,1]],[[2,2]],[[4,4]]],'snake':[[6,6]],"                       \
    "'lacks':[[],[0,2,3,4,5,6],[0,1,3,4,5,6],[0,1,2,3,5,6]]}"
    assert_true(expert_value("{'variant':'partners'}", KNOWN_HANDS("[6,0]")) == 10);
    assert_true(expert_value("{'variant':'partners'}", KNOWN_HANDS("[5,5]")) == -14);
    assert_true(expert_value("{'variant':'draw'}",
                             "{'turn':0,'hands':[[[2,2]],[[5,5]]],'stock':[[1,1]],'lacks':[[],[1]],"
                             "'snake':[[0,0],[0,1],[1,2],[2,3],[3,3],[3,4],[4,4],[4,5],[5,6],[6,6],"
                             "[6,0],[0,2],[2,4],[4,6],[6,1],[1,3],[3,5],[5,0],[0,3],[3,6],[6,2],"
                             "[2,5],[5,1],[1,4],[4,0]]}") == 4);
}
