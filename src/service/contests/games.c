#include "service/contests/games.h"

#include "service/game/load.h"
#include "service/game/seating.h"
#include "service/play/unasked.h"

/* Enough for each meeting's first game, and few enough not to delay a move in the same batch. */
enum { GAMES_A_CHANGE = 128 };

static struct holder deed_of_entry(const struct entry *entry, int seat) {
    if (*entry->level)
        return (struct holder){.seat = seat, .deed = TO_CPU, .account = "", .level = entry->level};
    const struct entrant *person = &entry->people[seat / 2];
    struct holder deed = deed_of(TOOK, seat, &person->account);
    deed.is_auto = person->is_auto;
    return deed;
}

static void begin_game(struct game_change *change, const struct contest *contest,
                       const struct game *table, struct meeting *meeting) {
    struct game *game = &change->game;
    int leg = meeting->begun++;
    const struct entry *sides[] = {contest_entry(contest, meeting->entries[leg % 2]),
                                   contest_entry(contest, meeting->entries[!(leg % 2)])};
    game_copy(game, table);
    game->is_rated = contest->is_rated && !*sides[0]->level && !*sides[1]->level;
    game->fixture = (struct fixture){.round = meeting->round, .meeting = meeting->nth, .leg = leg};
    COPY_STRING(game->fixture.contest, contest->id);
    change->share = contest->share;
    change_open(change);
    for (int seat = 0; seat < table->seat_count; seat++)
        change_seat(change, deed_of_entry(sides[seat % 2], seat));
    plan_first_turns(change);
    COPY_STRING(meeting->game, game->id);
}

static bool has_room(const struct contest *contest, const struct meeting *meeting) {
    return meeting->round == contest->round && !meeting_is_off(contest, meeting) &&
           meeting->begun < contest->games &&
           meeting->begun - tally_games(meeting->tally) < contest->at_once;
}

/* Each meeting gets a game before any gets another. */
bool games_begin(struct change *change, struct contest *contest, const struct game *table) {
    int begun = 0;
    for (int pass = 0; pass < contest->at_once; pass++)
        for (int i = 0; i < contest->meeting_count; i++) {
            struct meeting *meeting = &contest->meetings[i];
            if (!has_room(contest, meeting)) continue;
            if (begun++ == GAMES_A_CHANGE) return true;
            begin_game(change_add_game(change), contest, table, meeting);
            append_begun(&change->append, contest->id, meeting);
        }
    return false;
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
        change_step(
            resignation,
            &(struct step){.seat = __builtin_ctz(seats), .by = BY_WITHDRAWAL, .resigns = true});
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

bool games_resign_withdrawn(struct change *change, const struct contest *contest,
                            struct error *error) {
    for (int i = 0; i < contest->meeting_count; i++) {
        const struct meeting *meeting = &contest->meetings[i];
        if (meeting->entries[1] == BYE || meeting_is_over(contest, meeting)) continue;
        for (int side = 0; side < 2 && change_is_empty(change); side++) {
            const struct entry *entry = contest_entry(contest, meeting->entries[side]);
            if (entry->left_at && entry->people_count &&
                !resign_one(change, contest, &entry->people[0].account, error))
                return false;
        }
    }
    return true;
}
