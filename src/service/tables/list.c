#include "service/tables/list.h"

#include "engine/rulesets.h"
#include "service/game/load.h"
#include "service/tables/summary.h"
#include "store/endings.h"
#include "store/limit.h"

#include <stdio.h>

bool list_narrow(struct search *search, struct account *account, const char *player_id,
                 struct error *error) {
    struct listing *listing = &search->listing;
    if (listing->ruleset && !ruleset_find(listing->ruleset, &(const struct ruleset *){0}, error))
        return false;
    if (listing->contest && !secret_could_be_id(listing->contest))
        return invalid(error, "\"contest\" must be a contest's id, as GET /contests lists them.");
    if (!player_id) return true;
    if (!secret_could_be_id(player_id))
        return invalid(error, "\"player\" must be a player's id, which GET /players?name= finds.");
    if (!account_find_player(account, player_id, error)) return false;
    listing->seated = account->id;
    if (!*account->id) search->statuses = 0;
    return true;
}

/* Keeps the first games seen so far, in the order of the list. */
static void insert(void *context, const struct head_row *row) {
    struct found *found = context;
    for (int i = 0; i < found->count; i++)
        if (found->games[i].number == row->game) return; /* its status changed between two reads */
    int i = found->count;
    for (; i > 0 && (found->games[i - 1].number < row->game) != found->is_oldest_first; i--)
        found->games[i] = found->games[i - 1];
    found->games[i].number = row->game;
    COPY_STRING(found->games[i].id, row->id);
    if (found->count < found->room) found->count++;
}

static bool find_of_status(struct listing listing, struct found *found, struct error *error) {
    bool is_of_all =
        !listing.account && !listing.seated && (listing.is_oldest_first || listing.has_private);
    if (listing.ruleset || listing.contest || is_of_all)
        return store_list_games(&listing, insert, found, error);
    for (int i = 0; rulesets[i]; i++) {
        listing.ruleset = rulesets[i]->name;
        if (!store_list_games(&listing, insert, found, error)) return false;
    }
    return true;
}

/* Merges one range of an index for each status and ruleset, so that no filter means a scan. One
 * game more than fits tells that another page follows. */
bool list_find(struct search search, struct found *found, struct error *error) {
    struct listing *listing = &search.listing;
    int limit = listing->limit++;
    found->count = 0;
    found->is_of_results = false;
    found->room = listing->limit;
    found->is_oldest_first = listing->is_oldest_first;
    if (listing->is_open) search.statuses &= 1U << STATUS_WAITING;
    if (listing->contest) search.statuses &= ~(1U << STATUS_WAITING); /* as its games never are */
    if (listing->is_on_turn) search.statuses &= 1U << STATUS_PLAYING;
    if ((limit > PAGE_USUAL || listing->seated || listing->has_private) &&
        !store_may_read(READ_MUCH, error))
        return false;
    for (int status = 0; (listing->status = status_names[status]); status++)
        if (search.statuses & 1U << status && !find_of_status(*listing, found, error)) return false;
    found->next = found->count > limit ? found->games[limit - 1].number : 0;
    if (found->next) found->count = limit;
    return true;
}

bool list_find_unfinished(const char *account, int64_t before, struct found *found,
                          struct error *error) {
    struct search search = {{.account = account, .before = before, .limit = PAGE_USUAL},
                            1U << STATUS_WAITING | 1U << STATUS_PLAYING};
    return list_find(search, found, error);
}

static void add_ending(void *context, int64_t nth, const char *id) {
    struct found *found = context;
    COPY_STRING(found->games[found->count].id, id);
    found->count++;
    found->next = nth;
}

bool list_find_results(const struct token *token, int64_t after, int limit, struct found *found,
                       struct error *error) {
    *found = (struct found){.is_of_results = true, .next = after};
    return (limit <= PAGE_USUAL || store_may_read(READ_MUCH, error)) &&
           store_list_endings(token->is_operator ? EVERY_ACCOUNT : token->account.id, after, limit,
                              add_ending, found, error);
}

/* The cache is given a game just after its commit, when the store may have listed its end already.
 */
static bool load(struct game *game, const char *id, bool has_ended, struct error *error) {
    if (!game_load_latest(game, id, error)) return false;
    if (!has_ended || game->latest.status == STATUS_FINISHED) return true;
    game_free(game);
    *game = (struct game){0};
    return game_read_rows(game, id, error);
}

/* A game that is damaged, or that has just been dropped or closed to the token, is left out. */
static bool add_game(const char *id, bool has_ended, const struct token *token,
                     struct json_writer *out, struct error *error) {
    struct game game = {0};
    struct error fault = {0};
    if (load(&game, id, has_ended, &fault) && game_require_readable(&game, token, &fault))
        summary_write((struct view){&game, token, .freshness = AS_STORED}, out, &fault);
    game_free(&game);
    if (fault.code == ERROR_UNAVAILABLE) *error = fault;
    return fault.code != ERROR_UNAVAILABLE;
}

bool list_write(const struct found *found, const struct token *token, struct text *text,
                struct error *error) {
    struct json_writer out = {.out = text};
    char next[24];
    snprintf(next, sizeof next, "%lld", (long long)found->next);
    write_object(&out, NULL);
    write_array(&out, "games");
    for (int i = 0; i < found->count; i++)
        if (!add_game(found->games[i].id, found->is_of_results, token, &out, error)) return false;
    write_end(&out);
    write_word(&out, "next", found->next || found->is_of_results ? next : NULL);
    write_end(&out);
    return true;
}
