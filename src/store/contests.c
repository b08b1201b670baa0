#include "store/contests.h"

#include "base/clock.h"
#include "store/driver.h"

void append_contest(struct append *append, const struct contest_row *contest) {
    static const char sql[] =
        "INSERT INTO contests VALUES ($1, $2, $3, $4, 0, 0, 0, $5, 0, NULL) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, NUMBER(contest->number), TEXT(contest->id), TEXT(contest->setup),
           TEXT(contest->status), NUMBER(contest->is_private));
}

void append_no_contest(struct append *append, const struct contest_row *contest) {
    static const char sql[] = "DELETE FROM contests WHERE number = $1 AND version = $2";
    append_lock(append, RESULTS_LOCK);
    APPEND(append, 0, sql, NUMBER(contest->number), NUMBER(contest->version));
    APPEND(append, 0, "DELETE FROM entries WHERE contest = $1", NUMBER(contest->number));
}

void append_contest_change(struct append *append, const struct contest_row *contest) {
    static const char sql[] =
        "UPDATE contests SET status = $1, round = $2, due = due + $3, corrections = $4, "
        "version = version + 1 WHERE id = $5 AND version = $6";
    append_lock(append, RESULTS_LOCK);
    APPEND(append, 0, sql, TEXT(contest->status), NUMBER(contest->round), NUMBER(contest->due),
           NUMBER(contest->corrections), TEXT(contest->id), NUMBER(contest->version));
}

void append_contest_setup(struct append *append, const char *contest, const char *setup) {
    APPEND(append, 0, "UPDATE contests SET setup = $1 WHERE id = $2", TEXT(setup), TEXT(contest));
}

void append_contest_stop(struct append *append, const char *contest) {
    static const char sql[] = "UPDATE contests SET last_result = "
                              "(SELECT COALESCE(max(nth), 0) FROM results) WHERE id = $1";
    APPEND(append, 0, sql, TEXT(contest));
}

void append_contest_due(struct append *append, const char *contest) {
    APPEND(append, 0, "UPDATE contests SET due = due + 1 WHERE id = $1", TEXT(contest));
}

void append_entry(struct append *append, int64_t contest, const struct entry_row *entry) {
    static const char sql[] = "INSERT INTO entries VALUES "
                              "($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, NUMBER(contest), NUMBER(entry->nth), TEXT(entry->deed),
           NUMBER(entry->entry), NUMBER(entry->round), TEXT(entry->account), TEXT(entry->partner),
           TEXT(entry->level), NUMBER(entry->is_auto), TEXT(entry->name));
}

void append_no_entry(struct append *append, int64_t contest, int entry) {
    static const char sql[] = "DELETE FROM entries WHERE contest = $1 AND entry = $2";
    APPEND(append, 0, sql, NUMBER(contest), NUMBER(entry));
}

#define MEETING(fixture)                                                                           \
    TEXT((fixture)->contest), NUMBER((fixture)->round), NUMBER((fixture)->meeting)

void append_meeting(struct append *append, const struct fixture *meeting, const char *sides) {
    static const char sql[] =
        "INSERT INTO meetings VALUES ($1, $2, $3, $4, 0, NULL) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, MEETING(meeting), TEXT(sides));
}

void append_begun(struct append *append, const struct fixture *fixture, const char *game) {
    static const char sql[] = "UPDATE meetings SET begun = $1, game = $2 "
                              "WHERE contest = $3 AND round = $4 AND board = $5";
    APPEND(append, 0, sql, NUMBER(fixture->leg + 1), TEXT(game), MEETING(fixture));
}

void append_ruling(struct append *append, const struct fixture *meeting,
                   const struct ruling_row *ruling) {
    static const char sql[] =
        "INSERT INTO rulings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
    APPEND(append, 0, sql, MEETING(meeting), NUMBER(ruling->nth), NUMBER(clock_now()),
           TEXT(ruling->places), TEXT(ruling->scores));
}

struct reading {
    contest_reader *contest;
    entry_reader *entry;
    meeting_reader *meeting;
    void *context;
};

#define SELECT_CONTESTS                                                                            \
    "SELECT number, id, setup, status, contests.round, version, due, corrections, private, "       \
    "last_result FROM "

static void read_contest(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->contest(reading->context,
                     &(struct contest_row){
                         column_number(columns[0]), columns[1], columns[2], columns[3],
                         column_int(columns[4]), column_int(columns[5]), column_int(columns[6]),
                         column_int(columns[7]), column_int(columns[8]), columns[9] != NULL});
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
bool store_list_contests(struct contest_listing listing, contest_reader *reader, void *context,
                         struct error *error) {
    static const char public[] =
        SELECT_CONTESTS "contests WHERE private = 0 AND number < $1 ORDER BY number DESC LIMIT $2";
    static const char all[] =
        SELECT_CONTESTS "contests WHERE number < $1 ORDER BY number DESC LIMIT $2";
    static const char own[] = SELECT_CONTESTS
        "entries JOIN contests ON number = contest WHERE account = $1 AND contest < $2 "
        "AND NOT EXISTS (SELECT 1 FROM entries AS earlier WHERE earlier.account = $1 "
        "AND earlier.contest = number AND earlier.nth < entries.nth) "
        "ORDER BY contest DESC LIMIT $3";
    struct value before = NUMBER(listing.before), limit = NUMBER(listing.limit);
    return read_contests(
        listing.account ? (struct query){own, VALUES(TEXT(listing.account), before, limit)}
                        : (struct query){listing.has_private ? all : public, VALUES(before, limit)},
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
                                       columns[6], columns[7], column_int(columns[8]), columns[9],
                                       columns[10]});
}

bool store_read_entries(int64_t contest, entry_reader *reader, void *context, struct error *error) {
    static const char sql[] =
        "SELECT nth, entry, round, deed, account, partner, level, name, auto, id, " PLAYER_NAME
        " FROM entries LEFT JOIN players USING (account) WHERE contest = $1 ORDER BY nth";
    struct reading reading = {.entry = reader, .context = context};
    return store_query(&(struct query){sql, VALUES(NUMBER(contest)), read_entry, &reading}, error);
}

static void read_meeting(void *context, const char *const columns[]) {
    const struct reading *reading = context;
    reading->meeting(reading->context,
                     &(struct meeting_row){column_int(columns[0]),
                                           column_int(columns[1]),
                                           columns[2],
                                           columns[3],
                                           {column_int(columns[4]), columns[5], columns[6]},
                                           {.fixture.leg = column_int(columns[7]),
                                            .ranks = columns[8],
                                            .places = columns[9],
                                            .scores = columns[10]}});
}

#define OF_MEETING(table)                                                                          \
    table ".contest = $1 AND " table ".round = $2 AND " table ".board = meetings.board "

bool store_read_meetings(const char *contest, int round, meeting_reader *reader, void *context,
                         struct error *error) {
    /* clang-format off */
    static const char sql[] =
        "SELECT meetings.board, begun, sides, meetings.game, rulings.nth, rulings.places, "
        "rulings.scores, leg, ranks, results.places, results.scores FROM meetings "
        "LEFT JOIN rulings ON " OF_MEETING("rulings")
        "AND rulings.nth = (SELECT max(nth) FROM rulings AS every WHERE " OF_MEETING("every") ") "
        "LEFT JOIN results ON " OF_MEETING("results")
        "AND results.nth <= COALESCE((SELECT last_result FROM contests WHERE id = $1), results.nth) "
        "WHERE meetings.contest = $1 AND meetings.round = $2 ORDER BY meetings.board";
    /* clang-format on */
    struct reading reading = {.meeting = reader, .context = context};
    return store_query(
        &(struct query){sql, VALUES(TEXT(contest), NUMBER(round)), read_meeting, &reading}, error);
}
