#include "service/tables/challenge.h"

#include "base/clock.h"
#include "base/member.h"
#include "store/challenges.h"

#include <string.h>

enum { WAITING_MAX = 5, DECLINES_KEPT = 20, DECLINES_DAYS = 7 };

bool challenge_require_unblocked(const char *account, const struct token *token,
                                 struct error *error) {
    bool has_blocked = false;
    return (!*account || !*token->account.player.id ||
            store_has_blocked(account, token->account.id, &has_blocked, error)) &&
           (!has_blocked || fail(error, ERROR_BLOCKED, "A player at that table has blocked you."));
}

/* An app's back end makes challenges for all of its users, from one address. */
static bool is_limited(const struct account *guest, const struct token *token) {
    return *guest->id && !token->is_operator && strcmp(guest->id, token->account.id) != 0;
}

static bool require_room(const struct account *guest, int share, struct error *error) {
    bool is_full;
    if (!store_has_challenges(guest->id, share, WAITING_MAX, &is_full, error)) return false;
    if (!is_full) return true;
    error_set(error, ERROR_TOO_MANY_REQUESTS,
              "%d challenges from your address are waiting for \"%s\" already. Cancel one, or wait "
              "for an answer.",
              WAITING_MAX, guest->player.name);
    error->retry_after = MINUTE / SECOND;
    return false;
}

bool challenge_prepare(struct game_change *change, struct game *game, const struct account guests[],
                       const struct token *token, struct error *error) {
    for (const struct account *guest = guests; guest < guests + game->seat_count; guest++)
        if (is_limited(guest, token) && (!challenge_require_unblocked(guest->id, token, error) ||
                                         !require_room(guest, change->share, error)))
            return false;
    for (int seat = 0; seat < game->seat_count; seat++) {
        const struct account *guest = &guests[seat];
        if (!*guest->id) continue;
        if (!game->wait_seconds) game->wait_seconds = DAY / SECOND;
        if (strcmp(game->seats[seat].naming.name, guest->player.name) == 0)
            *game->seats[seat].naming.name = '\0';
        if (is_limited(guest, token))
            append_unless_challenges(&change->append, guest->id, change->share, WAITING_MAX);
    }
    return true;
}

void challenge_decline(struct game_change *change, const struct token *guest) {
    const struct game *game = &change->game;
    change->is_declined = true;
    append_decline(&change->append,
                   &(struct decline_row){game->creator, game->id, game->latest.ruleset->name,
                                         guest->account.id, clock_now()},
                   DECLINES_KEPT);
}

static void add_why(void *object, const struct decline_row *row) {
    (void)row;
    member_put(object, "why", json_string("declined"));
}

bool challenge_add_why(json_t *object, const char *game, struct error *error) {
    return store_find_decline(game, add_why, object, error);
}

struct asking {
    const char *account;
    struct error *error;
};

static void explain(void *context, const struct decline_row *row) {
    const struct asking *asking = context;
    if (strcmp(row->account, asking->account) == 0 || strcmp(row->guest, asking->account) == 0)
        error_set(asking->error, ERROR_NOT_FOUND,
                  "Game %s was declined by a guest, so its table is gone.", row->game);
}

void challenge_explain_missing(const char *game, const struct token *token, struct error *error) {
    if (*token->account.id && secret_could_be_id(game))
        store_find_decline(game, explain, &(struct asking){token->account.id, error},
                           &(struct error){0});
}

struct declines {
    json_t *list;
    struct account guests[DECLINES_KEPT];
};

static void add_decline(void *context, const struct decline_row *row) {
    struct declines *declines = context;
    size_t count = json_array_size(declines->list);
    char time[TIME_SIZE];
    if (count == DECLINES_KEPT) return;
    COPY_STRING(declines->guests[count].id, row->guest);
    json_array_append_new(declines->list,
                          json_pack("{s:s, s:s, s:s}", "id", row->game, "ruleset", row->ruleset,
                                    "at", clock_format(row->at, time)));
}

json_t *challenges_declined_json(const struct token *token, struct error *error) {
    struct declines declines = {.list = json_array()};
    bool is_read =
        store_list_declines(token->account.id, clock_now() - (int64_t)DECLINES_DAYS * DAY,
                            add_decline, &declines, error);
    for (size_t i = 0; is_read && i < json_array_size(declines.list); i++) {
        const struct player *guest = &declines.guests[i].player;
        is_read = lookup_accounts(&declines.guests[i], 1, AS_HEARD, error);
        member_put(json_array_get(declines.list, i), "player",
                   json_string(text_or_null(guest->id)));
        member_put(json_array_get(declines.list, i), "name",
                   json_string(text_or_null(guest->name)));
    }
    if (is_read) return json_pack("{s:o}", "declined", declines.list);
    json_decref(declines.list);
    return NULL;
}
