/* The records of many finished games, a line each, oldest first. They come in parts, and between
 * two parts nothing is held but a game's number. */
#ifndef TAPETE_BULK_H
#define TAPETE_BULK_H

#include "service/tables/list.h"

struct bulk {
    struct search search;       /* of whose games only the finished ones are taken */
    const struct token *reader; /* NULL for a command, which may read every game */
    int64_t after;
    void (*left_out)(const char *id, const struct error *why); /* told of each damaged game */
};

/* Moves `after` to the game with this id, which the reader must be able to read. */
bool bulk_resume(struct bulk *bulk, const char *id, struct error *error);

/* Adds the next part to `out`, which must be empty, and stays so only after the last. Slow. */
bool bulk_read(struct bulk *bulk, struct text *out, struct error *error);

#endif
