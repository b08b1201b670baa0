#include "service/contests/report.h"

#include "base/clock.h"
#include "base/member.h"
#include "base/name.h"
#include "base/wilson.h"
#include "service/contests/standings.h"
#include "service/game/setup.h"

#include <string.h>

static json_t *fraction_json(int64_t parts, int whole) {
    return parts % whole ? json_real((double)parts / whole) : json_integer(parts / whole);
}

static bool has_player_called(const struct contest *contest, const char *name) {
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        if (entry->people_count == 1 && entry_takes_part(entry) &&
            names_are_confusable(entry->people[0].account.player.name, name))
            return true;
    }
    return false;
}

/* CPUs of one level are told apart by number, from each other and from players who have taken such
 * a name. */
static json_t *cpu_name_json(const struct contest *contest, const struct entry *entry) {
    int earlier = 0;
    for (const struct entry *other = contest->entries; other < entry; other++)
        earlier += entry_takes_part(other) && strcmp(other->level, entry->level) == 0;
    for (int nth = 1;; nth++) {
        json_t *name = nth > 1 ? json_sprintf("CPU %s %d", entry->level, nth)
                               : json_sprintf("CPU %s", entry->level);
        if (!name || (!has_player_called(contest, json_string_value(name)) && !earlier--))
            return name;
        json_decref(name);
    }
}

/* An erased player has no name. */
static json_t *name_json(const struct contest *contest, const struct entry *entry) {
    const char *first = entry->people[0].account.player.name,
               *second = entry->people[1].account.player.name;
    if (*entry->level) return cpu_name_json(contest, entry);
    if (*entry->name) return json_string(entry->name);
    return *first && *second ? json_sprintf("%s & %s", first, second)
                             : json_string(text_or_null(*first ? first : second));
}

static json_t *entry_json(const struct contest *contest, const struct entry *entry) {
    json_t *players = json_array();
    for (int i = 0; i < entry->people_count; i++)
        json_array_append_new(players, json_string(entry->people[i].account.player.id));
    return json_pack("{s:i, s:o?, s:o}", "entry", entry->number, "name", name_json(contest, entry),
                     "players", players);
}

static json_t *place_json(const struct contest *contest, const struct place *place) {
    struct tally tally = place->tally;
    struct interval rate = wilson_interval(tally.played_wins, tally.played);
    json_t *json = entry_json(contest, place->entry);
    member_put(json, "level", json_string(text_or_null(place->entry->level)));
    member_put(json, "withdrawn", json_boolean(place->entry->is_out));
    member_put(json, "rank", json_integer(place->rank));
    member_put(json, "ahead_by",
               place->ahead_by == NO_TIE_BREAK ? NULL
                                               : json_string(tie_break_names[place->ahead_by]));
    member_put(json, "points", fraction_json(tally.points, POINT));
    member_put(json, "games", json_integer(tally.wins + tally.ties + tally.losses));
    member_put(json, "wins", json_integer(tally.wins));
    member_put(json, "draws", json_integer(tally.ties));
    member_put(json, "losses", json_integer(tally.losses));
    member_put(json, "tiebreak", fraction_json(place->tiebreak, POINT * POINT));
    member_put(json, "scored", json_integer(tally.scored));
    member_put(json, "conceded", json_integer(tally.conceded));
    member_put(json, "win_rate", json_pack("{s:f, s:f}", "low", rate.low, "high", rate.high));
    return json;
}

json_t *report_standings(const struct progress *progress) {
    const struct contest *contest = &progress->contest;
    struct standings standings;
    json_t *list = json_array();
    standings_of(progress, &standings);
    for (int i = 0; i < standings.count; i++)
        json_array_append_new(list, place_json(contest, &standings.places[i]));
    standings_free(&standings);
    return list;
}

static json_t *entries_json(const struct meeting *meeting, seat_set sides) {
    json_t *list = json_array();
    for (int side = 0; side < meeting->sides; side++)
        if (sides & SEAT(side)) json_array_append_new(list, json_integer(meeting->entries[side]));
    return list;
}

static json_t *meeting_json(const struct contest *contest, const struct meeting *meeting) {
    struct sheet sheet = meeting_sheet(contest, meeting);
    bool is_over = meeting_is_over(contest, meeting);
    int sides = meeting->sides, places[SEATS_MAX], scores[SEATS_MAX];
    json_t *json = json_object(), *points = json_array();
    for (int side = 0; side < sides; side++) {
        json_array_append_new(points, fraction_json(sheet.tallies[side].points, POINT));
        places[side] = meeting_place(meeting, &sheet, side);
        scores[side] = sheet.tallies[side].scored;
    }
    member_put(json, "table", json_integer(meeting->nth + 1));
    member_put(json, "entries", member_numbers_json(meeting->entries, sides));
    member_put(json, "points", points);
    member_put(json, "places", is_over ? member_numbers_json(places, sides) : NULL);
    member_put(json, "scores", sheet.has_scores ? member_numbers_json(scores, sides) : NULL);
    member_put(json, "absent",
               entries_json(meeting, is_over ? meeting_absent(meeting, &sheet) : 0));
    if (is_over && contest->format->eliminates)
        member_put(json, "through", entries_json(meeting, meeting_through(contest, meeting)));
    member_put(json, "played", json_integer(meeting->online.games));
    member_put(json, "entered", json_integer(meeting->rulings));
    member_put(json, "finished", json_boolean(is_over));
    member_put(json, "game", json_string(text_or_null(meeting->game)));
    return json;
}

static json_t *pairings_json(const struct contest *contest, const struct round *round) {
    json_t *list = json_array();
    for (int i = 0; i < round->count; i++)
        json_array_append_new(list, meeting_json(contest, &round->meetings[i]));
    return list;
}

json_t *report_round(const struct contest *contest, const char *text, struct error *error) {
    struct round round = {0};
    int number;
    json_t *json = NULL;
    if (round_find(contest, text, &number, error) && round_read(contest, number, &round, error))
        json = json_pack("{s:i, s:o}", "round", number, "pairings", pairings_json(contest, &round));
    round_free(&round);
    return json;
}

static bool awaits_partner(const struct contest *contest, const struct entry *entry) {
    return contest_takes_entries(contest) && !entry->is_out && !entry->is_whole;
}

static json_t *unpaired_json(const struct contest *contest) {
    json_t *list = json_array();
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        if (!awaits_partner(contest, entry)) continue;
        json_t *json = entry_json(contest, entry);
        member_put(json, "partner", json_string(entry->partner));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *removed_json(const struct contest *contest) {
    json_t *list = json_array();
    for (int i = 0; i < contest->entry_count; i++)
        if (entry_is_barred(&contest->entries[i]))
            json_array_append_new(list, entry_json(contest, &contest->entries[i]));
    return list;
}

static json_t *you_json(const struct contest *contest, const struct token *token) {
    const struct entry *entry = contest_entry_of(contest, token->account.id);
    bool counts = entry && (entry_takes_part(entry) || awaits_partner(contest, entry));
    return json_pack("{s:b, s:o?}", "organiser", contest_is_organiser(contest, token), "entry",
                     counts ? json_integer(entry->number) : NULL);
}

static json_t *summary_json(const struct contest *contest) {
    char time[TIME_SIZE];
    json_t *json = json_pack("{s:s}", "id", contest->id);
    json_object_update(json, contest->setup);
    struct game table; /* it also has the options that were added after the contest was stored */
    if (contest_table(contest, contest->sides, &table, &(struct error){0}))
        setup_put_options(json, &table);
    else
        member_put(json, "preset", NULL);
    member_put(json, "created_at", json_string(clock_format(contest->number / 1000, time)));
    member_put(json, "status", json_string(status_names[contest->status]));
    member_put(json, "round", json_integer(contest->round));
    return json;
}

json_t *report_contest(const struct progress *progress, const struct token *token) {
    const struct contest *contest = &progress->contest;
    json_t *json = summary_json(contest);
    if (contest->round) member_put(json, "rounds", json_integer(contest_count_rounds(contest)));
    member_put(json, "you", you_json(contest, token));
    member_put(json, "unpaired", unpaired_json(contest));
    member_put(json, "pairings", pairings_json(contest, &progress->latest));
    member_put(json, "standings", report_standings(progress));
    if (!contest_is_organiser(contest, token)) return json;
    member_put(json, "removed", removed_json(contest));
    if (contest_takes_entries(contest) || contest->is_private)
        member_put(json, "invite", json_string(contest->invite));
    return json;
}

struct page_of_contests {
    json_t *contests;
    int room;
    int64_t last;
};

/* One that is damaged is left out. */
static void add_to_page(void *context, const struct contest_row *row) {
    struct page_of_contests *page = context;
    struct contest contest;
    if (page->room-- <= 0) return;
    if (contest_read_row(&contest, row, &(struct error){0}))
        json_array_append_new(page->contests, summary_json(&contest));
    contest_free(&contest);
    page->last = row->number;
}

json_t *report_page(struct contest_listing listing, struct error *error) {
    struct page_of_contests page = {json_array(), .room = listing.limit++};
    if (store_list_contests(listing, add_to_page, &page, error))
        return json_pack("{s:o, s:o?}", "contests", page.contests, "next",
                         page.room < 0 ? json_sprintf("%lld", (long long)page.last) : NULL);
    json_decref(page.contests);
    return NULL;
}
