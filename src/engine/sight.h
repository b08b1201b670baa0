/* What one reader may see of a snapshot while hands are hidden.
 *
 * A game with secrets lists what may be seen, and by whom. A member that is not on the list is
 * written as null, so a new one is secret until somebody adds it. */
#ifndef TAPETE_SIGHT_H
#define TAPETE_SIGHT_H

#include "base/json_writer.h"
#include "engine/rules.h"

enum audience {
    TO_EVERYBODY,
    TO_ACTOR,  /* the seat whose action led to this state */
    TO_TURN,   /* the seat on turn; to others it is an empty array */
    TO_OWNERS, /* an array with an item for each seat, which only that seat sees */
};

/* A list ends with a NULL object. The first permit that names a member decides. */
struct permit {
    const char *object; /* the member that holds it, directly or in an array; or "snapshot" */
    const char *const *members;
    enum audience audience;
    const char *type;  /* only in an object of this type, unless NULL */
    const char *phase; /* only in a state of this phase, unless NULL */
};

/* Those that a family of games shares come first. */
struct permits {
    const struct permit *shared, *own;
};

struct secrets {
    bool (*are_kept)(const void *state); /* under its options */
    struct permits permits;
    const char *(*phase)(const void *state);
    void (*conceal)(void *state); /* overwrites what the seat on turn may not see, for a CPU */
};

/* Who is looking, and what of the snapshot the permits depend on. A seat may be NOBODY. */
struct viewpoint {
    seat_set viewer;
    int actor, turn;
    const char *phase;
};

struct sight {
    struct json_filter filter; /* for the writer */
    struct permits permits;
    struct viewpoint viewpoint;
};

/* `root` is the object of a snapshot that is to be written: "snapshot", or one inside it. */
struct sight sight_of(struct permits permits, struct viewpoint viewpoint, const char *root);

#endif
