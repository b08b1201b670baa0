/* The keys by which states are found. An index on all of them would cost a commit one page for each
 * game in it. So a state's key goes first into `new_keys`, which is only a few pages long, and
 * those are moved into `state_keys` in bulk. */
#include "store/sqlite/sqlite.h"

/* With more, each commit writes more pages of `new_keys`. With fewer, they are moved too often. */
enum { NEW_KEYS_MAX = 1024 };

bool sqlite_move_keys(struct sqlite *sqlite, struct error *error) {
    sqlite->room_for_keys = NEW_KEYS_MAX;
    return sqlite_script(
        sqlite, "REPLACE INTO state_keys SELECT * FROM new_keys; DELETE FROM new_keys", error);
}

bool sqlite_add_keys(struct sqlite *sqlite, int count, struct error *error) {
    static const char sql[] = "REPLACE INTO new_keys SELECT game, seq, nth FROM states "
                              "WHERE nth > (SELECT max(nth) FROM states) - $1";
    if (!count) return true;
    sqlite->room_for_keys -= count;
    return sqlite_query(sqlite, &(struct query){sql, VALUES(NUMBER(count))}, error) &&
           (sqlite->room_for_keys > 0 || sqlite_move_keys(sqlite, error));
}

bool sqlite_remake_keys(struct sqlite *sqlite, struct error *error) {
    return sqlite_script(sqlite,
                         "BEGIN IMMEDIATE; DELETE FROM new_keys; DELETE FROM state_keys; "
                         "INSERT INTO state_keys SELECT game, seq, max(nth) FROM states "
                         "GROUP BY game, seq; COMMIT",
                         error);
}
