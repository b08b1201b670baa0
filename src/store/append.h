/* Rows that are stored together: all of them, or none. They may be of any kinds and any games.
 *
 * Versions and unique keys settle races. If a game's head has moved on or gone, or any row finds
 * its key taken, the whole append is overtaken. That does not prove the key taken, since the rival
 * may be an append that was itself overtaken. Start from zeros; each function copies what it is
 * given. */
#ifndef TAPETE_APPEND_H
#define TAPETE_APPEND_H

#include "base/error.h"
#include "store/topic.h"

#include <stdint.h>

enum { CREATOR = -1, NO_STATE = -1, NO_CHALLENGER = -1 };

enum outcome {
    OUTCOME_PENDING,
    OUTCOME_STORED,    /* and synced */
    OUTCOME_OVERTAKEN, /* nothing was stored; plan it afresh from what the store has */
    OUTCOME_FAILED,    /* the error says whether it might have been stored even so */
};

struct append {
    struct row *rows, *last_row;
    struct topic *topics;
    struct text locks; /* numbers, each after a comma */
    size_t bytes;      /* of memory, that the rows take */
    int topic_count, states;

    /* Also clears what has been deleted out of the database's files, where the driver can. It is
     * overtaken while a reader, such as a backup, is in the way. It must have no rows. */
    bool scrubs;

    enum outcome outcome;
    void (*done)(struct append *append); /* on the writer's thread, so it must be quick */
    struct error *error;
    struct append *next; /* in its batch */
};

/* The rows of schema/, where each column is explained. */

struct holder {
    int nth;
    int seat; /* or CREATOR */
    const char *deed, *account, *level;
    const char *name, *named_by; /* its row of namings, or NULL */
    bool is_auto;
    const char *player_id; /* not in this row: that of its account, or NULL */
};

struct head {
    const char *ruleset, *status;
    bool is_private, is_open;
    int seq, version;
    int64_t updated_at, due_at;             /* due at 0 is never */
    const char *awaits, *pairing, *contest; /* or NULL */
};

struct party {
    const char *account, *status, *ruleset;
    bool is_seated;
    int challenger; /* or NO_CHALLENGER */
};

/* A game is named by its number. The action is NULL at seq 0. A state has no key that could settle
 * a race, so it must go with its game's head. */
void append_game(struct append *append, int64_t game, const char *id, const char *setup,
                 const char *rematch_of);
void append_holder(struct append *append, int64_t game, const struct holder *holder);
void append_state(struct append *append, int64_t game, int seq, const char *action,
                  const char *snapshot);

/* What is derived. `append_head` sets what any move changes, and `append_listing` the rest. It
 * is overtaken unless the stored head has the version before, and is cheapest to lose as the first
 * row. */
void append_new_head(struct append *append, int64_t game, const struct head *head);
void append_head(struct append *append, int64_t game, const struct head *head);
void append_listing(struct append *append, int64_t game, const struct head *head);
void append_not_due(struct append *append, int64_t game, int seq); /* if it is still at that seq */
void append_no_parties(struct append *append, int64_t game);
void append_party(struct append *append, int64_t game, const struct party *party);

/* Drops a game whole, if its head is still at that version. No state leaves in any other way. */
void append_drop(struct append *append, int64_t game, int version);
void append_no_metadata(struct append *append, int64_t game); /* these two are parts of that */
void append_no_ending(struct append *append, int64_t game);

/* For `rebuild`. The first makes way for a new head with that pairing, which may be NULL. The
 * second drops the derived rows of games that are gone, and the names' keys, has every rating
 * counted again, and has every contest in play followed up. */
void append_no_head(struct append *append, int64_t game, const char *pairing);
void append_reset(struct append *append);

/* For an append that takes or gives up a unique key other than its game's own, such as a name.
 * Nodes then take turns at it, so that two batches cannot each wait for a key of the other's. */
void append_lock(struct append *append, const char *key);

/* Has every node's listener told of this topic after the commit, in the order given. */
void append_topic(struct append *append, struct topic topic);

void append_merge(struct append *append, struct append *other); /* which is left empty */
void append_free(struct append *append);

#endif
