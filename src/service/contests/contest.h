/* A contest as the service sees it: its set-up, its entries and its meetings. It is read from the
 * store whenever it is needed, and owned by one thread. Start from zeros, and free it even after a
 * failure. */
#ifndef TAPETE_CONTEST_H
#define TAPETE_CONTEST_H

#include "service/game/change.h"
#include "store/contests.h"

/* The schema explains each. */
#define ORGANISED "organised"
#define ENTERED "entered"
#define WITHDREW "withdrew"

enum { PAIR = 2, AT_ONCE_MAX = 16 };

struct entry {
    int number;
    struct entrant {
        struct account account; /* with only its id, and its player's id and name */
        bool is_auto;
    } people[PAIR];
    int people_count;
    char partner[ID_SIZE];           /* whom the first of a pair has named */
    char level[NAME_CHARACTERS + 1]; /* a CPU's, or empty */
    int left_at, left_in; /* if it has withdrawn: the `nth` of that deed, and the round */
};

struct contest {
    int64_t number;
    char id[ID_SIZE];
    json_t *setup; /* as clients are shown it */
    char invite[ID_SIZE], organiser[HASH_SIZE];
    int share;
    int side_size;    /* 1, or PAIR */
    int swiss_rounds; /* 0 in a round robin */
    int games, at_once;
    bool is_manual, is_open_to_anyone, is_rated;

    enum status status;
    int round, version, due;

    int deeds;
    struct entry *entries; /* in order of number, from 1, withdrawn ones too */
    int entry_count;
    struct meeting *meetings; /* in order, from the first round that was asked for */
    int meeting_count;
};

/* setup.c. Plans a new contest, which has only its `share` so far, and makes a token if need be. */
bool plan_contest(struct change *change, struct contest *contest, json_t *body, struct token *token,
                  struct error *error);

bool contest_read_row(struct contest *contest, const struct contest_row *row, struct error *error);

/* The game that each of its games starts as, which needs no freeing. */
bool contest_table(const struct contest *contest, struct game *table, struct error *error);

/* Reads only the contest's own row. */
bool contest_find(struct contest *contest, const char *id, struct error *error);

/* Adds its entries, and its meetings from that round on. */
bool contest_read_rest(struct contest *contest, int first_round, struct error *error);

/* Both of those, with all the rounds. */
bool contest_load(struct contest *contest, const char *id, struct error *error);

void contest_free(struct contest *contest);

/* Planning. Each changes the contest and adds the row. */
void contest_add_deed(struct change *change, struct contest *contest, struct entry_row deed);
void contest_add_meeting(struct change *change, struct contest *contest, struct meeting meeting);

/* Call it last in every plan but a new contest's. It makes the change depend on the version that
 * was read, and adds `due` to the contest's count of work that is due. */
void contest_seal(struct change *change, const struct contest *contest, int due);

bool contest_is_organiser(const struct contest *contest, const struct token *token);
bool entry_has(const struct entry *entry, const char *account);

/* Each is NULL if there is none. */
const struct entry *contest_entry(const struct contest *contest, int number);
const struct entry *contest_entry_of(const struct contest *contest, const char *account);

/* An entry takes part if it is whole, and did not withdraw before the start. */
bool contest_is_whole(const struct contest *contest, const struct entry *entry);
bool contest_takes_part(const struct contest *contest, const struct entry *entry);
int contest_count_entrants(const struct contest *contest); /* that take part */
int contest_count_rounds(const struct contest *contest);

void tally_add(struct tally *tally, struct tally more);
int tally_games(struct tally tally);
int tally_halves(struct tally tally); /* its points, doubled */

/* A meeting is off if it is a bye, or either side has withdrawn. */
bool meeting_is_off(const struct contest *contest, const struct meeting *meeting);
bool meeting_is_over(const struct contest *contest, const struct meeting *meeting);

#endif
