#include "service/contests/schedule/schedule.h"

int round_robin_rounds(int entrants, int sides) {
    (void)sides;
    return entrants - 1 + entrants % 2;
}

int league_meetings(int entrants, int sides, int rounds) {
    return rounds * (sides == 2 ? entrants / 2 : tables_for(entrants, sides));
}

static struct company two_of(int one, int other, bool is_one_first) {
    return (struct company){2, {is_one_first ? one : other, is_one_first ? other : one}};
}

/* The circle method. All but the last entrant stand in a circle of odd size. Entrant `round` meets
 * the last, and the others meet whoever is as far from that entrant on the other side. With an odd
 * number, all are in the circle and that entrant has a bye. */
bool schedule_round_robin(struct schedule *schedule, const struct lineup *lineup) {
    int circle = round_robin_rounds(lineup->count, 2), round = lineup->round;
    for (int distance = 1; distance <= circle / 2; distance++)
        schedule->tables[schedule->count++] =
            two_of((round + distance) % circle, (round + circle - distance) % circle, distance % 2);
    schedule->tables[schedule->count++] =
        lineup->count % 2 ? (struct company){1, {round}} : two_of(circle, round, round % 2);
    return true;
}
