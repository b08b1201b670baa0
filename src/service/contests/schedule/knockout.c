/* Seeds are dealt to the tables back and forth, so the best are apart and have the weakest rivals,
 * or none. Whoever goes on from a table takes over one of its best seeds. */
#include "service/contests/schedule/schedule.h"

/* With two sides the bracket is fixed: it is a power of two wide, and a gap in it is a bye. */
static int bracket_tables(int seeds) {
    int tables = 1;
    while (2 * tables < seeds) tables *= 2;
    return tables;
}

static int count_through(int entrants, int sides) {
    if (sides == 2) return bracket_tables(entrants);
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

/* Lists the entrants by seed, and says how long the list is. Only a bracket keeps its gaps. */
static int list_by_seed(const struct lineup *lineup, int seeded[ENTRANTS_MAX]) {
    int length = 0;
    for (int seed = 0; seed < ENTRANTS_MAX; seed++) seeded[seed] = NOBODY;
    for (int i = 0; i < lineup->count; i++) seeded[lineup->entrants[i].seed] = i;
    for (int seed = 0; seed < ENTRANTS_MAX; seed++) {
        if (seeded[seed] == NOBODY) continue;
        if (lineup->sides == 2) length = seed;
        seeded[length++] = seeded[seed];
    }
    return length;
}

bool schedule_knockout(struct schedule *schedule, const struct lineup *lineup) {
    int seeded[ENTRANTS_MAX], length = list_by_seed(lineup, seeded);
    bool is_bracket = lineup->sides == 2;
    int tables = is_bracket ? bracket_tables(length) : tables_for(length, lineup->sides);
    for (int nth = 0; nth < tables; nth++) {
        int top = is_bracket ? top_seed_of(nth, tables) : nth;
        struct company table = {0};
        for (int pass = 0; pass < lineup->sides; pass++) {
            int seed = pass * tables + (pass % 2 ? tables - 1 - top : top);
            if (seed < length && seeded[seed] != NOBODY)
                table.entrants[table.sides++] = seeded[seed];
        }
        if (table.sides) schedule_add_table(schedule, lineup, table);
    }
    return true;
}
