/* The keys by which states are found. An index on all of them would cost a commit one page for each
 * game in it. So a state's key goes first into `new_keys`, among the few hundred of its run, and
 * the runs are moved into `state_keys` together. */
#include "store/sqlite/sqlite.h"

/* Longer runs cost each commit more pages, and shorter ones are moved more often. The view
 * `keyed_states` names each run. */
enum { RUNS = 4, KEYS_A_RUN = 512 };

static bool move_keys(struct sqlite *sqlite, struct error *error) {
    sqlite->room_for_keys = RUNS * KEYS_A_RUN;
    return sqlite_script(
        sqlite, "REPLACE INTO state_keys SELECT game, seq, nth FROM new_keys; DELETE FROM new_keys",
        error);
}

bool sqlite_add_keys(struct sqlite *sqlite, int count, struct error *error) {
    static const char sql[] =
        "REPLACE INTO new_keys SELECT nth / $1 % $2, game, seq, nth FROM states "
        "WHERE nth > (SELECT max(nth) FROM states) - $3";
    if (!count) return true;
    sqlite->room_for_keys -= count;
    return sqlite_query(
               sqlite,
               &(struct query){sql, VALUES(NUMBER(KEYS_A_RUN), NUMBER(RUNS), NUMBER(count))},
               error) &&
           (sqlite->room_for_keys > 0 || move_keys(sqlite, error));
}

#define IN_ANY_RUN "WHERE run IN (0, 1, 2, 3) AND game = $1"

void sqlite_drop_states(struct append *append, int64_t game) {
    static const char states[] =
        "DELETE FROM states WHERE game = $1 AND nth IN (SELECT nth FROM state_keys WHERE game = $1 "
        "UNION ALL SELECT nth FROM new_keys " IN_ANY_RUN ")";
    APPEND_OPTIONAL(append, game, states, NUMBER(game));
    APPEND_OPTIONAL(append, game, "DELETE FROM state_keys WHERE game = $1", NUMBER(game));
    APPEND_OPTIONAL(append, game, "DELETE FROM new_keys " IN_ANY_RUN, NUMBER(game));
}

bool sqlite_remake_keys(struct sqlite *sqlite, struct error *error) {
    return sqlite_script(sqlite,
                         "BEGIN IMMEDIATE; DELETE FROM new_keys; DELETE FROM state_keys; "
                         "INSERT INTO state_keys SELECT game, seq, max(nth) FROM states "
                         "GROUP BY game, seq; COMMIT",
                         error);
}
