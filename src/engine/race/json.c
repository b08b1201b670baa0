/* A race's states, actions and events as JSON. */
#include "engine/race/parts.h"

#include "base/json_writer.h"

const char *const race_phase_names[] = {"roll", "move", "over", NULL};

const char *const race_first_members[] = {
    "players",       "color", "pieces", "turn",  "phase", "die", "count",    "sixes", "last_moved",
    "last_arrivals", "type",  "seat",   "piece", "from",  "to",  "captures", "place", NULL};

static void write_player(struct json_writer *out, const struct race *game, int seat) {
    write_object(out, NULL);
    write_word(out, "color", board_color_names[game->colors[seat]]);
    write_array(out, "pieces");
    for (int piece = 0; piece < PIECES; piece++)
        write_word(out, NULL, race_step_name(game, seat, game->steps[seat][piece]));
    write_end(out);
    write_end(out);
}

static void write_faces(struct json_writer *out, const char *name, int first, int second) {
    write_array(out, name);
    if (first) write_number(out, NULL, first);
    if (second) write_number(out, NULL, second);
    write_end(out);
}

static void write_roll(struct json_writer *out, int face, int second) {
    if (second)
        write_faces(out, "dice", face, second);
    else if (face)
        write_number(out, "die", face);
}

static void write_owner(struct json_writer *out, const struct race *game, int seat) {
    if (game->pairs) write_number(out, "owner", seat);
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
static void write_arrivals(struct json_writer *out, const struct race *game) {
    write_array(out, "last_arrivals");
    for (int seat = 0; seat < game->seats; seat++) {
        struct crowd there;
        race_crowd(game, seat, STEP_EXIT, &there);
        write_piece(out, NULL,
                    there.count == 2 ? game->last_arrivals[seat] : (struct piece){.seat = NOBODY});
    }
    write_end(out);
}

static void write_dice(struct json_writer *out, const struct race *game) {
    write_number_unless(out, "die", game->dice_count == 1 ? game->faces[0] : 0, 0);
    if (game->dice_count == 1) return;
    if (game->faces[0])
        write_faces(out, "dice", game->faces[0], game->faces[1]);
    else
        write_null(out, "dice");
    write_faces(out, "counts", game->counts[0], game->counts[1]);
}

static void write_state(struct json_writer *out, const void *state, int ledger_seq) {
    (void)ledger_seq;
    const struct race *game = state;
    write_array(out, "players");
    for (int seat = 0; seat < game->seats; seat++) write_player(out, game, seat);
    write_end(out);
    write_number_unless(out, "turn", race_standing(game).turn, NOBODY);
    write_word(out, "phase", race_phase_names[game->phase]);
    write_dice(out, game);
    write_number_unless(out, "count", game->count, 0);
    write_number(out, "sixes", game->sixes);
    write_number_unless(out, "last_moved", game->last_moved, NO_PIECE);
    if (game->exit_capture) write_arrivals(out, game);
}

static void write_action(struct json_writer *out, const void *state, struct action action) {
    const struct race *game = state;
    if (action.type == TAPETE_ROLL) {
        write_word(out, "type", "roll");
        write_roll(out, action.subject, action.place);
        return;
    }
    int owner = race_owner(game);
    write_word(out, "type", "move");
    write_number(out, "piece", action.subject);
    write_owner(out, game, owner);
    if (action.count) write_number(out, "count", action.count);
    write_word(out, "from", race_step_name(game, owner, game->steps[owner][action.subject]));
    write_word(out, "to", race_step_name(game, owner, action.place));
    write_piece(out, "captures", game->rules->victim(game, action.place));
}

static void write_bar(struct json_writer *out, const struct race *game, struct verdict verdict) {
    int owner = race_owner(game);
    write_object(out, NULL);
    write_number(out, "piece", verdict.piece);
    write_owner(out, game, owner);
    if (game->dice_count == 2) write_number(out, "count", verdict.count);
    write_word(out, "rule", race_bar_names[verdict.bar]);
    if (verdict.bar == BAR_BRIDGE || verdict.bar == BAR_FULL)
        write_word(out, "place", race_step_name(game, owner, verdict.step));
    write_end(out);
}

/* Leaves out the reasons against the count `other`, unless that is 0. */
static void write_barred(struct json_writer *out, const struct race *game, int other) {
    struct verdicts verdicts;
    race_judge(game, &verdicts);
    write_array(out, "barred");
    for (const struct verdict *it = verdicts.list; it < verdicts.list + verdicts.count; it++)
        if (it->bar && it->bar != BAR_AT_GOAL && it->count != other &&
            race_lowest_twin(game, it->piece) == it->piece)
            write_bar(out, game, *it);
    write_end(out);
}

static void write_reasons(struct json_writer *out, const void *state) {
    const struct race *game = state;
    seat_set for_partner = 0;
    for (int seat = 0; game->phase != RACE_OVER && seat < game->seats; seat++)
        if (race_moves_for_partner(game, seat)) for_partner |= SEAT(seat);
    if (game->phase == RACE_MOVING) write_barred(out, game, 0);
    if (for_partner) write_set(out, "for_partner", for_partner);
}

/* Nothing moves after a count is lost, so the reasons can be found from the state after the
 * action. */
static void write_lost_count(struct json_writer *out, struct race game, struct event lost) {
    int other_face = lost.from ? lost.from + lost.to - lost.subject : 0;
    game.turn = lost.seat;
    game.count = lost.from ? 0 : lost.subject;
    game.counts[0] = lost.from;
    game.counts[1] = lost.to;
    write_barred(out, &game, other_face == lost.subject ? 0 : other_face);
}

/* What each type of event calls the fields that it shows. */
static const struct event_form {
    const char *type, *seat, *subject, *from, *to;
} event_forms[] = {
    [RACE_ROLLED] = {.type = "rolled"},
    [RACE_MOVED] = {"moved", .subject = "piece", .from = "from", .to = "to"},
    [RACE_CAPTURED] = {"captured", .seat = "seat", .subject = "piece", .from = "from"},
    [RACE_BRIDGED] = {"bridged", .to = "place"},
    [RACE_BONUS] = {"bonus", .subject = "count"},
    [RACE_COUNT_LOST] = {"count-lost", .subject = "count"},
    [RACE_THIRD_SIX] = {.type = "third-six"},
    [RACE_SENT_HOME] = {"sent-home", .subject = "piece", .from = "from"},
    [RACE_ROLLS_AGAIN] = {.type = "rolls-again"},
};

static void write_event(struct json_writer *out, const void *state_after, struct event event) {
    const struct event_form *form = &event_forms[event.type];
    const struct race *game = state_after;
    write_typed_object(out, form->type);
    if (form->seat) write_number(out, form->seat, event.seat);
    if (form->subject) write_number(out, form->subject, event.subject);
    if (form->from || form->to) write_owner(out, game, event.seat);
    if (form->from) write_word(out, form->from, race_step_name(game, event.seat, event.from));
    if (form->to) write_word(out, form->to, race_step_name(game, event.seat, event.to));
    if (event.type == RACE_ROLLED) write_roll(out, event.subject, event.to);
    if (event.type == RACE_COUNT_LOST) write_lost_count(out, *game, event);
    write_end(out);
}

const struct notation race_notation = {
    .write_state = write_state,
    .write_action = write_action,
    .write_event = write_event,
    .write_reasons = write_reasons,
    .chance_events = NAMES("rolled"),
    .luck_members = race_luck_members,
    .read_luck = race_read_luck,
};
