/* Parchís states, actions and events as JSON. */
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

#include "base/json_writer.h"

const char *const parchis_phase_names[] = {"roll", "move", "over", NULL};

const char *const parchis_first_members[] = {
    "players",       "color", "pieces", "turn",  "phase", "die", "count",    "sixes", "last_moved",
    "last_arrivals", "type",  "seat",   "piece", "from",  "to",  "captures", "place", NULL};

static void write_player(struct json_writer *out, int color, const uint8_t steps[]) {
    write_object(out, NULL);
    write_word(out, "color", board_color_names[color]);
    write_array(out, "pieces");
    for (int piece = 0; piece < PIECES; piece++)
        write_word(out, NULL, board_step_name(color, steps[piece]));
    write_end(out);
    write_end(out);
}

static void write_piece(struct json_writer *out, const char *name, struct piece piece) {
    if (piece.seat == NOBODY) {
        write_null(out, name);
        return;
    }
    write_object(out, name);
    write_number(out, "seat", piece.seat);
    write_number(out, "piece", piece.number);
    write_end(out);
}

/* Who came last matters only on an exit that is full. */
static void write_arrivals(struct json_writer *out, const struct parchis *game) {
    write_array(out, "last_arrivals");
    for (int seat = 0; seat < game->seats; seat++) {
        struct piece there[2];
        bool is_full = parchis_occupants(game, seat, STEP_EXIT, there) == 2;
        write_piece(out, NULL,
                    is_full ? game->last_arrivals[seat] : (struct piece){.seat = NOBODY});
    }
    write_end(out);
}

void parchis_write_state(struct json_writer *out, const void *state, int ledger_seq) {
    (void)ledger_seq;
    const struct parchis *game = state;
    write_array(out, "players");
    for (int seat = 0; seat < game->seats; seat++)
        write_player(out, game->colors[seat], game->steps[seat]);
    write_end(out);
    write_number_unless(out, "turn", parchis_standing(game).turn, NOBODY);
    write_word(out, "phase", parchis_phase_names[game->phase]);
    write_number_unless(out, "die", game->die, 0);
    write_number_unless(out, "count", game->count, 0);
    write_number(out, "sixes", game->sixes);
    write_number_unless(out, "last_moved", game->last_moved, NO_PIECE);
    if (game->exit_capture) write_arrivals(out, game);
}

void parchis_write_action(struct json_writer *out, const void *state, struct action action) {
    const struct parchis *game = state;
    if (action.type == PARCHIS_ROLL) {
        write_word(out, "type", "roll");
        if (action.subject) write_number(out, "die", action.subject);
        return;
    }
    int color = game->colors[game->turn], from = game->steps[game->turn][action.subject];
    write_word(out, "type", "move");
    write_number(out, "piece", action.subject);
    write_word(out, "from", board_step_name(color, from));
    write_word(out, "to", board_step_name(color, action.place));
    write_piece(out, "captures", parchis_victim(game, action.place));
}

static void write_barred(struct json_writer *out, const struct parchis *game) {
    struct verdict verdicts[PIECES];
    parchis_judge(game, verdicts);
    write_array(out, "barred");
    for (int piece = 0; piece < PIECES; piece++) {
        enum parchis_bar bar = verdicts[piece].bar;
        if (!bar || bar == BAR_AT_GOAL || parchis_lowest_twin(game, piece) != piece) continue;
        write_object(out, NULL);
        write_number(out, "piece", piece);
        write_word(out, "rule", parchis_bar_names[bar]);
        if (bar == BAR_BRIDGE || bar == BAR_FULL)
            write_word(out, "place",
                       board_step_name(game->colors[game->turn], verdicts[piece].step));
        write_end(out);
    }
    write_end(out);
}

void parchis_write_reasons(struct json_writer *out, const void *state) {
    const struct parchis *game = state;
    if (game->phase == PARCHIS_MOVING) write_barred(out, game);
}

/* Nothing moves once a count is lost, so the board after the action is the one that barred it. */
static void write_lost_count(struct json_writer *out, struct parchis game, struct event lost) {
    game.turn = lost.seat;
    game.count = lost.subject;
    write_barred(out, &game);
}

/* What each type of event calls the fields that it shows. */
static const struct event_form {
    const char *type, *seat, *subject, *from, *to;
} event_forms[] = {
    [PARCHIS_ROLLED] = {"rolled", .subject = "die"},
    [PARCHIS_MOVED] = {"moved", .subject = "piece", .from = "from", .to = "to"},
    [PARCHIS_CAPTURED] = {"captured", .seat = "seat", .subject = "piece", .from = "from"},
    [PARCHIS_BRIDGED] = {"bridged", .to = "place"},
    [PARCHIS_BONUS] = {"bonus", .subject = "count"},
    [PARCHIS_COUNT_LOST] = {"count-lost", .subject = "count"},
    [PARCHIS_THIRD_SIX] = {.type = "third-six"},
    [PARCHIS_SENT_HOME] = {"sent-home", .subject = "piece", .from = "from"},
    [PARCHIS_ROLLS_AGAIN] = {.type = "rolls-again"},
};

void parchis_write_event(struct json_writer *out, const void *state_after, struct event event) {
    const struct event_form *form = &event_forms[event.type];
    const struct parchis *game = state_after;
    int color = game->colors[event.seat];
    write_typed_object(out, form->type);
    if (form->seat) write_number(out, form->seat, event.seat);
    if (form->subject) write_number(out, form->subject, event.subject);
    if (form->from) write_word(out, form->from, board_step_name(color, event.from));
    if (form->to) write_word(out, form->to, board_step_name(color, event.to));
    if (event.type == PARCHIS_COUNT_LOST) write_lost_count(out, *game, event);
    write_end(out);
}
