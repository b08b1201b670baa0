/* Seeds are dealt to the tables back and forth, so the best are apart and have the weakest rivals,
 * or none. With two sides that makes a fixed bracket, a power of two wide, where a gap is a bye.
 * With more, those who are left are dealt afresh in each round. */
#include "service/contests/schedule/schedule.h"

static int count_through(int entrants, int sides) {
    int tables = tables_for(entrants, sides), size = entrants / tables, larger = entrants % tables;
    return tables == 1 ? 1
                       : larger * knockout_half(size + 1) + (tables - larger) * knockout_half(size);
}

int knockout_rounds(int entrants, int sides) {
    return entrants < 2 ? 0 : 1 + knockout_rounds(count_through(entrants, sides), sides);
}

int knockout_meetings(int entrants, int sides, int rounds) {
    if (sides == 2 || entrants < 2) return entrants - 1;
    return tables_for(entrants, sides) +
           knockout_meetings(count_through(entrants, sides), sides, rounds);
}

/* The best seed of the nth table, in an order that puts two tables side by side if their winners
 * are to meet: 0, 3, 1, 2. */
static int top_seed_of(int nth, int tables) {
    if (tables == 1) return 0;
    int seed = top_seed_of(nth / 2, tables / 2);
    return nth % 2 ? tables - 1 - seed : seed;
}

/* The best seed of the table to which this one is dealt. */
static int dealt_to(int seed, int tables) {
    return seed / tables % 2 ? tables - 1 - seed % tables : seed % tables;
}

/* The widest stage of the bracket at which any two of them meet. */
static int bracket_tables(const struct lineup *lineup) {
    for (int tables = ENTRANTS_MAX / 2; tables > 1; tables /= 2) {
        bool is_taken[ENTRANTS_MAX / 2] = {0};
        for (int i = 0; i < lineup->count; i++) {
            int top = dealt_to(lineup->entrants[i].seed, tables);
            if (is_taken[top]) return tables;
            is_taken[top] = true;
        }
    }
    return 1;
}

bool schedule_knockout(struct schedule *schedule, const struct lineup *lineup) {
    bool is_bracket = lineup->sides == 2;
    int tables = is_bracket ? bracket_tables(lineup) : tables_for(lineup->count, lineup->sides);
    for (int nth = 0; nth < tables; nth++) {
        int top = is_bracket ? top_seed_of(nth, tables) : nth;
        struct company table = {0};
        for (int i = 0; i < lineup->count; i++)
            if (dealt_to(is_bracket ? lineup->entrants[i].seed : i, tables) == top)
                table.entrants[table.sides++] = i;
        if (table.sides) schedule_add_table(schedule, lineup, table);
    }
    return true;
}
