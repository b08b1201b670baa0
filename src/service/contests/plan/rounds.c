/* Taking a contest from round to round. */
#include "service/contests/plan/plan.h"

#include "base/member.h"
#include "base/memory.h"
#include "service/contests/plan/games.h"
#include "service/contests/standings.h"

#include <limits.h>
#include <stdlib.h>

int contest_games_max = 20000;

/* Those who are to be seated in the next round, as a schedule knows them. */
struct roster {
    struct lineup lineup;
    const struct place *places[ENTRANTS_MAX]; /* of each, in order of entry */
    struct standings standings;
};

/* Only a Swiss leaves out whoever has withdrawn. Elsewhere they keep their place, and forfeit. */
static bool is_to_be_seated(const struct contest *contest, const struct standings *standings,
                            const struct place *place) {
    return standings->table.careers[place->career].fate == FATE_THROUGH &&
           !(contest->format->is_open_ended && place->entry->is_out);
}

static int compare_entries(const void *one, const void *other) {
    return (*(const struct place *const *)one)->entry->number -
           (*(const struct place *const *)other)->entry->number;
}

static int seed_of(const struct contest *contest, const struct entry *entry) {
    int seed = 0;
    for (const struct entry *other = contest->entries; other < entry; other++)
        seed += entry_takes_part(other);
    return seed;
}

static void describe_entrant(struct roster *roster, const struct contest *contest, int index) {
    const struct career *career = &roster->standings.table.careers[roster->places[index]->career];
    struct entrant_past *past = &roster->lineup.entrants[index];
    *past = (struct entrant_past){career->tally.points / contest->games,
                                  seed_of(contest, roster->places[index]->entry), career->had_bye,
                                  .seats = career->seats};
    int ahead = 0;
    for (int other = 0; other < roster->lineup.count; other++) {
        past->met[other] = career->rivals[roster->places[other]->career].paired;
        ahead += roster->places[other] < roster->places[index];
    }
    roster->lineup.ranking[ahead] = index;
}

static void fill_roster(struct roster *roster, const struct progress *progress) {
    const struct contest *contest = &progress->contest;
    struct standings *standings = &roster->standings;
    struct lineup *lineup = &roster->lineup;
    standings_of(progress, standings);
    lineup->sides = contest->sides;
    lineup->round = contest->round;
    lineup->rounds_left = contest_count_rounds(contest) - contest->round;
    for (int i = 0; i < standings->count; i++)
        if (is_to_be_seated(contest, standings, &standings->places[i]))
            roster->places[lineup->count++] = &standings->places[i];
    qsort(roster->places, (size_t)lineup->count, sizeof(const struct place *), compare_entries);
    for (int i = 0; i < lineup->count; i++) describe_entrant(roster, contest, i);
}

static void add_meeting(struct change *change, struct progress *progress,
                        const struct roster *roster, const struct company *table) {
    struct contest *contest = &progress->contest;
    struct meeting meeting = {contest->round, progress->latest.count, .sides = table->sides};
    struct fixture fixture = meeting_fixture(contest, &meeting);
    struct text sides = {0};
    for (int side = 0; side < table->sides; side++)
        meeting.entries[side] = roster->places[table->entrants[side]]->entry->number;
    text_add_json(&sides, member_numbers_json(meeting.entries, meeting.sides));
    append_meeting(&change->append, &fixture, sides.data);
    text_free(&sides);
    round_add(&progress->latest, &meeting);
}

/* Between rounds, or before the first: ends the contest, or begins the next if it may. One that
 * lacks only entrants is left to its organiser, if more can still come. */
static void turn_round(struct change *change, struct progress *progress, bool may_begin) {
    struct contest *contest = &progress->contest;
    struct roster *roster = memory_new(sizeof *roster);
    struct schedule schedule = {0};
    fill_roster(roster, progress);
    bool has_next = roster->lineup.rounds_left > 0 && roster->lineup.count >= 2 &&
                    contest->format->schedule(&schedule, &roster->lineup);
    bool may_wait = contest->is_manual && contest_takes_entries(contest);
    contest->status = has_next || may_wait ? STATUS_PLAYING : STATUS_FINISHED;
    if (has_next && may_begin) {
        crosstable_add(&progress->past, contest, &progress->latest);
        round_free(&progress->latest);
        contest->round++;
        for (int nth = 0; nth < schedule.count; nth++)
            add_meeting(change, progress, roster, &schedule.tables[nth]);
    }
    standings_free(&roster->standings);
    free(roster);
}

static int count_unfinished(const struct progress *progress) {
    const struct contest *contest = &progress->contest;
    int count = 0;
    for (int i = 0; i < progress->latest.count; i++)
        count += !meeting_is_over(contest, &progress->latest.meetings[i]);
    return count;
}

void rounds_go_on(struct change *change, struct progress *progress) {
    struct contest *contest = &progress->contest;
    if (!count_unfinished(progress)) turn_round(change, progress, !contest->is_manual);
}

bool rounds_check_size(const struct contest *contest, int entrants, enum error_code code,
                       struct error *error) {
    long games = (long)contest->games *
                 contest->format->meetings(entrants, contest->sides, contest_count_rounds(contest));
    return contest->is_at_tables || games <= contest_games_max ||
           fail(error, code,
                "That would be %ld games, and this server allows a contest %d (--contest-games). "
                "It needs fewer entrants, games or rounds.",
                games, contest_games_max);
}

bool rounds_check_length(const struct contest *contest, struct error *error) {
    int entrants = contest_count_entrants(contest), rounds = contest_count_rounds(contest);
    int most = contest->format->most_rounds(entrants, contest->sides);
    if (rounds > most)
        return fail(error, ERROR_CANNOT_START,
                    "A Swiss of %d rounds needs at least %d entrants, so that nobody meets twice. "
                    "This has %d, who allow %d: PATCH its \"rounds\".",
                    rounds, rounds + 1 - rounds % 2, entrants, most);
    return rounds_check_size(contest, entrants, ERROR_CANNOT_START, error);
}

static bool check_start(const struct contest *contest, struct error *error) {
    int entrants = contest_count_entrants(contest);
    if (entrants < 2)
        return fail(error, ERROR_CANNOT_START, "A contest needs two entrants, and this has %d.%s",
                    entrants,
                    contest->entry_count > entrants && contest->side_size == PAIR
                        ? " A pair counts once both have entered."
                        : "");
    return rounds_check_length(contest, error);
}

static bool check_next(const struct progress *progress, int round, struct error *error) {
    const struct contest *contest = &progress->contest;
    if (contest->status == STATUS_FINISHED)
        return fail(error, ERROR_GAME_OVER, "The contest is over, after round %d.", contest->round);
    if (round > contest->round + 1)
        return fail(error, ERROR_CANNOT_START, "The next round is %d, not %d.", contest->round + 1,
                    round);
    int unfinished = count_unfinished(progress);
    if (unfinished)
        return fail(error, ERROR_GAME_IN_PROGRESS,
                    "Round %d is still being played, by %d of its pairings. Wait, enter their "
                    "results, or withdraw whoever is absent.",
                    contest->round, unfinished);
    return contest->round || check_start(contest, error);
}

bool plan_round(struct change *change, struct progress *progress, json_t *body,
                const struct token *token, struct error *error) {
    struct contest *contest = &progress->contest;
    int round = 0;
    if (!contest_require_organiser(contest, token, "start a round", error) ||
        !member_only(body, NAMES("round"), error) || !member_required(body, "round", error) ||
        !member_int(body, "round", 1, INT_MAX, &round, error))
        return false;
    if (round <= contest->round) return true;
    if (!check_next(progress, round, error)) return false;
    turn_round(change, progress, true);
    if (contest->round < round && contest->status == STATUS_PLAYING)
        return fail(
            error, ERROR_CANNOT_START,
            "Those who are left cannot all have a new rival. Admit more, or stop the contest.");
    if (!games_begin(change, progress, &(bool){false}, error)) return false;
    contest_seal(change, contest, 1);
    return true;
}

/* Results are what make a contest due. A round of nothing but forfeits brings none, so this keeps
 * the contest due itself. */
static bool follow_up(struct change *change, struct progress *progress, struct error *error) {
    struct contest *contest = &progress->contest;
    int round = contest->round;
    bool has_more;
    if (!games_resign_withdrawn(change, progress, error)) return false;
    if (!change_is_empty(change)) return true;
    if (contest->status == STATUS_PLAYING) rounds_go_on(change, progress);
    if (!games_begin(change, progress, &has_more, error)) return false;
    has_more |= contest->round > round && !count_unfinished(progress);
    contest_seal(change, contest, (has_more ? 1 : 0) - contest->due);
    return true;
}

bool plan_due_games(struct change *change, const char *id, struct error *error) {
    struct progress progress = {0};
    struct contest *contest = &progress.contest;
    bool is_planned = contest_find(contest, id, error) &&
                      (contest->due <= 0 ||
                       (contest_read_entries(contest, error) && progress_read(&progress, error) &&
                        follow_up(change, &progress, error)));
    progress_free(&progress);
    return is_planned || error->code == ERROR_NOT_FOUND; /* it has been deleted */
}
