#include "http/routes/routes.h"

#include "base/memory.h"
#include "http/routes/format.h"
#include "http/routes/handlers.h"
#include "service/records/record.h"

#define GAME "/games/{id}"
#define CONTEST "/contests/{id}"

const struct route routes[] = {
    {"POST", GAME "/actions", actions_post, .game = CACHED_GAME, .parameters = {FORMAT_PARAMETERS}},
    {"GET", GAME "/actions", states_latest_actions, .game = READABLE_GAME},
    {"GET", GAME "/state", states_latest, .game = READABLE_GAME,
     .parameters = {"after", FORMAT_PARAMETERS}},
    {"GET", GAME "/states", states_list, .game = READABLE_GAME, .parameters = {"after", "limit"}},
    {"GET", GAME "/states/{seq}", states_get, .game = READABLE_GAME,
     .parameters = {FORMAT_PARAMETERS}},
    {"GET", GAME "/states/{seq}/actions", states_get_actions, .game = READABLE_GAME},
    {"GET", GAME "/states/{seq}/analysis", states_analyse, .game = READABLE_GAME, .is_slow = true},
    {"GET", GAME "/review", states_review, .game = READABLE_GAME, .is_slow = true},
    {"GET", GAME "/events", events_follow, .game = READABLE_GAME,
     .parameters = {"after", "access_token"}, .is_stream = true},
    {"POST", GAME "/join", seats_join, .game = INVITED_GAME, .needs_player = true},
    {"POST", GAME "/leave", seats_leave, .game = READABLE_GAME, .needs_player = true},
    {"PUT", GAME "/seats/{n}", seats_put, .game = READABLE_GAME},
    {"POST", GAME "/resign", seats_resign, .game = READABLE_GAME,
     .parameters = {FORMAT_PARAMETERS}},
    {"POST", GAME "/forks", games_fork, .game = READABLE_GAME, .needs_player = true},
    {"POST", GAME "/rematch", games_rematch, .game = READABLE_GAME, .needs_player = true},
    {"GET", GAME "/record", games_export, .game = READABLE_GAME, .is_slow = true},
    {"POST", "/records", games_import, .parameters = {"private"}, .needs_player = true,
     .is_slow = true, .body_limit = RECORD_BYTES_MAX},
    {"GET", "/records", listing_records,
     .parameters = {"ruleset", "mine", "player", "contest", "after"}, .is_stream = true},
    {"GET", GAME, games_get, .game = INVITED_GAME, .parameters = {"invite"}},
    {"DELETE", GAME, games_cancel, .game = READABLE_GAME},
    {"POST", "/games", games_create, .needs_player = true},
    {"GET", "/games", listing_games,
     .parameters = {"ruleset", "status", "mine", "turn", "open", "player", "contest", "limit",
                    "cursor"}},
    {"POST", "/pairings", games_pair, .needs_player = true},
    {"POST", "/players", players_register, .needs_player = true},
    {"GET", "/players", players_search, .parameters = {"name"}},
    {"GET", "/players/{id}", .handler = players_get},
    {"GET", "/me", players_me, .needs_player = true},
    {"GET", "/me/events", events_feed, .parameters = {"access_token"}, .is_stream = true},
    {"GET", "/ratings/{pool}", players_rank, .parameters = {"bot", "limit", "cursor"}},
    {"POST", "/contests", .handler = contests_create},
    {"GET", "/contests", contests_list, .parameters = {"mine", "limit", "cursor"}},
    {"GET", CONTEST, .handler = contests_get},
    {"POST", CONTEST "/entries", contests_enter, .needs_player = true},
    {"DELETE", CONTEST "/entries/{entry}", .handler = contests_withdraw},
    {"POST", CONTEST "/rounds", .handler = contests_start_round},
    {"GET", "/rulesets", .handler = about_rulesets},
    {"GET", "/rulesets/{name}", .handler = about_ruleset},
    {"GET", "/health", .handler = about_health},
    {"GET", "/metrics", .handler = about_metrics},
    {"GET", "/openapi.yaml", .handler = web_openapi},
    /* A link to a page may come with any query added. */
    {"GET", "/", web_client, .takes_any_parameter = true},
    {"GET", "/reference", web_reference, .takes_any_parameter = true},
    {"GET", "/web/{file}", .handler = web_file},
    {"GET", "/web/{folder}/{file}", .handler = web_file},
    {0},
};

_Static_assert(ROUTER_OWN_NUMBERS + COUNT_OF(routes) - 1 <= ROUTES_MAX,
               "every route needs a number");
