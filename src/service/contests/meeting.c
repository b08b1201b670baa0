#include "service/contests/meeting.h"

#include <limits.h>

/* Scoring. */

void tally_add(struct tally *tally, const struct tally *more) {
    tally->points += more->points;
    tally->wins += more->wins;
    tally->ties += more->ties;
    tally->losses += more->losses;
    tally->played += more->played;
    tally->played_wins += more->played_wins;
    tally->scored += more->scored;
    tally->conceded += more->conceded;
}

/* 2 if a side finished ahead of a rival, and 1 if they were level. */
static int halves_over(const struct finish *finish, int side, int rival) {
    int own = finish->places[side], other = finish->places[rival];
    return own == ABSENT ? 0 : other == ABSENT || own < other ? 2 : own == other;
}

/* A game is worth as much at a short table as at a full one. A finish that stands for several games
 * was still played only once. */
static void score_side(struct sheet *sheet, const struct contest *contest, int sides, int side,
                       const struct finish *finish, int games) {
    struct tally *tally = &sheet->tallies[side];
    int half = (contest->sides - 1) * POINT / (2 * (sides - 1)), worst = 2;
    bool has_rival = false;
    for (int rival = 0; rival < sides; rival++) {
        if (rival == side) continue;
        int halves = halves_over(finish, side, rival);
        sheet->won[side][rival] += games * halves * half;
        tally->points += games * halves * half;
        if (halves < worst) worst = halves;
        has_rival |= finish->places[rival] != ABSENT;
    }
    if (worst == 2) tally->wins += games;
    if (worst == 1) tally->ties += games;
    if (worst == 0) tally->losses += games;
    if (finish->places[side] == ABSENT) return;
    sheet->came |= SEAT(side);
    if (!has_rival) return;
    tally->played++;
    tally->played_wins += worst == 2;
    sheet->has_scores |= finish->has_scores;
    for (int other = 0; other < sides; other++)
        if (finish->places[other] != ABSENT)
            *(other == side ? &tally->scored : &tally->conceded) += finish->scores[other];
}

static void score(struct sheet *sheet, const struct contest *contest, const struct meeting *meeting,
                  const struct finish *finish, int games) {
    for (int side = 0; side < meeting->sides; side++)
        score_side(sheet, contest, meeting->sides, side, finish, games);
    sheet->games += games;
}

void meeting_add_game(const struct contest *contest, struct meeting *meeting,
                      const struct finish *finish) {
    score(&meeting->online, contest, meeting, finish, 1);
}

struct fixture meeting_fixture(const struct contest *contest, const struct meeting *meeting) {
    struct fixture fixture = {.round = meeting->round, meeting->nth, meeting->begun};
    COPY_STRING(fixture.contest, contest->id);
    return fixture;
}

int meeting_side_in_seat(const struct meeting *meeting, int leg, int seat) {
    return (seat + leg) % meeting->sides;
}

/* What counts. */

/* The later that a side left, the higher: 0 if it had gone before the round. */
static int stay_of(const struct contest *contest, const struct meeting *meeting, int side) {
    const struct absence *absence =
        entry_absence(contest_entry(contest, meeting->entries[side]), meeting->round);
    return !absence ? INT_MAX : absence->first < meeting->round ? 0 : absence->nth;
}

/* It is off unless two sides are left to play. */
static bool is_off(const struct contest *contest, const struct meeting *meeting) {
    int staying = 0;
    for (int side = 0; side < meeting->sides; side++)
        staying += stay_of(contest, meeting, side) == INT_MAX;
    return staying < 2;
}

/* The others forfeit to whoever stayed longest. */
static struct finish forfeit(const struct contest *contest, const struct meeting *meeting) {
    struct finish finish = {0};
    int last = 0;
    for (int side = 1; side < meeting->sides; side++)
        if (stay_of(contest, meeting, side) > stay_of(contest, meeting, last)) last = side;
    if (stay_of(contest, meeting, last)) finish.places[last] = 1;
    return finish;
}

static struct sheet bye(const struct contest *contest) {
    int games = contest->format->is_open_ended ? contest->games : 0;
    return (struct sheet){{{.points = games * POINT, .wins = games}}, .came = SEAT(0)};
}

struct sheet meeting_sheet(const struct contest *contest, const struct meeting *meeting) {
    if (meeting->sides == 1) return bye(contest);
    struct sheet sheet = meeting->rulings ? (struct sheet){0} : meeting->online;
    if (meeting->rulings) {
        score(&sheet, contest, meeting, &meeting->ruling, contest->games);
    } else if (meeting->begun < contest->games && is_off(contest, meeting)) {
        struct finish finish = forfeit(contest, meeting);
        score(&sheet, contest, meeting, &finish, contest->games - meeting->begun);
    }
    return sheet;
}

seat_set meeting_absent(const struct meeting *meeting, const struct sheet *sheet) {
    return sheet->games ? (SEAT(meeting->sides) - 1) & ~sheet->came : 0;
}

int sheet_merit(const struct sheet *sheet, int side) {
    return sheet->came & SEAT(side) ? sheet->tallies[side].points : -1;
}

int meeting_place(const struct meeting *meeting, const struct sheet *sheet, int side) {
    int place = 1;
    for (int rival = 0; rival < meeting->sides; rival++)
        place += sheet_merit(sheet, rival) > sheet_merit(sheet, side);
    return place;
}

/* How it ends. */

static int room_in_next_round(const struct meeting *meeting) {
    return meeting->is_only ? 1 : knockout_half(meeting->sides);
}

bool meeting_is_level(const struct meeting *meeting, const struct sheet *sheet) {
    int claims = 0;
    for (int side = 0; side < meeting->sides; side++)
        claims += sheet->came & SEAT(side) &&
                  meeting_place(meeting, sheet, side) <= room_in_next_round(meeting);
    return claims > room_in_next_round(meeting);
}

int meeting_games_left(const struct contest *contest, const struct meeting *meeting) {
    if (meeting->rulings || is_off(contest, meeting)) return 0;
    if (meeting->begun < contest->games) return contest->games - meeting->begun;
    return contest->format->eliminates && meeting->online.games == meeting->begun &&
           meeting->begun < contest->games + DECIDERS_MAX &&
           meeting_is_level(meeting, &meeting->online);
}

bool meeting_is_over(const struct contest *contest, const struct meeting *meeting) {
    return meeting->rulings ||
           (meeting->online.games == meeting->begun && !meeting_games_left(contest, meeting));
}

/* Two can be left level by a withdrawal, or when the deciders have run out. */
static bool goes_before(const struct contest *contest, const struct meeting *meeting,
                        const struct sheet *sheet, int one, int other) {
    int lead = sheet_merit(sheet, one) - sheet_merit(sheet, other);
    if (!lead && meeting->begun < contest->games + DECIDERS_MAX)
        lead = stay_of(contest, meeting, one) - stay_of(contest, meeting, other);
    return lead ? lead > 0 : meeting->entries[one] < meeting->entries[other];
}

seat_set meeting_through(const struct contest *contest, const struct meeting *meeting) {
    struct sheet sheet = meeting_sheet(contest, meeting);
    seat_set through = 0;
    for (int side = 0; side < meeting->sides; side++) {
        int before = 0;
        for (int rival = 0; rival < meeting->sides; rival++)
            before += goes_before(contest, meeting, &sheet, rival, side);
        if (before < room_in_next_round(meeting)) through |= SEAT(side);
    }
    return through & sheet.came;
}
