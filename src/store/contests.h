/* Contests, their entries, their meetings and the rulings on those. The rows are those of schema/,
 * and are written and read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_CONTESTS_H
#define TAPETE_STORE_CONTESTS_H

#include "store/results.h"

struct contest_row {
    int64_t number;
    const char *id, *setup, *status;
    int round, version, due, corrections;
    bool is_private, is_stopped;
};

struct entry_row {
    int nth, entry, round;
    const char *deed, *account, *partner, *level, *name;
    bool is_auto;
    const char *player_id, *player_name; /* not in this row: those of its account, or NULL */
};

struct ruling_row {
    int nth; /* 0 if there is none */
    const char *places, *scores;
};

/* A meeting as it is read: with its last ruling, and with the result of one of its games. */
struct meeting_row {
    int nth, begun;
    const char *sides, *game;
    struct ruling_row ruling;
    struct result_row
        result; /* with only its leg, and what places its sides; `ranks` may be NULL */
};

void append_contest(struct append *append, const struct contest_row *contest);
void append_no_contest(struct append *append, const struct contest_row *contest); /* at a version */

/* Every other change to a contest includes this, and is overtaken unless the contest is still at
 * that version. `due` is added to the row's own, which results may have raised meanwhile. */
void append_contest_change(struct append *append, const struct contest_row *contest);
void append_contest_setup(struct append *append, const char *contest, const char *setup);
void append_contest_stop(struct append *append, const char *contest);
void append_contest_due(struct append *append, const char *contest); /* with each of its results */

void append_entry(struct append *append, int64_t contest, const struct entry_row *entry);
void append_no_entry(struct append *append, int64_t contest, int entry);

/* A meeting is named by a fixture, whose leg is that of the game that has begun. */
void append_meeting(struct append *append, const struct fixture *meeting, const char *sides);
void append_begun(struct append *append, const struct fixture *fixture, const char *game);
void append_ruling(struct append *append, const struct fixture *meeting,
                   const struct ruling_row *ruling);

/* The lists run from the newest to the oldest, and start before that number. An account's are those
 * that it has organised or entered. With none, `has_private` says whether all are listed. */
typedef void contest_reader(void *context, const struct contest_row *row);
struct contest_listing {
    const char *account;
    bool has_private;
    int64_t before;
    int limit;
};
bool store_find_contest(const char *id, contest_reader *reader, void *context, struct error *error);
bool store_list_contests(struct contest_listing listing, contest_reader *reader, void *context,
                         struct error *error);
bool store_list_due_contests(int64_t before, int limit, contest_reader *reader, void *context,
                             struct error *error);

/* The next unfinished one that the account has entered, though it may have withdrawn. */
bool store_list_entered(const char *account, int64_t before, contest_reader *reader, void *context,
                        struct error *error);

typedef void entry_reader(void *context, const struct entry_row *row);
bool store_read_entries(int64_t contest, entry_reader *reader, void *context, struct error *error);

/* Each meeting of a round, once for each of its results that counts, all as of one moment. */
typedef void meeting_reader(void *context, const struct meeting_row *row);
bool store_read_meetings(const char *contest, int round, meeting_reader *reader, void *context,
                         struct error *error);

#endif
