/* Alpha-beta with null windows: each search only asks whether a position is worth some number of
 * points, and a table keeps the bounds that earlier searches proved. */
#include "engine/dominoes/cpu/solver.h"

#include "base/memory.h"

enum { TABLE_BITS_MIN = 6, FITTING_MAX = 14, NO_PLAY = 63 };
enum { ALL_PIPS = 168 }; /* of a double-six set, the only one that is played face up */

/* A round as the seat on turn sees it. Which end is the head makes no difference. */
struct position {
    uint32_t own, other; /* 28 tiles fit, and it is quicker than a tile_set */
    int pips;            /* in both hands */
    uint8_t ends[2];
    bool is_second;
};

struct play {
    struct position after;
    int name, promise;
};

/* A tile never changes hands, so the tiles left, the ends and the turn identify a position. */
struct entry {
    uint64_t key : 35;
    int least : 9, most : 9;
    unsigned best : 6; /* the play that reached the goal last time */
};

struct solver {
    struct entry *table;
    int bits;
    long visits;
};

static tile_set fitting(const uint8_t ends[]) {
    return tiles_of_suit[ends[0]] | tiles_of_suit[ends[1]];
}

static struct position passed(struct position at) {
    return (struct position){at.other, at.own, at.pips, {at.ends[0], at.ends[1]}, !at.is_second};
}

static int blocked_value(struct position at) {
    int own = tiles_pips(at.own), other = at.pips - own;
    return own == other ? 0 : own < other ? at.pips : -at.pips;
}

/* Above all, good plays leave the rival little choice. That also makes them quick to prove. */
static int promise_of(struct position after, int tile) {
    tile_set fits = fitting(after.ends);
    return tiles_count(after.other & fits) + tile_pips(tile) - 16 * tiles_count(after.own & fits);
}

static int list_plays(struct position at, int best, struct play plays[]) {
    int count = 0;
    for (int end = 0; end < (at.ends[0] == at.ends[1] ? 1 : 2); end++)
        for (tile_set tiles = at.own & tiles_of_suit[at.ends[end]]; tiles;) {
            int tile = tiles_take(&tiles);
            struct play play = {passed(at), 2 * tile + (at.ends[end] > at.ends[!end]), 0};
            play.after.other ^= TILE(tile);
            play.after.pips -= tile_pips(tile);
            play.after.ends[end] = tile_pips(tile) - at.ends[end];
            play.promise = play.name == best ? INT16_MAX : promise_of(play.after, tile);
            int i = count++;
            for (; i && plays[i - 1].promise < play.promise; i--) plays[i] = plays[i - 1];
            plays[i] = play;
        }
    return count;
}

static uint64_t key_of(struct position at) {
    return (uint64_t)(at.own | at.other) << 6 | tile_of(at.ends[0], at.ends[1]) << 1 | at.is_second;
}

static struct entry *slot_of(const struct solver *solver, uint64_t key) {
    return &solver->table[key * 0x9E3779B97F4A7C15U >> (64 - solver->bits)];
}

static struct entry recall(const struct solver *solver, struct position at) {
    uint64_t key = key_of(at);
    struct entry entry = *slot_of(solver, key);
    return entry.key == key ? entry : (struct entry){key, -ALL_PIPS, ALL_PIPS, NO_PLAY};
}

static int search(struct solver *solver, struct position at, int goal);

static int search_plays(struct solver *solver, struct position at, int goal) {
    struct entry entry = recall(solver, at);
    if (entry.least >= goal) return entry.least;
    if (entry.most < goal) return entry.most;
    struct play plays[FITTING_MAX];
    int count = list_plays(at, entry.best, plays), value = -ALL_PIPS;
    /* A play that is already known to be good enough saves searching those before it. */
    for (int i = 1; i < count; i++) {
        int known = -recall(solver, plays[i].after).most;
        if (known >= goal) return known;
    }
    for (int i = 0; i < count && value < goal; i++) {
        int found = -search(solver, plays[i].after, 1 - goal);
        if (found > value) value = found;
        if (found >= goal) entry.best = plays[i].name;
    }
    if (value >= goal)
        entry.least = value;
    else
        entry.most = value;
    *slot_of(solver, entry.key) = entry;
    return value;
}

/* A result of `goal` or more is a lower bound on the value, and any other an upper bound. */
static int search(struct solver *solver, struct position at, int goal) {
    solver->visits++;
    if (!at.other) return -at.pips;
    if (at.pips < goal) return at.pips; /* nobody can score more than is left */
    if (-at.pips >= goal) return -at.pips;
    tile_set fits = fitting(at.ends);
    if (at.own & fits) return search_plays(solver, at, goal);
    return at.other & fits ? -search(solver, passed(at), 1 - goal) : blocked_value(at);
}

/* Finds the exact value by bisection. */
static int solve(struct solver *solver, struct position at) {
    int least = -at.pips, most = at.pips;
    while (least < most) {
        int goal = least + (most - least + 1) / 2, found = search(solver, at, goal);
        if (found >= goal)
            least = found;
        else
            most = found;
    }
    return least;
}

long solver_rank(const struct round *round, const struct actions *actions, double values[]) {
    int bits = TABLE_BITS_MIN + tiles_count(round->hands[0] | round->hands[1]) / 2;
    struct solver solver = {memory_workspace(sizeof(struct entry) << bits), bits, 0};
    for (int i = 0; i < actions->count; i++) {
        struct round next = *round;
        round_apply(&next, actions->list[i]);
        tile_set own = next.hands[next.turn], other = next.hands[round->turn];
        struct position at = {own, other, tiles_pips(own | other), {next.ends[0], next.ends[1]}, 0};
        values[i] = -solve(&solver, at);
    }
    return solver.visits;
}
