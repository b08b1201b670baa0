/* Who meets whom, for every number of entrants. Whole contests are tested through the server. */
#include "table.h"

#include "base/shuffler.h"
#include "service/contests/schedule/matching.h"
#include "service/contests/schedule/schedule.h"

#include <stdlib.h>
#include <string.h>

/* All that has happened in a contest, by each entrant's first number. */
static struct history {
    int entrants, sides, round;
    struct entrant_past of[ENTRANTS_MAX];
    int longest_run; /* of anybody in one seat */
    int repeats;     /* of two at one table */
    bool has_left[ENTRANTS_MAX];
    int present[ENTRANTS_MAX], present_count;
} past;

static struct shuffler shuffler = {7};

static int below(int n) {
    return (int)shuffler_below(&shuffler, (uint32_t)n);
}

static void call_roll(void) {
    past.present_count = 0;
    for (int i = 0; i < past.entrants; i++)
        if (!past.has_left[i]) past.present[past.present_count++] = i;
}

static void begin(int entrants, int sides) {
    memset(&past, 0, sizeof past);
    past.entrants = entrants;
    past.sides = sides;
    for (int i = 0; i < entrants; i++) past.of[i].seed = i;
    call_roll();
}

static struct entrant_past *seated_at(const struct company *table, int seat) {
    return &past.of[past.present[table->entrants[seat]]];
}

/* Chance gives the places. */
static void play_at(const struct company *table) {
    int turn = below(table->sides);
    for (int seat = 0; seat < table->sides; seat++) {
        struct entrant_past *own = seated_at(table, seat);
        own->points += (seat + turn) % table->sides;
        seats_note(&own->seats, seat);
        if (own->seats.run > past.longest_run) past.longest_run = own->seats.run;
        for (int other = 0; other < table->sides; other++)
            if (other != seat) past.repeats += own->met[past.present[table->entrants[other]]]++ > 0;
    }
}

static void assert_all_have_one_seat(const struct schedule *schedule) {
    int seats[ENTRANTS_MAX] = {0};
    for (int nth = 0; nth < schedule->count; nth++)
        for (int seat = 0; seat < schedule->tables[nth].sides; seat++)
            seats[schedule->tables[nth].entrants[seat]]++;
    for (int i = 0; i < ENTRANTS_MAX; i++) assert_int_equal(seats[i], i < past.present_count);
}

/* With two sides, nobody meets twice or has two byes. */
static void play(const struct schedule *schedule) {
    assert_all_have_one_seat(schedule);
    assert_int_equal(schedule->count, tables_for(past.present_count, past.sides));
    for (int nth = 0; nth < schedule->count; nth++) {
        const struct company *table = &schedule->tables[nth];
        if (table->sides > 1) {
            play_at(table);
            continue;
        }
        assert_true(past.sides == 2 && nth == schedule->count - 1 && !seated_at(table, 0)->had_bye);
        seated_at(table, 0)->had_bye = true;
        seated_at(table, 0)->points++;
    }
    if (past.sides == 2) assert_int_equal(past.repeats, 0);
    past.round++;
}

static int widest_lead(void) {
    int widest = 0;
    for (int i = 0; i < past.entrants; i++) {
        int lead = abs(past.of[i].seats.times[0] - past.of[i].seats.times[1]);
        if (lead > widest) widest = lead;
    }
    return widest;
}

static bool have_met(int one, int other) {
    return past.of[one].met[other];
}

static void assert_all_have_met(void) {
    for (int one = 0; one < past.entrants; one++)
        for (int other = 0; other < one; other++) assert_true(have_met(one, other));
}

static int by_points(const void *one, const void *other) {
    int first = *(const int *)one, second = *(const int *)other;
    int gap = past.of[past.present[second]].points - past.of[past.present[first]].points;
    return gap ? gap : first - second;
}

static bool schedule_by(scheduler *format, struct schedule *schedule, int rounds_left) {
    static struct lineup lineup;
    lineup.sides = past.sides;
    lineup.count = past.present_count;
    lineup.round = past.round;
    lineup.rounds_left = rounds_left;
    for (int i = 0; i < lineup.count; i++) {
        lineup.ranking[i] = i;
        lineup.entrants[i] = past.of[past.present[i]];
        for (int j = 0; lineup.count < past.entrants && j < lineup.count; j++)
            lineup.entrants[i].met[j] = past.of[past.present[i]].met[past.present[j]];
    }
    qsort(lineup.ranking, (size_t)lineup.count, sizeof *lineup.ranking, by_points);
    schedule->count = 0;
    return lineup.count >= 2 && format(schedule, &lineup);
}

static bool schedule_next(struct schedule *schedule, int rounds_left) {
    return schedule_by(schedule_swiss, schedule, rounds_left);
}

static void play_swiss(int entrants, int sides, int rounds) {
    begin(entrants, sides);
    for (struct schedule schedule; rounds; rounds--) {
        assert_true(schedule_next(&schedule, rounds));
        play(&schedule);
    }
}

/* The usual number of rounds: enough to leave one entrant unbeaten. */
static int usual_rounds(int entrants) {
    int rounds = 1;
    while (1 << rounds < entrants) rounds++;
    return rounds;
}

TEST(in_a_round_robin_everybody_meets_once_with_seats_shared) {
    for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
        begin(entrants, 2);
        for (int round = 0; round < round_robin_rounds(entrants, 2); round++) {
            struct schedule schedule;
            assert_true(schedule_by(schedule_round_robin, &schedule, 1));
            play(&schedule);
        }
        assert_all_have_met();
        assert_int_equal(widest_lead(), !(entrants % 2));
    }
}

TEST(a_swiss_of_the_usual_length_keeps_seats_within_two_and_none_thrice_running) {
    for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
        play_swiss(entrants, 2, usual_rounds(entrants));
        assert_in_range(widest_lead(), 0, 2);
        assert_in_range(past.longest_run, 1, 2);
    }
}

TEST(a_swiss_of_any_length_that_is_allowed_reaches_its_end) {
    for (int entrants = 2; entrants <= 24; entrants++)
        for (int rounds = 1; rounds <= round_robin_rounds(entrants, 2); rounds++)
            for (int again = 0; again < 3; again++) {
                play_swiss(entrants, 2, rounds);
                assert_in_range(widest_lead(), 0, 3);
            }
    for (int entrants = 31; entrants <= 64; entrants += 11) {
        play_swiss(entrants, 2, round_robin_rounds(entrants, 2));
        assert_all_have_met();
    }
}

TEST(a_swiss_pairs_winners_with_winners_and_gives_the_bye_to_a_loser) {
    for (int entrants = 4; entrants <= ENTRANTS_MAX; entrants++) {
        struct schedule schedule;
        int rounds = usual_rounds(entrants), mixed = 0;
        begin(entrants, 2);
        assert_true(schedule_next(&schedule, rounds));
        play(&schedule);
        assert_true(schedule_next(&schedule, rounds - 1));
        for (int nth = 0; nth < entrants / 2; nth++)
            mixed += seated_at(&schedule.tables[nth], 0)->points !=
                     seated_at(&schedule.tables[nth], 1)->points;
        assert_in_range(mixed, 0, entrants < 8 ? 2 : 1);
        if (entrants % 2) assert_int_equal(seated_at(&schedule.tables[entrants / 2], 0)->points, 0);
    }
}

TEST(a_small_swiss_goes_by_rank_at_first_however_long_it_is) {
    for (int entrants = 3; entrants <= 10; entrants++)
        for (int rounds = 2; rounds <= round_robin_rounds(entrants, 2); rounds++) {
            struct schedule schedule;
            begin(entrants, 2);
            assert_true(schedule_next(&schedule, rounds));
            for (int nth = 0; nth < schedule.count; nth++)
                assert_int_equal(schedule.tables[nth].entrants[0] / 2, nth);
            play(&schedule);
            assert_true(schedule_next(&schedule, rounds - 1));
            assert_int_equal(seated_at(&schedule.tables[0], 0)->points, 1);
            assert_int_equal(seated_at(&schedule.tables[0], 1)->points, 1);
            if (entrants % 2)
                assert_int_equal(seated_at(&schedule.tables[entrants / 2], 0)->points, 0);
        }
}

static void assert_tables_are_even(const struct schedule *schedule) {
    int least = past.present_count / schedule->count;
    bool is_too_few = past.sides == 4 && (past.present_count == 2 || past.present_count == 5);
    assert_in_range(least, is_too_few ? 2 : past.sides - 1, past.sides);
    for (int nth = 0; nth < schedule->count; nth++)
        assert_in_range(schedule->tables[nth].sides, least, least + 1);
}

TEST(a_swiss_of_three_or_four_fills_out_with_short_tables_and_changes_seats) {
    for (int sides = 3; sides <= SEATS_MAX; sides++)
        for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
            begin(entrants, sides);
            for (int rounds = 4; rounds; rounds--) {
                struct schedule schedule;
                assert_true(schedule_next(&schedule, rounds));
                assert_tables_are_even(&schedule);
                play(&schedule);
            }
            assert_in_range(past.longest_run, 1, 2);
            if (entrants > 2 * sides * sides) assert_int_equal(past.repeats, 0);
        }
}

TEST(at_tables_of_four_the_winners_meet_next) {
    for (int entrants = 16; entrants <= ENTRANTS_MAX; entrants += 16) {
        struct schedule schedule;
        play_swiss(entrants, 4, 1);
        assert_true(schedule_next(&schedule, 1));
        for (int nth = 0; nth < schedule.count; nth++)
            for (int seat = 0; seat < 4; seat++)
                assert_int_equal(seated_at(&schedule.tables[nth], seat)->points,
                                 3 - 4 * nth / schedule.count);
    }
}

/* The best seeds of each table go on. Returns how many tables had a game. */
static int knock_out(const struct schedule *schedule) {
    int played = 0;
    assert_all_have_one_seat(schedule);
    for (int nth = 0; nth < schedule->count; nth++) {
        const struct company *table = &schedule->tables[nth];
        for (int seat = 0; seat < table->sides; seat++) {
            int better = 0;
            for (int other = 0; other < table->sides; other++)
                better += table->entrants[other] < table->entrants[seat];
            past.has_left[past.present[table->entrants[seat]]] =
                better >= (schedule->count == 1 ? 1 : knockout_half(table->sides));
        }
        played += table->sides > 1;
    }
    call_roll();
    return played;
}

static void assert_best_have_the_byes(const struct schedule *schedule) {
    int byes = 2 * schedule->count - past.present_count;
    assert_true(!byes || past.present_count == past.entrants);
    for (int nth = 0; nth < schedule->count; nth++)
        assert_int_equal(schedule->tables[nth].sides == 1,
                         schedule->tables[nth].entrants[0] < byes);
}

TEST(a_bracket_with_any_gaps_has_a_game_in_each_round) {
    for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
        int rounds = 0;
        begin(entrants, 2);
        for (struct schedule schedule; schedule_by(schedule_knockout, &schedule, 1); rounds++) {
            for (int nth = 0; nth < schedule.count; nth++)
                assert_in_range(schedule.tables[nth].sides, 1, 2);
            assert_true(knock_out(&schedule) > 0);
            for (int i = 1; i < past.present_count; i++) past.has_left[past.present[i]] = !below(3);
            call_roll();
        }
        assert_in_range(rounds, 1, knockout_rounds(entrants, 2));
    }
}

TEST(in_a_knockout_the_best_seeds_get_the_byes_and_meet_last) {
    for (int sides = 2; sides <= SEATS_MAX; sides++)
        for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
            int rounds = 0, meetings = 0;
            begin(entrants, sides);
            for (struct schedule schedule; schedule_by(schedule_knockout, &schedule, 1); rounds++) {
                assert_true(past.present[0] == 0 && past.present[1] == 1);
                (sides == 2 ? assert_best_have_the_byes : assert_tables_are_even)(&schedule);
                meetings += knock_out(&schedule);
                if (sides == 2 || (sides == 4 && entrants != 5))
                    assert_int_equal(past.present[past.present_count - 1], past.present_count - 1);
            }
            assert_int_equal(past.present_count, 1);
            assert_int_equal(rounds, knockout_rounds(entrants, sides));
            assert_int_equal(meetings, knockout_meetings(entrants, sides, rounds));
        }
}

/* By trying every way. A vertex is in `left` if its bit is. */
static bool can_pair_off(const struct graph *graph, unsigned left) {
    if (!left) return true;
    int one = __builtin_ctz(left);
    for (int other = one + 1; other < graph->size; other++)
        if (left >> other & 1 && graph->edges[one][other] &&
            can_pair_off(graph, left & ~(1U << one | 1U << other)))
            return true;
    return false;
}

static bool could_go_on(void) {
    static struct graph graph;
    int count = past.present_count;
    if (count > 16) return true;
    graph.size = count + count % 2;
    for (int one = 0; one < count; one++)
        for (int other = one + 1; other < graph.size; other++)
            graph.edges[one][other] = other == count
                                          ? !past.of[past.present[one]].had_bye
                                          : !have_met(past.present[one], past.present[other]);
    return count >= 2 && can_pair_off(&graph, (1U << graph.size) - 1);
}

static bool ends_early(int entrants, int rounds) {
    begin(entrants, 2);
    for (struct schedule schedule; rounds; rounds--) {
        bool is_scheduled = schedule_next(&schedule, rounds);
        assert_int_equal(is_scheduled, could_go_on());
        if (!is_scheduled) return true;
        play(&schedule);
        for (int leaving = below(2 + entrants / 16); leaving; leaving--)
            past.has_left[below(entrants)] = true;
        call_roll();
    }
    return false;
}

TEST(after_withdrawals_a_swiss_ends_early_only_if_no_round_is_possible) {
    int early = 0;
    for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
        early += ends_early(entrants, usual_rounds(entrants));
        assert_in_range(widest_lead(), 0, 3);
    }
    for (int i = 0; i < 600; i++)
        early += ends_early(3 + i % 14, round_robin_rounds(3 + i % 14, 2));
    assert_true(early > 100);
}

static void assert_is_perfect(const struct matching *matching) {
    for (int one = 0; one < matching->graph->size; one++) {
        assert_true(matching->graph->edges[one][matching->mates[one]]);
        assert_int_equal(matching->mates[matching->mates[one]], one);
    }
}

TEST(a_matching_is_found_whenever_there_is_one) {
    static struct graph graph;
    int found = 0;
    for (int i = 0; i < 20000; i++) {
        struct matching matching;
        graph.size = 2 + 2 * below(7);
        unsigned all = (1U << graph.size) - 1;
        for (int one = 0; one < graph.size; one++)
            for (int other = 0; other < one; other++)
                graph.edges[one][other] = graph.edges[other][one] = below(graph.size) < 3;
        bool is_found = matching_find(&matching, &graph);
        assert_int_equal(is_found, can_pair_off(&graph, all));
        if (!is_found) continue;
        found++;
        int other = 1 + below(graph.size - 1);
        assert_int_equal(matching_settle(&matching, 0, other),
                         graph.edges[0][other] && can_pair_off(&graph, all & ~(1U | 1U << other)));
        assert_is_perfect(&matching);
    }
    assert_in_range(found, 5000, 18000);
}
