/* With an odd number of entrants, the bye counts as one more entrant, so nobody gets it twice. */
#include "service/contests/schedule.h"

#include "service/contests/matching.h"

#include <stdlib.h>

_Static_assert((int)ENTRANTS_MAX <= (int)VERTICES_MAX, "every entrant needs a vertex");

enum {
    LEAD_MAX = 2,         /* more games in one seat than in the other */
    SEARCH_BUDGET = 4096, /* dead ends times entrants, since more entrants make each one slower */
};

int schedule_rounds_for(int entrants) {
    return entrants - 1 + entrants % 2;
}

static void add_meeting(struct schedule *schedule, int first, int second) {
    schedule->meetings[schedule->count][0] = first;
    schedule->meetings[schedule->count++][1] = second;
}

/* The circle method. All but the last entrant stand in a circle of odd size. Entrant `round` meets
 * the last, and the others meet whoever is as far from that entrant on the other side. */
void schedule_round_robin(struct schedule *schedule, int entrants, int round) {
    int circle = schedule_rounds_for(entrants), last = entrants % 2 ? NO_RIVAL : circle;
    schedule->count = 0;
    for (int distance = 1; distance <= circle / 2; distance++) {
        int ahead = (round + distance) % circle, behind = (round + circle - distance) % circle;
        add_meeting(schedule, distance % 2 ? ahead : behind, distance % 2 ? behind : ahead);
    }
    bool is_last_first = last != NO_RIVAL && round % 2;
    add_meeting(schedule, is_last_first ? last : round, is_last_first ? round : last);
}

/* An edge joins two who have yet to meet. */
static void make_graph(struct graph *graph, const struct swiss *swiss) {
    int bye = swiss->entrants;
    graph->size = swiss->entrants + swiss->entrants % 2;
    for (int one = 0; one < graph->size; one++)
        for (int other = 0; other <= one; other++)
            graph->edges[one][other] = graph->edges[other][one] =
                one != other && !(one == bye ? swiss->had_bye[other] : swiss->have_met[one][other]);
}

/* Keeps apart two who have both had the same seat too often, since one would get it again. */
static void keep_seats_even(struct graph *graph, const struct swiss *swiss) {
    for (int one = 0; one < swiss->entrants; one++)
        for (int other = 0; other < swiss->entrants; other++)
            if (swiss->leads[one] * swiss->leads[other] > 0 && abs(swiss->leads[one]) >= LEAD_MAX &&
                abs(swiss->leads[other]) >= LEAD_MAX)
                graph->edges[one][other] = false;
}

/* The bye goes to the lowest who can have it. Then, from the top, each gets the nearest rival that
 * leaves a rival for everybody else. */
static bool match_by_rank(struct matching *matching, const struct graph *graph,
                          const struct swiss *swiss) {
    if (!matching_find(matching, graph)) return false;
    for (int low = swiss->entrants - 1; swiss->entrants % 2 && low >= 0; low--)
        matching_settle(matching, swiss->entrants, swiss->ranking[low]);
    for (int high = 0; high < swiss->entrants; high++)
        for (int low = high + 1; low < swiss->entrants; low++)
            matching_settle(matching, swiss->ranking[high], swiss->ranking[low]);
    return true;
}

static bool take_robin_round(struct matching *matching, const struct graph *graph, int round) {
    int last = graph->size - 1;
    for (int one = 0; one < last; one++) {
        int other = one == round ? last : (2 * round + last - one) % last;
        if (!graph->edges[one][other]) return false;
        matching->mates[one] = other;
        matching->mates[other] = one;
    }
    return true;
}

/* A search for rounds that last to the end, whatever the ranks. */
struct search_for_rounds {
    struct graph graph; /* less the rounds that it is trying */
    int dead_ends_left; /* before it gives up */
};

static bool find_rounds(struct search_for_rounds *search, struct matching *first, int rounds,
                        int robin_round);

static bool can_follow(struct search_for_rounds *search, const struct matching *round, int rounds,
                       int robin_round) {
    struct graph *graph = &search->graph;
    struct matching next = {0};
    for (int one = 0; one < graph->size; one++) graph->edges[one][round->mates[one]] = false;
    bool can = !rounds || find_rounds(search, &next, rounds, robin_round);
    for (int one = 0; one < graph->size; one++) graph->edges[one][round->mates[one]] = true;
    search->dead_ends_left -= !can;
    return can;
}

/* It first tries the earliest round of a round robin whose meetings are all yet to be played, which
 * always works from the start of a contest. Those before `robin_round` are known to be spoilt. Then
 * it tries a round for each rival of entrant 0. */
static bool find_rounds(struct search_for_rounds *search, struct matching *first, int rounds,
                        int robin_round) {
    const struct graph *graph = &search->graph;
    struct matching any;
    while (robin_round < graph->size - 1 && !take_robin_round(first, graph, robin_round))
        robin_round++;
    if (robin_round < graph->size - 1 && can_follow(search, first, rounds - 1, robin_round))
        return true;
    if (search->dead_ends_left <= 0 || !matching_find(&any, graph)) return false;
    for (int rival = 1; rival < graph->size && search->dead_ends_left > 0; rival++) {
        *first = any;
        if (matching_settle(first, 0, rival) && can_follow(search, first, rounds - 1, robin_round))
            return true;
    }
    return false;
}

static struct search_for_rounds *with_full_budget(struct search_for_rounds *search) {
    search->dead_ends_left = SEARCH_BUDGET / search->graph.size;
    return search;
}

/* Matching by rank alone can leave no later round: six entrants may split into two threes, each of
 * whom has met all of the other three. So a round is taken only if the search finds all the rounds
 * after it, which it will find again next time. After a withdrawal it may find none. */
static bool choose_round(struct matching *matching, const struct swiss *swiss) {
    struct search_for_rounds search = {0};
    make_graph(&search.graph, swiss);
    struct graph *graph = &search.graph, even = *graph;
    int later = swiss->rounds_left - 1;
    keep_seats_even(&even, swiss);
    bool is_chosen = (match_by_rank(matching, &even, swiss) &&
                      can_follow(with_full_budget(&search), matching, later, 0)) ||
                     (match_by_rank(matching, graph, swiss) &&
                      can_follow(with_full_budget(&search), matching, later, 0)) ||
                     find_rounds(with_full_budget(&search), matching, later + 1, 0) ||
                     match_by_rank(matching, graph, swiss);
    matching->graph = NULL;
    return is_chosen;
}

/* The best are in the first meetings, and seat 0 goes to whoever has had it less. */
static void seat_meetings(struct schedule *schedule, const struct swiss *swiss, const int mates[]) {
    bool is_seated[VERTICES_MAX] = {0};
    schedule->count = 0;
    for (int place = 0; place < swiss->entrants; place++) {
        int high = swiss->ranking[place], low = mates[high];
        if (is_seated[high] || low == swiss->entrants) continue;
        int lead = swiss->leads[high] - swiss->leads[low];
        bool is_high_first = lead ? lead < 0 : (schedule->count + swiss->rounds_left) % 2;
        add_meeting(schedule, is_high_first ? high : low, is_high_first ? low : high);
        is_seated[low] = true;
    }
    if (swiss->entrants % 2) add_meeting(schedule, mates[swiss->entrants], NO_RIVAL);
}

bool schedule_swiss(struct schedule *schedule, const struct swiss *swiss) {
    struct matching matching = {0};
    if (swiss->entrants < 2 || !choose_round(&matching, swiss)) return false;
    seat_meetings(schedule, swiss, matching.mates);
    return true;
}
