/* A contest's entries, as its deeds leave them. */
#ifndef TAPETE_ENTRY_H
#define TAPETE_ENTRY_H

#include "service/identity/account.h"
#include "store/contests.h"

/* The schema explains each. */
#define ORGANISED "organised"
#define ENTERED "entered"
#define WITHDREW "withdrew"
#define WAS_REMOVED "removed"
#define RETURNED "returned"

enum {
    PAIR = 2,
    RETURNS_MAX = 10,
    TITLE_CHARACTERS = 80, /* of a contest's name, or one that is typed for an entry */
    TITLE_SIZE = TITLE_CHARACTERS * UTF8_MAX + 1,
};

struct entry {
    int number;
    struct entrant {
        struct account account; /* with only its id, and its player's id and name */
        bool is_auto;
    } people[PAIR];
    int people_count;
    char partner[ID_SIZE];           /* whom the first of a pair has named */
    char level[NAME_CHARACTERS + 1]; /* a CPU's, or empty */
    char name[TITLE_SIZE];           /* as the organiser typed it, or empty */
    bool is_whole;                   /* it lacks no partner */
    int entered_in;                  /* the round before its first */

    bool is_out, is_removed; /* it has withdrawn, and was made to */
    int returns;
    struct absence {
        int nth;         /* of the deed that began it */
        int first, last; /* the rounds in which it left and came back */
    } absences[RETURNS_MAX + 1];
    int absence_count;
};

/* Takes in any deed but the organiser's first. False if it makes no sense. */
bool entry_apply(struct entry *entry, const struct entry_row *deed, int side_size);

/* Whether it is in the standings: it is whole, and did not leave before its first round. */
bool entry_takes_part(const struct entry *entry);
bool entry_is_gone(const struct entry *entry);   /* it did leave before then */
bool entry_is_barred(const struct entry *entry); /* it is of players, and gone by removal */
bool entry_has(const struct entry *entry, const char *account);

/* The one that falls in that round, even in part; or NULL. */
const struct absence *entry_absence(const struct entry *entry, int round);
bool entry_began_round(const struct entry *entry, int round); /* it was in when that was paired */

#endif
