/* Rows that are stored together: all of them, or none. They may be of any kinds and any games.
 *
 * Unique keys settle races. If any row finds its key taken, or the head that it would update gone,
 * the whole append is overtaken. That does not prove the key taken, since the rival may be an
 * append that was itself overtaken. Start from zeros; each function copies what it is given. */
#ifndef TAPETE_APPEND_H
#define TAPETE_APPEND_H

#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

enum { ID_SIZE = 23, TOPIC_SIZE = 80, CREATOR = -1, NO_STATE = -1 };

enum outcome {
    OUTCOME_PENDING,
    OUTCOME_STORED,    /* and synced */
    OUTCOME_OVERTAKEN, /* nothing was stored; plan it afresh from what the store has */
    OUTCOME_FAILED,    /* the error says whether it might have been stored even so */
};

struct append {
    struct row *rows, *last_row;
    struct text topics; /* each followed by a space */
    size_t bytes;       /* of memory, that the rows take */
    int states;

    enum outcome outcome;
    void (*done)(struct append *append); /* on the writer's thread, so it must be quick */
    struct error *error;
    struct append *next; /* in its batch */
};

struct holder {
    int nth;  /* 0 for the creator, then in order of joining */
    int seat; /* or CREATOR */
    const char *token_hash, *name;
};

struct head {
    const char *ruleset, *status;
    bool is_private;
    int seq;
    int64_t updated_at, due_at; /* due at 0 is never */
};

/* A game is named by its number. The action is NULL at seq 0. */
void append_game(struct append *append, int64_t game, const char *id, const char *setup);
void append_holder(struct append *append, int64_t game, const struct holder *holder);
void append_state(struct append *append, int64_t game, int seq, const char *action,
                  const char *snapshot);
void append_new_head(struct append *append, int64_t game, const struct head *head);
void append_head(struct append *append, int64_t game, const struct head *head, bool has_new_status);
void append_not_due(struct append *append, int64_t game, int seq); /* if it is still at that seq */

/* Has every node's listener told of this topic after the commit. A topic is a word of letters,
 * digits and -_.~: that names what has changed. A game's topic is its id. */
void append_topic(struct append *append, const char *topic);

void append_free(struct append *append);

#endif
