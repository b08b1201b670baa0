#include "service/game/derived.h"

#include "service/game/seating.h"
#include "store/endings.h"

#include <string.h>

struct head derived_head(const struct game *game) {
    const struct match *latest = &game->latest;
    bool is_waiting = latest->status == STATUS_WAITING;
    bool awaits_person = latest->status == STATUS_PLAYING && !game_awaits_server(game);
    return (struct head){.ruleset = game->latest.ruleset->name,
                         .status = status_names[latest->status],
                         .is_private = game->is_private,
                         .is_open = is_waiting && game->is_open_to_anyone && seating_free(game),
                         .seq = latest->seq,
                         .version = game->version,
                         .updated_at = game->clocks.at,
                         .due_at = game_due_at(game),
                         .awaits = awaits_person ? game->seats[latest->turn].holder : NULL,
                         .pairing = is_waiting ? text_or_null(game->pairing) : NULL,
                         .contest = text_or_null(game->fixture.contest)};
}

const struct party *parties_find(const struct parties *parties, const char *account) {
    for (int i = 0; i < parties->count; i++)
        if (strcmp(parties->list[i].account, account) == 0) return &parties->list[i];
    return NULL;
}

static void add_party(struct parties *parties, struct party party) {
    if (*party.account && !parties_find(parties, party.account))
        parties->list[parties->count++] = party;
}

/* A rematch is no challenge, since its guests have agreed to play once already. */
static int challenger_of(const struct game *game, const struct seat *seat) {
    bool is_challenge = !*game->rematch_of && strcmp(seat->reserved_for, game->creator) != 0;
    return is_challenge ? game->share : NO_CHALLENGER;
}

struct parties derived_parties(const struct game *game) {
    const char *status = status_names[game->latest.status], *ruleset = game->latest.ruleset->name;
    const struct seat *end = game->seats + game->seat_count;
    struct parties parties = {0};
    for (const struct seat *seat = game->seats; seat < end; seat++)
        add_party(&parties, (struct party){seat->holder, status, ruleset, true, NO_CHALLENGER});
    for (const struct seat *seat = game->seats; seat < end; seat++)
        add_party(&parties, (struct party){seat->reserved_for, status, ruleset, false,
                                           challenger_of(game, seat)});
    add_party(&parties, (struct party){game->creator, status, ruleset, false, NO_CHALLENGER});
    return parties;
}

void derived_append_parties(struct append *append, const struct game *game) {
    struct parties parties = derived_parties(game);
    append_no_parties(append, game->number);
    for (int i = 0; i < parties.count; i++) append_party(append, game->number, &parties.list[i]);
}

void derived_append_ending(struct append *append, const struct game *game) {
    struct parties parties = derived_parties(game);
    append_ending(append, game->number, parties.list, parties.count);
}
