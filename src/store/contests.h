/* Contests, their entries and their meetings. The rows are those of schema/, and are written and
 * read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_CONTESTS_H
#define TAPETE_STORE_CONTESTS_H

#include "store/results.h"

struct contest_row {
    int64_t number;
    const char *id, *setup, *status;
    int round, version, due;
};

struct entry_row {
    int nth, entry, round;
    const char *deed, *account, *partner, *level;
    bool is_auto;
    const char *player_id, *player_name; /* not in this row: those of its account, or NULL */
};

struct tally {
    int wins, ties, losses;
    int voids; /* games that both sides lost */
};

enum { BYE = 0 };

struct meeting {
    int round, nth; /* in its round, from 0: the column `board` */
    int entries[2]; /* the second may be BYE */
    int begun;
    char game[ID_SIZE];
    struct tally tally; /* of the first entry */
};

void append_contest(struct append *append, const struct contest_row *contest);

/* Every other change to a contest includes this, and is overtaken unless the contest is still at
 * that version. `due` is added to the row's own, which results may have raised meanwhile. */
void append_contest_change(struct append *append, const struct contest_row *contest);
void append_entry(struct append *append, int64_t contest, const struct entry_row *entry);
void append_meeting(struct append *append, const char *contest, const struct meeting *meeting);
void append_begun(struct append *append, const char *contest, const struct meeting *meeting);

/* Goes with a result: adds to its meeting's tally, and makes the contest due. */
void append_tally(struct append *append, const struct fixture *fixture, struct tally tally);

void append_recount(struct append *append, const char *contest, const struct meeting *meeting,
                    struct tally tally); /* in place of its own */

/* The lists run from the newest to the oldest, and start before that number. An account's are those
 * that it has organised or entered; NULL lists all. */
typedef void contest_reader(void *context, const struct contest_row *row);
bool store_find_contest(const char *id, contest_reader *reader, void *context, struct error *error);
bool store_list_contests(const char *account, int64_t before, int limit, contest_reader *reader,
                         void *context, struct error *error);
bool store_list_due_contests(int64_t before, int limit, contest_reader *reader, void *context,
                             struct error *error);

/* The next unfinished one that the account has entered, though it may have withdrawn. */
bool store_list_entered(const char *account, int64_t before, contest_reader *reader, void *context,
                        struct error *error);

typedef void entry_reader(void *context, const struct entry_row *row);
bool store_read_entries(int64_t contest, entry_reader *reader, void *context, struct error *error);

/* Those of the rounds from `first` to `last`, in order. */
typedef void meeting_reader(void *context, const struct meeting *meeting);
bool store_read_meetings(const char *contest, int first, int last, meeting_reader *reader,
                         void *context, struct error *error);

/* Each meeting with each of its results in turn, all as of one moment. `ranks` is NULL for a
 * meeting that has none. */
typedef void leg_reader(void *context, const struct meeting *meeting, int leg, const char *ranks);
bool store_read_legs(const char *contest, leg_reader *reader, void *context, struct error *error);

#endif
