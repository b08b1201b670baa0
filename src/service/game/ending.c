#include "service/game/ending.h"

seat_set ending_sides_of(seat_set seats, struct standing standing) {
    for (int seat = 0; seat < standing.seats; seat++)
        if (seats & SEAT(seat)) seats |= seats_of_side(seat, standing.seats, standing.sides);
    return seats;
}

static bool is_one_side(seat_set seats, struct standing standing) {
    return __builtin_popcount(seats) * standing.sides == standing.seats;
}

/* Sides that are not `running` share the last place. Returns the running seats that come first. */
static seat_set place_sides(struct snapshot *now, struct standing standing, seat_set running) {
    seat_set first = 0;
    for (int seat = 0; seat < standing.seats; seat++) {
        now->places[seat] = 1;
        for (int side = 0; side < standing.sides; side++)
            now->places[seat] +=
                running & SEAT(side) &&
                (!(running & SEAT(seat)) || standing.scores[side] > standing.scores[seat]);
        if (now->places[seat] == 1) first |= SEAT(seat);
    }
    return first & running;
}

const char *ending_find(struct snapshot *now, struct standing standing) {
    seat_set all = SEAT(standing.seats) - 1;
    seat_set running = all & ~ending_sides_of(now->resigned, standing);
    seat_set unseen = ending_sides_of(now->absent, standing);

    /* The last side left wins by a no-show only once it has shown up itself. */
    bool is_alone = is_one_side(running, standing);
    bool must_show_up = is_alone && unseen & running && unseen & ~running;
    bool is_conceded = !running || (is_alone && !must_show_up);
    bool is_decided = standing.turn == NOBODY || is_conceded;
    now->winners = 0;
    if (!is_decided && now->seq < LAST_SEQ) return NULL;

    if (must_show_up || unseen == all) running = 0;
    now->absent &= ~running;
    seat_set first = place_sides(now, standing, running);
    if (is_decided && is_one_side(first, standing)) now->winners = first;
    return standing.turn == NOBODY ? "rules" : is_conceded ? "resignation" : "length";
}
