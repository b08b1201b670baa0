/* Edmonds's method. A vertex that has no mate gets one by a path to another such vertex, along
 * which the edges are in turn outside and inside the matching: swapping them pairs both ends. The
 * search grows a tree of such paths, and treats any odd cycle that it closes, a blossom, as one
 * vertex. */
#include "service/contests/schedule/matching.h"

enum { NONE = -1 };

struct tree {
    struct matching *matching;
    int reached_from[VERTICES_MAX]; /* by an edge outside the matching */
    int bases[VERTICES_MAX];        /* of each vertex's blossom; itself if it is in none */
    bool is_outer[VERTICES_MAX];    /* an even path leads to it, so the search goes on from it */
    int queue[VERTICES_MAX], queued;
    int singles[VERTICES_MAX], single_count; /* those with no mate, the root aside */
};

static bool may_pair(const struct matching *matching, int one, int other) {
    return matching->graph->edges[one][other] && !matching->is_settled[other];
}

static void make_outer(struct tree *tree, int vertex) {
    if (!tree->is_outer[vertex]) tree->queue[tree->queued++] = vertex;
    tree->is_outer[vertex] = true;
}

/* The base of the next blossom towards the root. */
static int base_above(const struct tree *tree, int base) {
    int mate = tree->matching->mates[base];
    return mate == NONE ? NONE : tree->bases[tree->reached_from[mate]];
}

static int where_paths_meet(const struct tree *tree, int one, int other) {
    bool is_above_one[VERTICES_MAX] = {0};
    for (one = tree->bases[one]; one != NONE; one = base_above(tree, one)) is_above_one[one] = true;
    for (other = tree->bases[other]; !is_above_one[other];) other = base_above(tree, other);
    return other;
}

/* Walks up one side of a new blossom, noting the way round by the other side. */
static void mark_side(struct tree *tree, int vertex, int from, int base, bool is_inside[]) {
    while (tree->bases[vertex] != base) {
        int mate = tree->matching->mates[vertex];
        is_inside[tree->bases[vertex]] = is_inside[tree->bases[mate]] = true;
        tree->reached_from[vertex] = from;
        from = mate;
        vertex = tree->reached_from[mate];
    }
}

static void close_blossom(struct tree *tree, int one, int other) {
    bool is_inside[VERTICES_MAX] = {0};
    int base = where_paths_meet(tree, one, other);
    mark_side(tree, one, other, base, is_inside);
    mark_side(tree, other, one, base, is_inside);
    for (int vertex = 0; vertex < tree->matching->graph->size; vertex++) {
        if (!is_inside[tree->bases[vertex]]) continue;
        tree->bases[vertex] = base;
        make_outer(tree, vertex);
    }
}

static void swap_path(const struct tree *tree, int end) {
    int *mates = tree->matching->mates;
    while (end != NONE) {
        int previous = tree->reached_from[end], next_end = mates[previous];
        mates[end] = previous;
        mates[previous] = end;
        end = next_end;
    }
}

/* A neighbour with no mate ends the search, so it is worth looking for one first. */
static bool ends_path(struct tree *tree, int vertex) {
    for (int i = 0; i < tree->single_count; i++) {
        int next = tree->singles[i];
        if (!may_pair(tree->matching, vertex, next)) continue;
        tree->reached_from[next] = vertex;
        swap_path(tree, next);
        return true;
    }
    return false;
}

/* Returns whether the root now has a mate. */
static bool branch_out(struct tree *tree, int vertex) {
    const struct matching *matching = tree->matching;
    for (int next = 0; next < matching->graph->size; next++) {
        if (!may_pair(matching, vertex, next) || tree->bases[vertex] == tree->bases[next]) continue;
        if (tree->is_outer[next]) {
            close_blossom(tree, vertex, next);
        } else if (tree->reached_from[next] == NONE) {
            tree->reached_from[next] = vertex;
            make_outer(tree, matching->mates[next]);
            if (ends_path(tree, matching->mates[next])) return true;
        }
    }
    return false;
}

static bool find_mate(struct matching *matching, int root) {
    struct tree tree = {.matching = matching};
    for (int vertex = 0; vertex < matching->graph->size; vertex++) {
        tree.reached_from[vertex] = NONE;
        tree.bases[vertex] = vertex;
        if (matching->mates[vertex] == NONE && vertex != root)
            tree.singles[tree.single_count++] = vertex;
    }
    make_outer(&tree, root);
    for (int i = 0; i < tree.queued; i++)
        if (ends_path(&tree, tree.queue[i]) || branch_out(&tree, tree.queue[i])) return true;
    return false;
}

/* Most find a mate at first sight, with no tree. */
static void pair_greedily(struct matching *matching) {
    int *mates = matching->mates, size = matching->graph->size;
    for (int one = 0; one < size; one++)
        for (int other = one + 1; other < size && mates[one] == NONE; other++)
            if (mates[other] == NONE && may_pair(matching, one, other)) {
                mates[one] = other;
                mates[other] = one;
            }
}

bool matching_find(struct matching *matching, const struct graph *graph) {
    *matching = (struct matching){.graph = graph};
    for (int vertex = 0; vertex < graph->size; vertex++) matching->mates[vertex] = NONE;
    pair_greedily(matching);
    for (int vertex = 0; vertex < graph->size; vertex++)
        if (matching->mates[vertex] == NONE && !find_mate(matching, vertex)) return false;
    return true;
}

bool matching_settle(struct matching *matching, int one, int other) {
    if (matching->is_settled[one] || !may_pair(matching, one, other)) return false;
    struct matching trial = *matching;
    int old_mate = trial.mates[one], other_old_mate = trial.mates[other];
    trial.mates[old_mate] = trial.mates[other_old_mate] = NONE;
    trial.mates[one] = other;
    trial.mates[other] = one;
    trial.is_settled[one] = trial.is_settled[other] = true;
    if (old_mate != other && !find_mate(&trial, old_mate)) return false;
    *matching = trial;
    return true;
}
