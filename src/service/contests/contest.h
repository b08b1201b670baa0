/* A contest as the service sees it: its terms, its entries and its status. It is read from the
 * store whenever it is needed, and owned by one thread. Start from zeros, and free it even after a
 * failure. */
#ifndef TAPETE_CONTEST_H
#define TAPETE_CONTEST_H

#include "service/contests/entry.h"
#include "service/contests/format.h"
#include "service/game/change.h"

enum { AT_ONCE_MAX = 16 };

struct contest {
    int64_t number;
    char id[ID_SIZE];
    json_t *stored, *setup; /* the second is the part of the first that clients are shown */
    char invite[ID_SIZE], organiser[HASH_SIZE];
    int share;

    const struct format *format;
    struct order order;
    int sides, side_size; /* the second is 1, or PAIR */
    int rounds;           /* 0 unless the organiser chooses them */
    int games, at_once, turn_seconds, timeouts;
    bool is_at_tables, is_manual, takes_late_entries, is_open_to_anyone, is_private, is_rated;

    enum status status;
    bool is_stopped;
    int round, version, due, corrections;

    int deeds;             /* the `nth` of the next */
    struct entry *entries; /* in order of number, withdrawn ones too */
    int entry_count;
};

/* terms.c */

/* Gives a contest that has only its `share` the terms that a client asks for. */
bool contest_read_request(struct contest *contest, json_t *body, struct error *error);

/* Takes the members of `body` in place of its own. */
bool contest_read_changes(struct contest *contest, json_t *body, struct error *error);
bool contest_read_row(struct contest *contest, const struct contest_row *row, struct error *error);

/* What each of its games for so many sides starts as, which needs no freeing. */
bool contest_table(const struct contest *contest, int sides, struct game *table,
                   struct error *error);

/* contest.c */

/* The first reads only the contest's own row, and the second adds to that. */
bool contest_find(struct contest *contest, const char *id, struct error *error);
bool contest_read_entries(struct contest *contest, struct error *error);
void contest_free(struct contest *contest);

/* Fails, naming the contest, if a fault was found in its rows. */
bool contest_check_loading(const struct contest *contest, const struct error *fault,
                           struct error *error);

void contest_add_deed(struct change *change, struct contest *contest, struct entry_row deed);

/* Call it in every plan but a new contest's, once the contest is as it will be. It makes the change
 * depend on the version that was read, and adds `due` to the contest's count of work that is due.
 */
void contest_seal(struct change *change, const struct contest *contest, int due);

/* Each is NULL if there is none. An account's is one that it has given up only if it has no other.
 */
const struct entry *contest_entry(const struct contest *contest, int number);
const struct entry *contest_entry_of(const struct contest *contest, const char *account);

int contest_next_entry(const struct contest *contest);     /* the number that a new one gets */
int contest_count_entrants(const struct contest *contest); /* that take part */
int contest_count_rounds(const struct contest *contest);
bool contest_takes_entries(const struct contest *contest);

/* access.c */

bool contest_is_organiser(const struct contest *contest, const struct token *token);

/* `deed` ends the sentence "Only the contest's organiser may". */
bool contest_require_organiser(const struct contest *contest, const struct token *token,
                               const char *deed, struct error *error);

/* To an outsider, a private contest does not exist. Needs its entries. The invite may be NULL. */
bool contest_require_visible(const struct contest *contest, const struct token *token,
                             const char *invite, struct error *error);
bool contest_missing(const char *id, struct error *error); /* always false */

/* Makes the token a guest of that contest, if it is private and they may see it. False only if the
 * store cannot tell. */
bool contest_admit_guest(const char *id, const char *invite, struct token *token,
                         struct error *error);

#endif
