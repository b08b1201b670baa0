#include "service/contests/plan/games.h"

#include "service/game/load.h"
#include "service/game/seating.h"
#include "service/play/unasked.h"

/* Enough for each meeting's first game, and few enough not to delay a move in the same batch. */
enum { GAMES_A_CHANGE = 128 };

static const struct entry *entry_in_seat(const struct contest *contest,
                                         const struct meeting *meeting, int seat) {
    return contest_entry(contest,
                         meeting->entries[meeting_side_in_seat(meeting, meeting->begun, seat)]);
}

static struct holder deed_of_entry(const struct entry *entry, int seat, int sides) {
    if (*entry->level)
        return (struct holder){.seat = seat, .deed = TO_CPU, .account = "", .level = entry->level};
    const struct entrant *person = &entry->people[seat / sides];
    struct holder deed = deed_of(TOOK, seat, &person->account);
    deed.is_auto = person->is_auto;
    return deed;
}

static void resign(struct game_change *change, int seat) {
    change_step(change, &(struct step){.seat = seat, .by = BY_WITHDRAWAL, .resigns = true});
}

/* The others at a table of three or four play on, and whoever has withdrawn resigns each game. */
static void begin_game(struct change *whole, const struct contest *contest,
                       const struct game *table, struct meeting *meeting) {
    struct game_change *change = change_add_game(whole);
    struct game *game = &change->game;
    game_copy(game, table);
    game->is_rated = contest->is_rated;
    for (int seat = 0; seat < meeting->sides; seat++)
        game->is_rated &= !*entry_in_seat(contest, meeting, seat)->level;
    game->fixture = meeting_fixture(contest, meeting);
    change->share = contest->share;
    change_open(change);
    for (int seat = 0; seat < table->seat_count; seat++)
        change_seat(change,
                    deed_of_entry(entry_in_seat(contest, meeting, seat), seat, meeting->sides));
    for (int seat = 0; seat < meeting->sides; seat++)
        if (entry_absence(entry_in_seat(contest, meeting, seat), meeting->round))
            resign(change, seat);
    plan_first_turns(change);
    append_begun(&whole->append, &game->fixture, game->id);
    COPY_STRING(meeting->game, game->id);
    meeting->begun++;
}

static bool has_room(const struct contest *contest, const struct meeting *meeting) {
    return !contest->is_at_tables && contest->status == STATUS_PLAYING &&
           meeting_games_left(contest, meeting) &&
           meeting->begun - meeting->online.games < contest->at_once;
}

/* Each meeting gets a game before any gets another. */
bool games_begin(struct change *change, struct progress *progress, bool *has_more,
                 struct error *error) {
    const struct contest *contest = &progress->contest;
    struct game table = {0};
    int begun = 0, sides = 0; /* of that table */
    *has_more = false;
    for (int pass = 0; pass < contest->at_once; pass++)
        for (int i = 0; i < progress->latest.count; i++) {
            struct meeting *meeting = &progress->latest.meetings[i];
            if (!has_room(contest, meeting)) continue;
            *has_more = begun++ == GAMES_A_CHANGE;
            if (*has_more) return true;
            if (sides != meeting->sides && !contest_table(contest, meeting->sides, &table, error))
                return false;
            sides = meeting->sides;
            begin_game(change, contest, &table, meeting);
        }
    return true;
}

struct games_in_play {
    char ids[AT_ONCE_MAX][ID_SIZE];
    int count;
};

static void add_id(void *context, const struct head_row *row) {
    struct games_in_play *games = context;
    head_keep_id(games->ids[games->count++], row);
}

static bool resign_if_playing(struct change *change, const char *id, const struct account *account,
                              struct error *error) {
    struct token token = {.account = *account};
    struct game game = {0};
    bool is_read = game_load_latest(&game, id, error);
    seat_set seats = game_seats_of(&game, &token) & ~game.latest.resigned;
    if (is_read && seats && game_require_playable(&game, &(struct error){0})) {
        struct game_change *resignation = change_add_game(change);
        game_copy(&resignation->game, &game);
        resign(resignation, __builtin_ctz(seats));
    }
    game_free(&game);
    return is_read || error->code == ERROR_DAMAGED;
}

/* A game that they have resigned is still in play until its other side has shown up. */
static bool resign_one(struct change *change, const struct contest *contest,
                       const struct account *account, struct error *error) {
    struct listing listing = {.status = status_names[STATUS_PLAYING],
                              .account = account->id,
                              .seated = account->id,
                              .contest = contest->id,
                              .before = INT64_MAX,
                              .limit = AT_ONCE_MAX};
    struct games_in_play games = {0};
    bool is_read = store_list_games(&listing, add_id, &games, error);
    for (int i = 0; is_read && i < games.count && change_is_empty(change); i++)
        is_read = resign_if_playing(change, games.ids[i], account, error);
    return is_read;
}

bool games_resign_withdrawn(struct change *change, const struct progress *progress,
                            struct error *error) {
    const struct contest *contest = &progress->contest;
    for (int i = 0; i < progress->latest.count; i++) {
        const struct meeting *meeting = &progress->latest.meetings[i];
        if (meeting->online.games == meeting->begun) continue;
        for (int side = 0; side < meeting->sides && change_is_empty(change); side++) {
            const struct entry *entry = contest_entry(contest, meeting->entries[side]);
            if (entry_absence(entry, meeting->round) && entry->people_count &&
                !resign_one(change, contest, &entry->people[0].account, error))
                return false;
        }
    }
    return true;
}
