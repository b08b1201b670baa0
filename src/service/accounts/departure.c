#include "service/accounts/departure.h"

#include "service/contests/plan/plan.h"
#include "service/game/load.h"
#include "service/tables/list.h"
#include "service/tables/tables.h"
#include "store/challenges.h"
#include "store/metadata.h"
#include "store/names.h"
#include "store/receipts.h"

/* Few enough not to delay a move in the same batch, nor often to lose a race with one. */
enum { GAMES_A_CHANGE = 8, ROWS_A_CHANGE = 64 };

void plan_erasure(struct change *change, struct account *account) {
    struct append *append = &change->append;
    account->is_erased = account->is_due = true;
    *account->recovery_hash = '\0';
    change_account(change, account);
    append_revocation(append, account->id, NULL);
    append_no_names(append, account->player.id);
    append_no_block(append, account->id, NULL);
    append_no_declines(append, account->id);
}

/* Each of these plans some of its part, or nothing if that is done. What is damaged is passed over.
 */
typedef bool part_planner(struct change *change, const struct token *token, struct error *error);

static void keep_contest(void *context, const struct contest_row *row) {
    struct contest *contest = context;
    contest->number = row->number;
    COPY_STRING(contest->id, row->id);
}

static bool withdraw_from(struct change *change, const char *id, const char *account,
                          struct error *error) {
    struct contest contest = {0};
    bool is_read = contest_find(&contest, id, error) && contest_read_entries(&contest, error);
    const struct entry *entry = is_read ? contest_entry_of(&contest, account) : NULL;
    if (entry && !entry->is_out && contest.status != STATUS_FINISHED)
        plan_withdrawal_of(change, &contest, entry);
    contest_free(&contest);
    return is_read || error->code != ERROR_UNAVAILABLE;
}

static bool withdraw_entries(struct change *change, const struct token *token,
                             struct error *error) {
    for (struct contest next = {.number = INT64_MAX}; change_is_empty(change);) {
        *next.id = '\0';
        if (!store_list_entered(token->account.id, next.number, keep_contest, &next, error))
            return false;
        if (!*next.id) break;
        if (!withdraw_from(change, next.id, token->account.id, error)) return false;
    }
    return true;
}

static void leave(struct game_change *part, const struct token *token) {
    const struct game *game = &part->game;
    struct error ignored;
    if (game->latest.status == STATUS_WAITING && !plan_deletion(part, token, &ignored))
        plan_leaving(part, NULL, token, &ignored);
    for (int seat = 0; seat < game->seat_count && game_require_playable(game, &ignored); seat++)
        if (game_seats_of(game, token) & ~game->latest.resigned & SEAT(seat))
            change_step(part,
                        &(struct step){.seat = seat,
                                       .by = *game->fixture.contest ? BY_WITHDRAWAL : BY_PLAYER,
                                       .resigns = true});
}

static bool leave_game(struct change *change, const char *id, const struct token *token, int *count,
                       struct error *error) {
    struct game_change part = {0};
    bool is_loaded = game_load_latest(&part.game, id, error);
    if (is_loaded) leave(&part, token);
    *count += change_take_game(change, &part);
    return is_loaded || error->code != ERROR_UNAVAILABLE;
}

/* A game that it has resigned stays in its list while the others play on. */
static bool leave_games(struct change *change, const struct token *token, struct error *error) {
    struct found found = {.next = INT64_MAX};
    for (int count = 0; found.next && count < GAMES_A_CHANGE;) {
        if (!list_find_unfinished(token->account.id, found.next, &found, error)) return false;
        for (int i = 0; i < found.count && count < GAMES_A_CHANGE; i++)
            if (!leave_game(change, found.games[i].id, token, &count, error)) return false;
    }
    return true;
}

/* No cache need hear of this, since a name that an erased account gave is never shown, and the rest
 * is never cached. */
static bool remove_traces(struct change *change, const struct token *token, struct error *error) {
    const char *account = token->account.id;
    return !token->account.is_erased ||
           (append_no_namings(&change->append, account, ROWS_A_CHANGE, error) &&
            append_no_metadata_of(&change->append, account, ROWS_A_CHANGE, error) &&
            append_no_receipts(&change->append, account, ROWS_A_CHANGE, error));
}

/* While a reader keeps the files from being scrubbed, the account stays due for the sweep. */
static bool finish(struct change *change, const struct token *token, struct error *error) {
    struct account account = token->account;
    struct append scrub = {.scrubs = true, .error = error};
    if (account.is_erased && store_append_and_wait(&scrub) != OUTCOME_STORED) return false;
    account.is_due = false;
    change_account(change, &account);
    return true;
}

bool plan_departure(struct change *change, const char *id, struct error *error) {
    static part_planner *const parts[] = {withdraw_entries, leave_games, remove_traces, finish,
                                          NULL};
    struct token token = {0};
    COPY_STRING(token.account.id, id);
    bool is_read = lookup_accounts(&token.account, 1, AS_STORED, error);
    for (part_planner *const *part = parts;
         is_read && token.account.is_due && *part && change_is_empty(change); part++)
        is_read = (*part)(change, &token, error);
    return is_read;
}
