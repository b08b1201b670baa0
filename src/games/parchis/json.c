/* Parchís states, actions and events as JSON. */
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

#include "base/member.h"

const char *const parchis_phase_names[] = {"roll", "move", "over", NULL};

static json_t *number_unless(int number, int none) {
    return number == none ? json_null() : json_integer(number);
}

static json_t *player_json(int color, const uint8_t steps[]) {
    json_t *pieces = json_array();
    for (int piece = 0; piece < PIECES; piece++)
        json_array_append_new(pieces, json_string_nocheck(board_step_name(color, steps[piece])));
    return json_pack("{ss so}", "color", board_color_names[color], "pieces", pieces);
}

static json_t *piece_json(struct piece piece) {
    if (piece.seat == NOBODY) return json_null();
    return json_pack("{si si}", "seat", piece.seat, "piece", piece.number);
}

/* Who came last matters only on an exit that is full. */
static json_t *arrivals_json(const struct parchis *game) {
    json_t *arrivals = json_array();
    for (int seat = 0; seat < game->seats; seat++) {
        struct piece there[2];
        bool is_full = parchis_occupants(game, seat, STEP_EXIT, there) == 2;
        json_array_append_new(arrivals,
                              is_full ? piece_json(game->last_arrivals[seat]) : json_null());
    }
    return arrivals;
}

json_t *parchis_state_json(const void *state) {
    const struct parchis *game = state;
    json_t *players = json_array();
    for (int seat = 0; seat < game->seats; seat++)
        json_array_append_new(players, player_json(game->colors[seat], game->steps[seat]));
    return json_pack("{so so ss so so si so so*}", "players", players, "turn",
                     number_unless(parchis_standing(game).turn, NOBODY), "phase",
                     parchis_phase_names[game->phase], "die", number_unless(game->die, 0), "count",
                     number_unless(game->count, 0), "sixes", game->sixes, "last_moved",
                     number_unless(game->last_moved, NO_PIECE), "last_arrivals",
                     game->exit_capture ? arrivals_json(game) : NULL);
}

void parchis_action_json(const void *state, struct action action, json_t *into) {
    const struct parchis *game = state;
    if (action.type == PARCHIS_ROLL) {
        member_put(into, "type", json_string_nocheck("roll"));
        if (action.subject) member_put(into, "die", json_integer(action.subject));
        return;
    }
    int color = game->colors[game->turn], from = game->steps[game->turn][action.subject];
    member_put(into, "type", json_string_nocheck("move"));
    member_put(into, "piece", json_integer(action.subject));
    member_put(into, "from", json_string_nocheck(board_step_name(color, from)));
    member_put(into, "to", json_string_nocheck(board_step_name(color, action.place)));
    member_put(into, "captures", piece_json(parchis_victim(game, action.place)));
}

json_t *parchis_event_json(const void *state_after, struct event event) {
    const struct parchis *game = state_after;
    const char *from = board_step_name(game->colors[event.seat], event.from);
    const char *to = board_step_name(game->colors[event.seat], event.to);
    switch (event.type) {
    case PARCHIS_ROLLED: return json_pack("{ss si}", "type", "rolled", "die", event.subject);
    case PARCHIS_MOVED:
        return json_pack("{ss si ss ss}", "type", "moved", "piece", event.subject, "from", from,
                         "to", to);
    case PARCHIS_CAPTURED:
        return json_pack("{ss si si ss}", "type", "captured", "seat", event.seat, "piece",
                         event.subject, "from", from);
    case PARCHIS_BRIDGED: return json_pack("{ss ss}", "type", "bridged", "place", to);
    case PARCHIS_BONUS: return json_pack("{ss si}", "type", "bonus", "count", event.subject);
    case PARCHIS_COUNT_LOST:
        return json_pack("{ss si}", "type", "count-lost", "count", event.subject);
    case PARCHIS_THIRD_SIX: return json_pack("{ss}", "type", "third-six");
    case PARCHIS_SENT_HOME:
        return json_pack("{ss si ss}", "type", "sent-home", "piece", event.subject, "from", from);
    default: return json_pack("{ss}", "type", "rolls-again");
    }
}
