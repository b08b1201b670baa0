/* Who meets whom, for every number of entrants. Whole contests are tested through the server. */
#include "table.h"

#include "base/shuffler.h"
#include "service/contests/schedule/matching.h"
#include "service/contests/schedule/schedule.h"

#include <stdlib.h>
#include <string.h>

/* All that has happened in a contest, by each entrant's first number. */
static struct history {
    int entrants;
    int meetings[ENTRANTS_MAX][ENTRANTS_MAX];
    int byes[ENTRANTS_MAX], leads[ENTRANTS_MAX], points[ENTRANTS_MAX];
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

static void begin(int entrants) {
    memset(&past, 0, sizeof past);
    past.entrants = entrants;
    call_roll();
}

/* Everybody has one place, and nobody meets twice or has two byes. Chance picks the winners. */
static void play(const struct schedule *schedule) {
    int places[ENTRANTS_MAX] = {0};
    assert_int_equal(schedule->count, (past.present_count + 1) / 2);
    for (int nth = 0; nth < schedule->count; nth++) {
        int first = past.present[schedule->meetings[nth][0]];
        assert_int_equal(++places[first], 1);
        if (schedule->meetings[nth][1] == NO_RIVAL) {
            assert_true(past.present_count % 2 && nth == schedule->count - 1);
            assert_int_equal(++past.byes[first], 1);
            past.points[first]++;
            continue;
        }
        int second = past.present[schedule->meetings[nth][1]];
        assert_int_equal(++places[second], 1);
        assert_int_equal(++past.meetings[first][second] + past.meetings[second][first], 1);
        past.leads[first]++;
        past.leads[second]--;
        past.points[below(2) ? first : second]++;
    }
}

static int widest_lead(void) {
    int widest = 0;
    for (int i = 0; i < past.entrants; i++)
        if (abs(past.leads[i]) > widest) widest = abs(past.leads[i]);
    return widest;
}

static bool have_met(int one, int other) {
    return past.meetings[one][other] + past.meetings[other][one];
}

static void assert_all_have_met(void) {
    for (int one = 0; one < past.entrants; one++)
        for (int other = 0; other < one; other++) assert_true(have_met(one, other));
}

static int by_points(const void *one, const void *other) {
    int first = *(const int *)one, second = *(const int *)other;
    int gap = past.points[past.present[second]] - past.points[past.present[first]];
    return gap ? gap : first - second;
}

static bool schedule_next(struct schedule *schedule, int rounds_left) {
    struct swiss swiss = {past.present_count, .rounds_left = rounds_left};
    for (int i = 0; i < swiss.entrants; i++) {
        swiss.ranking[i] = i;
        swiss.leads[i] = past.leads[past.present[i]];
        swiss.had_bye[i] = past.byes[past.present[i]];
        for (int j = 0; j < swiss.entrants; j++)
            swiss.have_met[i][j] = have_met(past.present[i], past.present[j]);
    }
    qsort(swiss.ranking, (size_t)swiss.entrants, sizeof *swiss.ranking, by_points);
    return schedule_swiss(schedule, &swiss);
}

static void play_swiss(int entrants, int rounds) {
    begin(entrants);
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
        begin(entrants);
        for (int round = 0; round < schedule_rounds_for(entrants); round++) {
            struct schedule schedule;
            schedule_round_robin(&schedule, entrants, round);
            play(&schedule);
        }
        assert_all_have_met();
        assert_int_equal(widest_lead(), !(entrants % 2));
    }
}

TEST(a_swiss_of_the_usual_length_keeps_seats_within_two) {
    for (int entrants = 2; entrants <= ENTRANTS_MAX; entrants++) {
        play_swiss(entrants, usual_rounds(entrants));
        assert_in_range(widest_lead(), 0, 2);
    }
}

TEST(a_swiss_of_any_length_that_is_allowed_reaches_its_end) {
    for (int entrants = 2; entrants <= 24; entrants++)
        for (int rounds = 1; rounds <= schedule_rounds_for(entrants); rounds++)
            for (int again = 0; again < 3; again++) {
                play_swiss(entrants, rounds);
                assert_in_range(widest_lead(), 0, 3);
            }
    for (int entrants = 31; entrants <= 64; entrants += 11) {
        play_swiss(entrants, schedule_rounds_for(entrants));
        assert_all_have_met();
    }
}

TEST(a_swiss_pairs_winners_with_winners_and_gives_the_bye_to_a_loser) {
    for (int entrants = 4; entrants <= ENTRANTS_MAX; entrants++) {
        struct schedule schedule;
        int rounds = usual_rounds(entrants), mixed = 0;
        begin(entrants);
        assert_true(schedule_next(&schedule, rounds));
        play(&schedule);
        assert_true(schedule_next(&schedule, rounds - 1));
        for (int nth = 0; nth < entrants / 2; nth++)
            mixed +=
                past.points[schedule.meetings[nth][0]] != past.points[schedule.meetings[nth][1]];
        assert_in_range(mixed, 0, entrants < 8 ? 2 : 1);
        if (entrants % 2) assert_int_equal(past.points[schedule.meetings[entrants / 2][0]], 0);
    }
}

TEST(a_small_swiss_goes_by_rank_at_first_however_long_it_is) {
    for (int entrants = 3; entrants <= 10; entrants++)
        for (int rounds = 2; rounds <= schedule_rounds_for(entrants); rounds++) {
            struct schedule schedule;
            begin(entrants);
            assert_true(schedule_next(&schedule, rounds));
            for (int nth = 0; nth < schedule.count; nth++)
                assert_int_equal(schedule.meetings[nth][0] / 2, nth);
            play(&schedule);
            assert_true(schedule_next(&schedule, rounds - 1));
            assert_int_equal(past.points[schedule.meetings[0][0]], 1);
            assert_int_equal(past.points[schedule.meetings[0][1]], 1);
            if (entrants % 2) assert_int_equal(past.points[schedule.meetings[entrants / 2][0]], 0);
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
                                          ? !past.byes[past.present[one]]
                                          : !have_met(past.present[one], past.present[other]);
    return count >= 2 && can_pair_off(&graph, (1U << graph.size) - 1);
}

static bool ends_early(int entrants, int rounds) {
    begin(entrants);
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
    for (int i = 0; i < 600; i++) early += ends_early(3 + i % 14, schedule_rounds_for(3 + i % 14));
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
