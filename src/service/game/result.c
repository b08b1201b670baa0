#include "service/game/result.h"

#include "base/json_skim.h"
#include "base/member.h"
#include "service/game/no_shows.h"
#include "service/game/seeds.h"
#include "store/contests.h"

#include <string.h>

/* Without its players. */
static struct result result_of(const struct game *game) {
    const struct match *latest = &game->latest;
    struct result result = {game->seat_count, .sides = match_standing(latest).sides};
    for (int side = 0; side < result.sides; side++) {
        seat_set seats = seats_of_side(side, result.seats, result.sides);
        result.ranks[side] = latest->absent & seats     ? RANK_NO_SHOW
                             : latest->resigned & seats ? RANK_RESIGNED
                             : latest->winners & seats  ? RANK_WON
                                                        : RANK_OTHER;
    }
    return result;
}

/* Only two sides play in pairs, so where any are left out, each of the rest has one seat. */
static void leave_out_no_shows(struct result *result) {
    const struct result whole = *result;
    int sides = 0;
    for (int side = 0; side < whole.sides; side++) {
        if (whole.ranks[side] == RANK_NO_SHOW) continue;
        COPY_STRING(result->players[sides], whole.players[side]);
        result->ranks[sides++] = whole.ranks[side];
    }
    if (sides < whole.sides) result->seats = result->sides = sides < 2 ? 0 : sides;
}

const char *result_why_unrated(const struct game *game) {
    if (!game->is_rated) return NULL;
    if (seeds_may_have_shown_hands(game)) return "restore";
    if (game->latest.status != STATUS_FINISHED || !game->latest.absent) return NULL;
    struct result result = result_of(game);
    leave_out_no_shows(&result);
    return result.seats ? NULL : "no-show";
}

/* What a contest needs beyond the ranks, which are enough to place two sides. */
static void write_standing(const struct game *game, struct text *places, struct text *scores) {
    struct standing standing = match_standing(&game->latest);
    int numbers[SEATS_MAX];
    for (int side = 0; side < standing.sides; side++) numbers[side] = game->latest.places[side];
    if (standing.sides > 2) text_add_json(places, member_numbers_json(numbers, standing.sides));
    if (game->latest.ruleset->notation->score_member)
        text_add_json(scores, member_numbers_json(standing.scores, standing.seats));
}

/* Lends the game's row to `reader`, as the store would. */
static void lend_row(const struct game *game, struct result result, const char *pool,
                     result_reader *reader, void *context) {
    json_t *ids = json_array();
    for (int seat = 0; seat < game->seat_count; seat++)
        json_array_append_new(ids, json_pack("s?", text_or_null(game->seats[seat].player)));
    struct text players = {0}, ranks = {0}, places = {0}, scores = {0};
    text_add_json(&players, ids);
    text_add_json(&ranks, member_numbers_json(result.ranks, result.sides));
    if (*game->fixture.contest && result_is_due(game)) write_standing(game, &places, &scores);
    reader(context, &(struct result_row){0, game->id, pool, players.data, ranks.data,
                                         game->clocks.at, game->fixture, places.data, scores.data});
    text_free(&players);
    text_free(&ranks);
    text_free(&places);
    text_free(&scores);
}

static const char *pool_of(const struct game *game) {
    return seeds_may_have_shown_hands(game) ? NULL : game_pool(game);
}

static void append_row_of(void *append, const struct result_row *row) {
    append_result(append, row);
}

bool result_is_due(const struct game *game) {
    return game_is_for_stakes(game) && game->latest.status == STATUS_FINISHED;
}

static void add_result(struct append *append, const struct game *game, struct result result,
                       const char *pool) {
    lend_row(game, result, pool, append_row_of, append);
    if (*game->fixture.contest) append_contest_due(append, game->fixture.contest);
}

void result_append(struct append *append, const struct game *game) {
    add_result(append, game, result_of(game), pool_of(game));
    no_shows_append(append, game);
}

void result_append_void(struct append *append, const struct game *game) {
    struct result result = result_of(game);
    for (int side = 0; side < result.sides; side++) result.ranks[side] = RANK_NO_SHOW;
    add_result(append, game, result, NULL);
}

bool result_read_ranks(struct result *result, const char *ranks) {
    result->sides = skim_numbers(ranks, result->ranks, SEATS_MAX);
    for (int side = 0; side < result->sides; side++)
        if (result->ranks[side] < RANK_WON || result->ranks[side] > RANK_NO_SHOW) return false;
    return result->sides >= 2;
}

bool result_read(struct result *result, const struct result_row *row) {
    json_t *list = json_loads(row->players, 0, NULL);
    *result = (struct result){.seats = (int)json_array_size(list)};
    bool is_sound = result_read_ranks(result, row->ranks) && result->seats >= result->sides &&
                    result->seats <= SEATS_MAX && result->seats % result->sides == 0;
    for (int seat = 0; is_sound && seat < result->seats; seat++) {
        COPY_STRING(result->players[seat], json_string_value(json_array_get(list, seat)));
        is_sound = *result->players[seat] || !row->pool;
    }
    json_decref(list);
    if (is_sound) leave_out_no_shows(result);
    return is_sound;
}

/* A result as one line, in which it can be compared. */
static void describe(void *line, const struct result_row *row) {
    const struct fixture *fixture = &row->fixture;
    text_printf(line, "%s %s %s %lld %s %d %d %d %s %s", row->pool ? row->pool : "-", row->players,
                row->ranks, (long long)row->finished_at, fixture->contest, fixture->round,
                fixture->meeting, fixture->leg, row->places ? row->places : "-",
                row->scores ? row->scores : "-");
}

bool result_verify(const struct game *game, struct error *error) {
    struct text stored = {0}, due = {0};
    if (result_is_due(game)) lend_row(game, result_of(game), pool_of(game), describe, &due);
    bool is_right =
        store_find_result(game->id, describe, &stored, error) &&
        ((stored.size == due.size && (!due.size || strcmp(stored.data, due.data) == 0)) ||
         invalid(error, "Its row in results %s.",
                 stored.size ? "does not agree with its latest state" : "is missing"));
    text_free(&stored);
    text_free(&due);
    return is_right;
}
