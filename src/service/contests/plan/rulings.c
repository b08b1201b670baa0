/* The results that an organiser enters. */
#include "service/contests/plan/plan.h"

#include "base/member.h"

#include <string.h>

enum { RULINGS_MAX = 100, SCORE_MAX = 99999 };

static bool add_absent(const struct meeting *meeting, const json_t *item, seat_set *absent,
                       struct error *error) {
    for (int side = 0; json_is_integer(item) && side < meeting->sides; side++)
        if (meeting->entries[side] == json_integer_value(item)) {
            *absent |= SEAT(side);
            return true;
        }
    return invalid(error, "\"absent\" takes the numbers that are in this pairing's \"entries\".");
}

static bool read_absent(const struct meeting *meeting, const json_t *body, seat_set *absent,
                        struct error *error) {
    json_t *list = NULL;
    if (!member_array(body, "absent", 0, meeting->sides, &list, error)) return false;
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!add_absent(meeting, json_array_get(list, i), absent, error))
            return fail_at_item(error, "absent", i);
    return true;
}

/* One number for each side, or none at all. */
static bool read_numbers(const struct meeting *meeting, const json_t *body, const char *name,
                         seat_set absent, int min, int max, int numbers[], struct error *error) {
    json_t *list = NULL;
    if (!member_array(body, name, meeting->sides, meeting->sides, &list, error)) return false;
    if (list && meeting->sides - __builtin_popcount(absent) < 2)
        return invalid_member(error, name, "Nobody played, so give \"absent\" alone.");
    for (int side = 0; list && side < meeting->sides; side++)
        if (!(absent & SEAT(side)) &&
            !value_int(json_array_get(list, (size_t)side), name, min, max, &numbers[side], error))
            return fail_at_item(error, name, (size_t)side);
    return true;
}

/* Only one of the scores and the places that were given can tell two sides apart. */
static void place_sides(struct finish *finish, const int given[], int sides, seat_set absent) {
    for (int side = 0; side < sides; side++) {
        if (absent & SEAT(side)) continue;
        finish->places[side] = 1;
        for (int rival = 0; rival < sides; rival++)
            finish->places[side] +=
                !(absent & SEAT(rival)) &&
                (given[rival] < given[side] || finish->scores[rival] > finish->scores[side]);
    }
}

static bool has_first(const int places[], int sides) {
    for (int side = 0; side < sides; side++)
        if (places[side] == 1) return true;
    return false;
}

static bool read_finish(const struct meeting *meeting, json_t *body, struct finish *finish,
                        struct error *error) {
    int places[SEATS_MAX] = {0};
    seat_set absent = 0;
    if (!member_only(body, NAMES("scores", "places", "absent"), error) ||
        !read_absent(meeting, body, &absent, error) ||
        !read_numbers(meeting, body, "scores", absent, 0, SCORE_MAX, finish->scores, error) ||
        !read_numbers(meeting, body, "places", absent, 1, meeting->sides, places, error))
        return false;
    bool has_places = member_get(body, "places");
    finish->has_scores = member_get(body, "scores");
    if (has_places && finish->has_scores)
        return invalid_member(error, "places", "Give \"scores\" or \"places\", but not both.");
    if (has_places && !has_first(places, meeting->sides))
        return invalid_member(error, "places", "Somebody must be in place 1.");
    place_sides(finish, places, meeting->sides, absent);
    return has_places || finish->has_scores || absent ||
           invalid(error, "Give the pairing's \"scores\" or \"places\", or who was \"absent\".");
}

static bool is_same(const struct finish *one, const struct finish *other) {
    return one->has_scores == other->has_scores &&
           memcmp(one->places, other->places, sizeof one->places) == 0 &&
           memcmp(one->scores, other->scores, sizeof one->scores) == 0;
}

static bool check_knockout(const struct contest *contest, const struct meeting *before,
                           const struct meeting *after, struct error *error) {
    struct sheet sheet = meeting_sheet(contest, after);
    bool is_level = meeting_is_level(after, &sheet);
    if (after->round < contest->round &&
        (is_level || meeting_through(contest, before) != meeting_through(contest, after)))
        return fail(error, ERROR_ROUND_BEGUN,
                    "That would change who went on to round %d, which has begun.",
                    after->round + 1);
    return !is_level ||
           invalid(error, "That leaves open who goes on. Have them play one more game, and enter "
                          "the result with it.");
}

static void add_ruling(struct change *change, const struct contest *contest,
                       const struct meeting *meeting) {
    struct fixture fixture = meeting_fixture(contest, meeting);
    struct text places = {0}, scores = {0};
    text_add_json(&places, member_numbers_json(meeting->ruling.places, meeting->sides));
    if (meeting->ruling.has_scores)
        text_add_json(&scores, member_numbers_json(meeting->ruling.scores, meeting->sides));
    append_ruling(&change->append, &fixture,
                  &(struct ruling_row){meeting->rulings, places.data, scores.data});
    text_free(&places);
    text_free(&scores);
}

static bool rule_on(struct change *change, const struct contest *contest, struct meeting *meeting,
                    json_t *body, struct error *error) {
    struct meeting ruled = *meeting;
    ruled.ruling = (struct finish){0};
    if (meeting->sides == 1)
        return invalid(error, "Table %d is a bye, which has no result.", meeting->nth + 1);
    if (!read_finish(meeting, body, &ruled.ruling, error)) return false;
    if (meeting->rulings && is_same(&meeting->ruling, &ruled.ruling)) return true;
    if (ruled.rulings++ == RULINGS_MAX)
        return fail(error, ERROR_LIMIT_REACHED, "A table takes at most %d results.", RULINGS_MAX);
    if (contest->format->eliminates && !check_knockout(contest, meeting, &ruled, error))
        return false;
    *meeting = ruled;
    add_ruling(change, contest, meeting);
    return true;
}

static bool rule_in(struct change *change, const struct contest *contest, struct round *round,
                    const char *table, json_t *body, struct error *error) {
    long long number;
    if (!text_to_number(table, 1, round->count, &number))
        return fail(error, ERROR_NOT_FOUND, "There is no table \"%s\": that round has 1 to %d.",
                    table, round->count);
    return rule_on(change, contest, &round->meetings[number - 1], body, error);
}

/* A correction can also reopen a knockout that had run out of entrants. */
bool plan_ruling(struct change *change, struct progress *progress, const char *round,
                 const char *table, json_t *body, const struct token *token, struct error *error) {
    struct contest *contest = &progress->contest;
    struct round earlier = {0};
    int number;
    if (!contest_require_organiser(contest, token, "enter a result", error) ||
        !round_find(contest, round, &number, error))
        return false;
    bool is_latest = number == contest->round;
    bool is_ruled =
        (is_latest || round_read(contest, number, &earlier, error)) &&
        rule_in(change, contest, is_latest ? &progress->latest : &earlier, table, body, error);
    round_free(&earlier);
    if (!is_ruled || change_is_empty(change)) return is_ruled;
    contest->corrections += !is_latest;
    if (is_latest && !contest->is_stopped) rounds_go_on(change, progress);
    bool has_new_round = is_latest && contest->round > number;
    contest_seal(change, contest, has_new_round ? 1 : 0);
    return true;
}
