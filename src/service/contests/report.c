#include "service/contests/report.h"

#include "base/clock.h"
#include "base/member.h"
#include "base/name.h"
#include "base/wilson.h"
#include "service/contests/standings.h"

#include <string.h>

static json_t *points_json(int halves) {
    return halves % 2 ? json_real(halves / 2.0) : json_integer(halves / 2);
}

static bool has_player_called(const struct contest *contest, const char *name) {
    for (const struct entry *entry = contest->entries;
         entry < contest->entries + contest->entry_count; entry++)
        if (entry->people_count == 1 && contest_takes_part(contest, entry) &&
            names_are_confusable(entry->people[0].account.player.name, name))
            return true;
    return false;
}

/* CPUs of one level are told apart by number, from each other and from players who have taken such
 * a name. */
static json_t *cpu_name_json(const struct contest *contest, const struct entry *entry) {
    int earlier = 0;
    for (const struct entry *other = contest->entries; other < entry; other++)
        earlier += contest_takes_part(contest, other) && strcmp(other->level, entry->level) == 0;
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
    int games = tally_games(tally);
    struct interval rate = wilson_interval(tally.wins, games);
    json_t *json = entry_json(contest, place->entry);
    member_put(json, "level", json_string(text_or_null(place->entry->level)));
    member_put(json, "withdrawn", json_boolean(place->entry->left_at));
    member_put(json, "rank", json_integer(place->rank));
    member_put(json, "points", points_json(place->halves));
    member_put(json, "games", json_integer(games));
    member_put(json, "wins", json_integer(tally.wins));
    member_put(json, "draws", json_integer(tally.ties));
    member_put(json, "losses", json_integer(tally.losses));
    member_put(json, "tiebreak", points_json(place->tiebreak));
    member_put(json, "win_rate", json_pack("{s:f, s:f}", "low", rate.low, "high", rate.high));
    return json;
}

static json_t *standings_json(const struct contest *contest) {
    struct standings standings;
    json_t *list = json_array();
    standings_of(contest, &standings);
    for (int i = 0; i < standings.count; i++)
        json_array_append_new(list, place_json(contest, &standings.places[i]));
    return list;
}

static json_t *meeting_json(const struct contest *contest, const struct meeting *meeting) {
    json_t *entries = json_array(), *points = json_array();
    for (int side = 0; side < 2 && meeting->entries[side] != BYE; side++) {
        json_array_append_new(entries, json_integer(meeting->entries[side]));
        json_array_append_new(points,
                              points_json(tally_halves(standings_tally(contest, meeting, side))));
    }
    return json_pack("{s:o, s:o, s:i, s:b, s:s?}", "entries", entries, "points", points, "played",
                     tally_games(meeting->tally), "finished", meeting_is_over(contest, meeting),
                     "game", text_or_null(meeting->game));
}

static json_t *round_json(const struct contest *contest) {
    json_t *list = json_array();
    for (int i = 0; i < contest->meeting_count; i++)
        if (contest->meetings[i].round == contest->round)
            json_array_append_new(list, meeting_json(contest, &contest->meetings[i]));
    return list;
}

static bool awaits_partner(const struct contest *contest, const struct entry *entry) {
    return contest->status == STATUS_WAITING && !entry->left_at &&
           !contest_is_whole(contest, entry);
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

static json_t *you_json(const struct contest *contest, const struct token *token) {
    const struct entry *entry = contest_entry_of(contest, token->account.id);
    bool counts = entry && (contest_takes_part(contest, entry) || awaits_partner(contest, entry));
    return json_pack("{s:b, s:o?}", "organiser", contest_is_organiser(contest, token), "entry",
                     counts ? json_integer(entry->number) : NULL);
}

static json_t *summary_json(const struct contest *contest) {
    char time[TIME_SIZE];
    json_t *json = json_pack("{s:s}", "id", contest->id);
    json_object_update(json, contest->setup);
    struct game table; /* it also has the options that were added after the contest was stored */
    if (contest_table(contest, &table, &(struct error){0}))
        member_put(json, "options", game_options_json(&table));
    member_put(json, "created_at", json_string(clock_format(contest->number / 1000, time)));
    member_put(json, "status", json_string(status_names[contest->status]));
    member_put(json, "round", json_integer(contest->round));
    return json;
}

json_t *report_contest(const struct contest *contest, const struct token *token) {
    json_t *json = summary_json(contest);
    if (contest->round) member_put(json, "rounds", json_integer(contest_count_rounds(contest)));
    member_put(json, "you", you_json(contest, token));
    member_put(json, "unpaired", unpaired_json(contest));
    member_put(json, "pairings", round_json(contest));
    member_put(json, "standings", standings_json(contest));
    if (contest->status == STATUS_WAITING && contest_is_organiser(contest, token))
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

json_t *report_page(const char *account, int64_t before, int limit, struct error *error) {
    struct page_of_contests page = {json_array(), .room = limit};
    if (store_list_contests(account, before, limit + 1, add_to_page, &page, error))
        return json_pack("{s:o, s:o?}", "contests", page.contests, "next",
                         page.room < 0 ? json_sprintf("%lld", (long long)page.last) : NULL);
    json_decref(page.contests);
    return NULL;
}
