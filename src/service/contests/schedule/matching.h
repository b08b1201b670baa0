/* Matching all the vertices of a graph along its edges, whenever that can be done. */
#ifndef TAPETE_MATCHING_H
#define TAPETE_MATCHING_H

#include <stdbool.h>

enum { VERTICES_MAX = 256 };

struct graph {
    int size;
    bool edges[VERTICES_MAX][VERTICES_MAX]; /* both ways */
};

struct matching {
    const struct graph *graph;
    int mates[VERTICES_MAX];
    bool is_settled[VERTICES_MAX];
};

/* Finds some way, which is always the same for the same graph. False if there is none. */
bool matching_find(struct matching *matching, const struct graph *graph);

/* Makes these two mates for good, unless that would leave no way to match the others. */
bool matching_settle(struct matching *matching, int one, int other);

#endif
