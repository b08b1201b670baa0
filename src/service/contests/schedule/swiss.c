/* A Swiss for two sides. With an odd number of entrants, the bye counts as one more entrant, so
 * nobody gets it twice. */
#include "service/contests/schedule/schedule.h"

#include "service/contests/schedule/matching.h"

_Static_assert((int)ENTRANTS_MAX <= (int)VERTICES_MAX, "every entrant needs a vertex");

enum {
    LEAD_MAX = 2,         /* more rounds in one seat than in the other */
    SEARCH_BUDGET = 4096, /* dead ends times entrants, since more entrants make each one slower */
};

int swiss_rounds(int entrants, int sides) {
    return sides == 2 ? round_robin_rounds(entrants, sides) : SWISS_ROUNDS_MAX;
}

/* An edge joins two who have yet to meet. */
static void make_graph(struct graph *graph, const struct lineup *lineup) {
    int bye = lineup->count;
    graph->size = lineup->count + lineup->count % 2;
    for (int one = 0; one < graph->size; one++)
        for (int other = 0; other < one; other++)
            graph->edges[one][other] = graph->edges[other][one] =
                !(one == bye ? lineup->entrants[other].had_bye : lineup->entrants[other].met[one]);
}

/* The seat that an entrant should not have again, or NOBODY. */
static int seat_to_avoid(const struct seats_had *seats) {
    int lead = seats->times[0] - seats->times[1];
    return lead >= LEAD_MAX ? 0 : lead <= -LEAD_MAX ? 1 : seats_overused(seats);
}

/* Keeps apart two who should both avoid the same seat, since one would get it. */
static void keep_seats_even(struct graph *graph, const struct lineup *lineup) {
    for (int one = 0; one < lineup->count; one++) {
        int seat = seat_to_avoid(&lineup->entrants[one].seats);
        for (int other = 0; seat != NOBODY && other < lineup->count; other++)
            if (seat == seat_to_avoid(&lineup->entrants[other].seats))
                graph->edges[one][other] = false;
    }
}

/* The bye goes to the lowest who can have it. Then, from the top, each gets the nearest rival that
 * leaves a rival for everybody else. */
static bool match_by_rank(struct matching *matching, const struct graph *graph,
                          const struct lineup *lineup) {
    if (!matching_find(matching, graph)) return false;
    for (int low = lineup->count - 1; lineup->count % 2 && low >= 0; low--)
        matching_settle(matching, lineup->count, lineup->ranking[low]);
    for (int high = 0; high < lineup->count; high++)
        for (int low = high + 1; low < lineup->count; low++)
            matching_settle(matching, lineup->ranking[high], lineup->ranking[low]);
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
static bool choose_round(struct matching *matching, const struct lineup *lineup) {
    struct search_for_rounds search = {0};
    make_graph(&search.graph, lineup);
    struct graph *graph = &search.graph, even = *graph;
    int later = lineup->rounds_left - 1;
    keep_seats_even(&even, lineup);
    bool is_chosen = (match_by_rank(matching, &even, lineup) &&
                      can_follow(with_full_budget(&search), matching, later, 0)) ||
                     (match_by_rank(matching, graph, lineup) &&
                      can_follow(with_full_budget(&search), matching, later, 0)) ||
                     find_rounds(with_full_budget(&search), matching, later + 1, 0) ||
                     match_by_rank(matching, graph, lineup);
    matching->graph = NULL;
    return is_chosen;
}

/* The best are at the first tables, and the bye is last. */
bool schedule_swiss(struct schedule *schedule, const struct lineup *lineup) {
    struct matching matching = {0};
    bool is_seated[VERTICES_MAX] = {0};
    if (lineup->sides > 2) return schedule_swiss_tables(schedule, lineup);
    if (!choose_round(&matching, lineup)) return false;
    for (int place = 0; place < lineup->count; place++) {
        int high = lineup->ranking[place], low = matching.mates[high];
        if (is_seated[high] || low == lineup->count) continue;
        schedule_add_table(schedule, lineup, (struct company){2, {high, low}});
        is_seated[low] = true;
    }
    if (lineup->count % 2)
        schedule_add_table(schedule, lineup, (struct company){1, {matching.mates[lineup->count]}});
    return true;
}
