/* Listing games. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "games/rulesets.h"
#include "http/input.h"
#include "service/tables/list.h"

#include <string.h>

static bool read_cursor(struct request *request, struct listing *listing) {
    const char *cursor = input_parameter(request, "cursor");
    long long before = INT64_MAX;
    if (cursor && !text_to_number(cursor, 0, INT64_MAX, &before))
        return invalid(&request->error, "\"cursor\" must be the \"next\" of an earlier page.");
    listing->before = before;
    return true;
}

/* With commas between, and any spaces after them. */
static bool read_statuses(struct request *request, unsigned *statuses) {
    const char *list = input_parameter(request, "status");
    *statuses = list ? 0 : ~0U;
    while (list) {
        char word[PATH_VALUE_SIZE];
        size_t size = strcspn(list, ",");
        int status;
        text_copy(word, size < sizeof word ? size + 1 : sizeof word, list);
        if (!value_choice(word, "status", status_names, &status, &request->error)) return false;
        *statuses |= 1U << status;
        list = list[size] ? list + size + 1 + strspn(list + size + 1, " ") : NULL;
    }
    return true;
}

static bool read_owner(struct request *request, struct listing *listing) {
    bool is_mine = false;
    if (!input_flag(request, "mine", &is_mine) ||
        !input_flag(request, "turn", &listing->is_on_turn))
        return false;
    if (listing->is_on_turn && !is_mine)
        return invalid(&request->error,
                       "\"turn\" is where your token is on turn, so it needs mine=true.");
    listing->token_hash = is_mine ? request->token.hash : NULL;
    return !is_mine || token_require(&request->token, &request->error);
}

/* A player who does not exist has no games. */
static bool read_player(struct request *request, struct player *player, struct search *search) {
    const char *id = input_parameter(request, "player");
    if (!id) return true;
    if (!secret_could_be_id(id))
        return invalid(&request->error,
                       "\"player\" must be a player's id, which GET /players?name= finds.");
    if (!player_find(player, PLAYER_ID, id, &request->error)) return false;
    search->listing.seated_hash = player->token_hash;
    if (!*player->id) search->statuses = 0;
    return true;
}

bool listing_games(struct request *request) {
    struct search search = {
        .listing = {.ruleset = input_parameter(request, "ruleset"), .limit = PAGE_USUAL}};
    struct listing *listing = &search.listing;
    const struct ruleset *ruleset;
    struct player player;
    struct found found;
    return (!listing->ruleset || ruleset_find(listing->ruleset, &ruleset, &request->error)) &&
           read_statuses(request, &search.statuses) &&
           input_flag(request, "open", &listing->is_open) &&
           input_number(request, "limit", 1, PAGE_MAX, &listing->limit) &&
           read_cursor(request, listing) && read_owner(request, listing) &&
           read_player(request, &player, &search) && list_find(search, &found, &request->error) &&
           list_write(&found, &request->token, &request->reply.body, &request->error);
}
