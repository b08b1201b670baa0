/* A meeting is the entries that share a table for a round, and the games that they play there. */
#ifndef TAPETE_MEETING_H
#define TAPETE_MEETING_H

#include "service/contests/contest.h"

enum {
    POINT = 4,        /* points are counted in quarters, which three at a table for four can need */
    ABSENT = 0,       /* in place of a place */
    DECIDERS_MAX = 10 /* more games for a knockout's level table; then the earlier entry goes on */
};

/* How a game ended, for each of the meeting's sides. */
struct finish {
    int places[SEATS_MAX], scores[SEATS_MAX];
    bool has_scores;
};

struct tally {
    int points, wins, ties, losses;
    int played, played_wins; /* of the games to which it and some rival came */
    int scored, conceded;
};

/* What the games of a meeting add up to. */
struct sheet {
    struct tally tallies[SEATS_MAX];
    int won[SEATS_MAX][SEATS_MAX]; /* the points that each side has from each other */
    int games;
    seat_set came; /* the sides that came to any of them */
    bool has_scores;
};

struct meeting {
    int round, nth; /* in its round, from 0: the column `board` */
    int sides, entries[SEATS_MAX];
    bool is_only; /* in its round, which in a knockout makes it the final */
    int begun;
    char game[ID_SIZE];  /* the latest */
    struct sheet online; /* of its games that have ended */
    int rulings;
    struct finish ruling; /* the last */
};

void meeting_add_game(const struct contest *contest, struct meeting *meeting,
                      const struct finish *finish);
struct fixture meeting_fixture(const struct contest *contest, const struct meeting *meeting);

/* The sides move round one seat from game to game. */
int meeting_side_in_seat(const struct meeting *meeting, int leg, int seat);

/* What counts: the ruling, or else the games with any forfeits, or a bye. */
struct sheet meeting_sheet(const struct contest *contest, const struct meeting *meeting);
seat_set meeting_absent(const struct meeting *meeting, const struct sheet *sheet);

/* A side's points, or less than any if it was absent; and its place by that, which may be shared.
 */
int sheet_merit(const struct sheet *sheet, int side);
int meeting_place(const struct meeting *meeting, const struct sheet *sheet, int side);

int meeting_games_left(const struct contest *contest, const struct meeting *meeting); /* to begin */
bool meeting_is_over(const struct contest *contest, const struct meeting *meeting);

/* For a knockout: whether its sheet leaves open who goes on; and who does, once it is over. */
bool meeting_is_level(const struct meeting *meeting, const struct sheet *sheet);
seat_set meeting_through(const struct contest *contest, const struct meeting *meeting);

void tally_add(struct tally *tally, const struct tally *more);

#endif
