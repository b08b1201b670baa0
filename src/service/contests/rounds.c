#include "service/contests/rounds.h"

#include "base/member.h"
#include "base/memory.h"
#include "service/contests/games.h"
#include "service/contests/standings.h"

#include <limits.h>
#include <stdlib.h>

int contest_games_max = 20000;

/* The numbers of the entries in a schedule, which knows them by their places in this list. */
struct roster {
    int numbers[ENTRANTS_MAX];
    int count;
};

/* A round robin keeps to its schedule, so those who have withdrawn stay in it. */
static struct roster roster_of(const struct contest *contest) {
    struct roster roster = {0};
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        if (contest_takes_part(contest, entry) && !(contest->swiss_rounds && entry->left_at))
            roster.numbers[roster.count++] = entry->number;
    }
    return roster;
}

static void note_meeting(struct swiss *swiss, const struct meeting *meeting, const int index_of[]) {
    int first = index_of[meeting->entries[0]], second = index_of[meeting->entries[1]];
    if (first != NO_RIVAL) swiss->leads[first] += meeting->begun % 2;
    if (second != NO_RIVAL) swiss->leads[second] -= meeting->begun % 2;
    if (first != NO_RIVAL && meeting->entries[1] == BYE) swiss->had_bye[first] = true;
    if (first != NO_RIVAL && second != NO_RIVAL)
        swiss->have_met[first][second] = swiss->have_met[second][first] = true;
}

static bool schedule_by_standings(const struct contest *contest, const struct roster *roster,
                                  struct schedule *schedule) {
    struct swiss swiss = {.rounds_left = contest->swiss_rounds - contest->round};
    struct standings standings;
    int *index_of = memory_new((size_t)(contest->entry_count + 1) * sizeof *index_of);
    for (int number = 0; number <= contest->entry_count; number++) index_of[number] = NO_RIVAL;
    for (int i = 0; i < roster->count; i++) index_of[roster->numbers[i]] = i;
    for (int i = 0; i < contest->meeting_count; i++)
        note_meeting(&swiss, &contest->meetings[i], index_of);
    standings_of(contest, &standings);
    for (int i = 0; i < standings.count; i++) {
        int index = index_of[standings.places[i].entry->number];
        if (index != NO_RIVAL) swiss.ranking[swiss.entrants++] = index;
    }
    free(index_of);
    return schedule_swiss(schedule, &swiss);
}

/* False if there is no next round. */
static bool schedule_next(const struct contest *contest, const struct roster *roster,
                          struct schedule *schedule) {
    if (contest->round >= contest_count_rounds(contest)) return false;
    if (contest->swiss_rounds) return schedule_by_standings(contest, roster, schedule);
    schedule_round_robin(schedule, roster->count, contest->round);
    return true;
}

/* Between rounds, or before the first: ends the contest, or begins the next if it may. */
static void go_on(struct change *change, struct contest *contest, bool may_begin) {
    struct roster roster = roster_of(contest);
    struct schedule schedule;
    contest->status = schedule_next(contest, &roster, &schedule) ? STATUS_PLAYING : STATUS_FINISHED;
    if (contest->status == STATUS_FINISHED || !may_begin) return;
    contest->round++;
    for (int nth = 0; nth < schedule.count; nth++) {
        int first = schedule.meetings[nth][0], second = schedule.meetings[nth][1];
        contest_add_meeting(
            change, contest,
            (struct meeting){contest->round, nth,
                             .entries = {roster.numbers[first],
                                         second == NO_RIVAL ? BYE : roster.numbers[second]}});
    }
}

static int count_unfinished(const struct contest *contest) {
    int count = 0;
    for (int i = 0; i < contest->meeting_count; i++)
        count += !meeting_is_over(contest, &contest->meetings[i]);
    return count;
}

static bool check_start(const struct contest *contest, struct error *error) {
    int entrants = contest_count_entrants(contest), rounds = contest_count_rounds(contest);
    long games = (long)rounds * (entrants / 2) * contest->games;
    if (entrants < 2)
        return fail(error, ERROR_CANNOT_START, "A contest needs two entrants, and this has %d.%s",
                    entrants,
                    contest->side_size == PAIR ? " A pair counts once both have entered." : "");
    if (rounds > schedule_rounds_for(entrants))
        return fail(error, ERROR_CANNOT_START,
                    "A Swiss of %d rounds needs at least %d entrants, so that nobody meets twice. "
                    "This has %d, who allow %d.",
                    rounds, rounds + 1 - rounds % 2, entrants, schedule_rounds_for(entrants));
    return games <= contest_games_max ||
           fail(error, ERROR_CANNOT_START,
                "That would be %ld games, and this server allows a contest %d (--contest-games). "
                "Withdraw some entrants, or create a contest with fewer games or rounds.",
                games, contest_games_max);
}

static bool check_next(const struct contest *contest, int round, struct error *error) {
    if (contest->status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER, "The contest is over, after round %d.", contest->round);
    if (round > contest->round + 1)
        return fail(error, ERROR_CANNOT_START, "The next round is %d, not %d.", contest->round + 1,
                    round);
    int unfinished = count_unfinished(contest);
    if (unfinished)
        return fail(error, ERROR_GAME_IN_PROGRESS,
                    "Round %d is still being played, by %d of its pairings. Wait, or withdraw "
                    "whoever is absent.",
                    contest->round, unfinished);
    return contest->round || check_start(contest, error);
}

bool plan_round(struct change *change, struct contest *contest, json_t *body,
                const struct token *token, struct error *error) {
    struct game table;
    int round = 0;
    if (!token_require(token, error)) return false;
    if (!contest_is_organiser(contest, token))
        return fail(error, ERROR_WRONG_TOKEN, "Only the contest's organiser may start a round.");
    if (!member_only(body, NAMES("round"), error) || !member_required(body, "round", error) ||
        !member_int(body, "round", 1, INT_MAX, &round, error))
        return false;
    if (round <= contest->round) return true;
    if (!check_next(contest, round, error) || !contest_table(contest, &table, error)) return false;
    go_on(change, contest, true);
    games_begin(change, contest, &table);
    contest_seal(change, contest, 1);
    return true;
}

/* Results are what make a contest due. A round of nothing but forfeits brings none, so this keeps
 * the contest due itself. */
static bool follow_up(struct change *change, struct contest *contest, struct error *error) {
    struct game table;
    int round = contest->round;
    if (!contest_table(contest, &table, error) || !games_resign_withdrawn(change, contest, error))
        return false;
    if (!change_is_empty(change)) return true;
    if (contest->status == STATUS_PLAYING && !count_unfinished(contest))
        go_on(change, contest, !contest->is_manual);
    bool has_more = games_begin(change, contest, &table) ||
                    (contest->round > round && !count_unfinished(contest));
    contest_seal(change, contest, has_more - contest->due);
    return true;
}

/* Only a Swiss needs to know of earlier rounds. */
bool plan_due_games(struct change *change, const char *id, struct error *error) {
    struct contest contest = {0};
    bool is_planned =
        contest_find(&contest, id, error) &&
        (contest.due <= 0 ||
         (contest_read_rest(&contest, contest.swiss_rounds ? 1 : contest.round, error) &&
          follow_up(change, &contest, error)));
    contest_free(&contest);
    return is_planned;
}
