#include "store/challenges.h"

#include "store/driver.h"

void append_block(struct append *append, const char *account, const char *blocked) {
    static const char sql[] = "INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING";
    APPEND_OPTIONAL(append, 0, sql, TEXT(account), TEXT(blocked));
}

void append_no_block(struct append *append, const char *account, const char *blocked) {
    static const char sql[] =
        "DELETE FROM blocks WHERE account = $1 AND blocked = COALESCE($2, blocked)";
    APPEND_OPTIONAL(append, 0, sql, TEXT(account), TEXT(blocked));
}

bool store_has_blocked(const char *account, const char *blocked, bool *has, struct error *error) {
    static const char sql[] = "SELECT 1 FROM blocks WHERE account = $1 AND blocked = $2";
    *has = false;
    return store_query(
        &(struct query){sql, VALUES(TEXT(account), TEXT(blocked)), column_note_row, has}, error);
}

static const char nth_challenge[] =
    "SELECT 1 FROM parties WHERE account = $1 AND status = 'waiting' "
    "AND challenger = $2 LIMIT 1 OFFSET $3";

bool store_has_challenges(const char *account, int share, int count, bool *has,
                          struct error *error) {
    *has = false;
    return store_query(&(struct query){nth_challenge,
                                       VALUES(TEXT(account), NUMBER(share), NUMBER(count - 1)),
                                       column_note_row, has},
                       error);
}

void append_unless_challenges(struct append *append, const char *account, int share, int count) {
    append_lock(append, account);
    APPEND_VETO(append, 0, nth_challenge, TEXT(account), NUMBER(share), NUMBER(count - 1));
}

void append_decline(struct append *append, const struct decline_row *decline, int kept) {
    static const char trim[] =
        "DELETE FROM declines WHERE account = $1 AND game NOT IN (SELECT game FROM declines "
        "WHERE account = $1 ORDER BY at DESC LIMIT $2)";
    static const char sql[] =
        "INSERT INTO declines VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    append_lock(append, decline->account);
    APPEND_OPTIONAL(append, 0, trim, TEXT(decline->account), NUMBER(kept - 1));
    APPEND(append, 0, sql, TEXT(decline->account), NUMBER(decline->at), TEXT(decline->game),
           TEXT(decline->ruleset), TEXT(decline->guest));
}

void append_no_declines(struct append *append, const char *account) {
    APPEND_OPTIONAL(append, 0, "DELETE FROM declines WHERE account = $1", TEXT(account));
}

struct reading {
    decline_reader *reader;
    void *context;
};

#define SELECT_DECLINES "SELECT account, game, ruleset, guest, at FROM declines "

static void read_decline(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->reader(reading->context, &(struct decline_row){columns[0], columns[1], columns[2],
                                                            columns[3], column_number(columns[4])});
}

bool store_find_decline(const char *game, decline_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_DECLINES "WHERE game = $1";
    struct reading reading = {reader, context};
    return store_query(&(struct query){sql, VALUES(TEXT(game)), read_decline, &reading}, error);
}

bool store_list_declines(const char *account, int64_t since, decline_reader *reader, void *context,
                         struct error *error) {
    static const char sql[] = SELECT_DECLINES "WHERE account = $1 AND at > $2 ORDER BY at DESC";
    struct reading reading = {reader, context};
    return store_query(
        &(struct query){sql, VALUES(TEXT(account), NUMBER(since)), read_decline, &reading}, error);
}
