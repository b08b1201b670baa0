#include "store/contests.h"

#include "store/driver.h"

void append_contest(struct append *append, const struct contest_row *contest) {
    static const char sql[] =
        "INSERT INTO contests VALUES ($1, $2, $3, $4, 0, 0, 0) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, NUMBER(contest->number), TEXT(contest->id), TEXT(contest->setup),
           TEXT(contest->status));
}

void append_contest_change(struct append *append, const struct contest_row *contest) {
    static const char sql[] = "UPDATE contests SET status = $1, round = $2, due = due + $3, "
                              "version = version + 1 WHERE id = $4 AND version = $5";
    append_lock(append, RESULTS_LOCK);
    APPEND(append, 0, sql, TEXT(contest->status), NUMBER(contest->round), NUMBER(contest->due),
           TEXT(contest->id), NUMBER(contest->version));
}

void append_entry(struct append *append, int64_t contest, const struct entry_row *entry) {
    static const char sql[] =
        "INSERT INTO entries VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, NUMBER(contest), NUMBER(entry->nth), TEXT(entry->deed),
           NUMBER(entry->entry), NUMBER(entry->round), TEXT(entry->account), TEXT(entry->partner),
           TEXT(entry->level), NUMBER(entry->is_auto));
}

void append_meeting(struct append *append, const char *contest, const struct meeting *meeting) {
    static const char sql[] =
        "INSERT INTO meetings VALUES ($1, $2, $3, $4, $5, 0, NULL, 0, 0, 0, 0) "
        "ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, TEXT(contest), NUMBER(meeting->round), NUMBER(meeting->nth),
           NUMBER(meeting->entries[0]), NUMBER(meeting->entries[1]));
}

void append_begun(struct append *append, const char *contest, const struct meeting *meeting) {
    static const char sql[] = "UPDATE meetings SET begun = $1, game = $2 "
                              "WHERE contest = $3 AND round = $4 AND board = $5";
    APPEND(append, 0, sql, NUMBER(meeting->begun), TEXT(meeting->game), TEXT(contest),
           NUMBER(meeting->round), NUMBER(meeting->nth));
}

void append_tally(struct append *append, const struct fixture *fixture, struct tally tally) {
    static const char count[] =
        "UPDATE meetings SET wins = wins + $1, draws = draws + $2, losses = losses + $3, "
        "voids = voids + $4 WHERE contest = $5 AND round = $6 AND board = $7";
    static const char wake[] = "UPDATE contests SET due = due + 1 WHERE id = $1";
    APPEND(append, 0, count, NUMBER(tally.wins), NUMBER(tally.ties), NUMBER(tally.losses),
           NUMBER(tally.voids), TEXT(fixture->contest), NUMBER(fixture->round),
           NUMBER(fixture->meeting));
    APPEND(append, 0, wake, TEXT(fixture->contest));
}

void append_recount(struct append *append, const char *contest, const struct meeting *meeting,
                    struct tally tally) {
    static const char sql[] = "UPDATE meetings SET wins = $1, draws = $2, losses = $3, voids = $4 "
                              "WHERE contest = $5 AND round = $6 AND board = $7";
    APPEND(append, 0, sql, NUMBER(tally.wins), NUMBER(tally.ties), NUMBER(tally.losses),
           NUMBER(tally.voids), TEXT(contest), NUMBER(meeting->round), NUMBER(meeting->nth));
}

struct reading {
    contest_reader *contest;
    entry_reader *entry;
    meeting_reader *meeting;
    leg_reader *leg;
    void *context;
};

#define SELECT_CONTESTS "SELECT number, id, setup, status, contests.round, version, due FROM "

static void read_contest(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->contest(reading->context,
                     &(struct contest_row){column_number(columns[0]), columns[1], columns[2],
                                           columns[3], column_int(columns[4]),
                                           column_int(columns[5]), column_int(columns[6])});
}

static bool read_contests(struct query query, contest_reader *reader, void *context,
                          struct error *error) {
    query.read_row = read_contest;
    query.context = &(struct reading){.contest = reader, .context = context};
    return store_query(&query, error);
}

bool store_find_contest(const char *id, contest_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_CONTESTS "contests WHERE id = $1";
    return read_contests((struct query){sql, VALUES(TEXT(id))}, reader, context, error);
}

/* An account may have several rows in one contest, of which only the first counts. */
bool store_list_contests(const char *account, int64_t before, int limit, contest_reader *reader,
                         void *context, struct error *error) {
    static const char all[] =
        SELECT_CONTESTS "contests WHERE number < $1 ORDER BY number DESC LIMIT $2";
    static const char own[] = SELECT_CONTESTS
        "entries JOIN contests ON number = contest WHERE account = $1 AND contest < $2 "
        "AND NOT EXISTS (SELECT 1 FROM entries AS earlier WHERE earlier.account = $1 "
        "AND earlier.contest = number AND earlier.nth < entries.nth) "
        "ORDER BY contest DESC LIMIT $3";
    return read_contests(
        account ? (struct query){own, VALUES(TEXT(account), NUMBER(before), NUMBER(limit))}
                : (struct query){all, VALUES(NUMBER(before), NUMBER(limit))},
        reader, context, error);
}

bool store_list_entered(const char *account, int64_t before, contest_reader *reader, void *context,
                        struct error *error) {
    static const char sql[] = SELECT_CONTESTS
        "entries JOIN contests ON number = contest WHERE account = $1 AND contest < $2 "
        "AND deed = 'entered' AND status <> 'finished' ORDER BY contest DESC LIMIT 1";
    return read_contests((struct query){sql, VALUES(TEXT(account), NUMBER(before))}, reader,
                         context, error);
}

bool store_list_due_contests(int64_t before, int limit, contest_reader *reader, void *context,
                             struct error *error) {
    static const char sql[] =
        SELECT_CONTESTS "contests WHERE due > 0 AND number < $1 ORDER BY number DESC LIMIT $2";
    return read_contests((struct query){sql, VALUES(NUMBER(before), NUMBER(limit))}, reader,
                         context, error);
}

static void read_entry(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->entry(reading->context,
                   &(struct entry_row){column_int(columns[0]), column_int(columns[1]),
                                       column_int(columns[2]), columns[3], columns[4], columns[5],
                                       columns[6], column_int(columns[7]), columns[8], columns[9]});
}

bool store_read_entries(int64_t contest, entry_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT nth, entry, round, deed, account, partner, level, auto, id, " PLAYER_NAME
        " FROM entries "
        "LEFT JOIN players USING (account) WHERE contest = $1 ORDER BY nth";
    struct reading reading = {.entry = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(NUMBER(contest)), read_entry, &reading}, error);
}

#define SELECT_MEETINGS                                                                            \
    "SELECT round, board, first, second, begun, meetings.game, wins, draws, losses, voids"

static void read_meeting(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    struct meeting meeting = {.round = column_int(columns[0]),
                              .nth = column_int(columns[1]),
                              .entries = {column_int(columns[2]), column_int(columns[3])},
                              .begun = column_int(columns[4]),
                              .tally = {column_int(columns[6]), column_int(columns[7]),
                                        column_int(columns[8]), column_int(columns[9])}};
    COPY_STRING(meeting.game, columns[5]);
    if (reading->leg)
        reading->leg(reading->context, &meeting, column_int(columns[10]), columns[11]);
    else
        reading->meeting(reading->context, &meeting);
}

bool store_read_meetings(const char *contest, int first, int last, meeting_reader *reader,
                         void *context, struct error *error) {
    static const char sql[] = SELECT_MEETINGS
        " FROM meetings WHERE contest = $1 AND round BETWEEN $2 AND $3 ORDER BY round, board";
    struct reading reading = {.meeting = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(contest), NUMBER(first), NUMBER(last)),
                                       read_meeting, &reading},
                       error);
}

bool store_read_legs(const char *contest, leg_reader *reader, void *context, struct error *error) {
    static const char sql[] = SELECT_MEETINGS
        ", leg, ranks FROM meetings LEFT JOIN results USING (contest, round, board) "
        "WHERE contest = $1 ORDER BY round, board";
    struct reading reading = {.leg = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(TEXT(contest)), read_meeting, &reading}, error);
}
