#include "engine/match_json.h"

void match_write_actions(struct json_writer *out, const struct match *match) {
    write_array(out, "actions");
    for (int i = 0; i < match->offer.count; i++) {
        char id[ACTION_ID_SIZE];
        match_action_id(match, match->offer.list[i], id);
        write_object(out, NULL);
        write_word(out, "id", id);
        write_number(out, "seq", match->seq);
        match->ruleset->notation->write_action(out, &match->state, match->offer.list[i]);
        write_end(out);
    }
    write_end(out);
}

static void write_ending(struct json_writer *out, const struct match *match) {
    seat_set forfeited = match_standing(match).winners & match->resigned;
    write_typed_object(out, "game-ended");
    write_set(out, "winners", match->winners);
    write_word(out, "by", match->ended_by);
    if (match->why) write_word(out, "why", match->why);
    if (forfeited) write_set(out, "forfeited", forfeited);
    write_end(out);
}

static void write_events(struct json_writer *out, const struct match *match) {
    const struct last_step *last = &match->last;
    write_array(out, "events");
    for (int i = 0; i < last->events.count; i++)
        match->ruleset->notation->write_event(out, &match->state, last->events.list[i]);
    if (last->resigned) {
        write_typed_object(out, "resigned");
        write_number(out, "seat", last->seat);
        write_end(out);
    }
    if (match->status == STATUS_FINISHED) write_ending(out, match);
    write_end(out);
}

void match_write_last(struct json_writer *out, const struct match *match) {
    char id[ACTION_ID_SIZE];
    match_last_id(match, id);
    write_number(out, "seat", match->last.seat);
    write_word(out, "by", actor_names[match->last.by]);
    write_word(out, "action", id);
    write_events(out, match);
}

void match_write(struct json_writer *out, const struct match *match, int ledger_seq) {
    const struct notation *notation = match->ruleset->notation;
    write_number(out, "seq", match->seq);
    write_word(out, "ruleset", match->ruleset->name);
    write_word(out, "status", status_names[match->status]);
    write_number_unless(out, "turn", match->turn, NOBODY);
    write_set(out, "winners", match->winners);
    if (match->status == STATUS_FINISHED)
        write_bytes(out, "places", match->places, match_standing(match).seats);
    write_set(out, "resigned", match->resigned);
    if (match->last.seat == NOBODY) {
        write_null(out, "last");
    } else {
        write_object(out, "last");
        match_write_last(out, match);
        write_end(out);
    }
    write_object(out, "state");
    notation->write_state(out, &match->state, ledger_seq);
    write_end(out);
    match_write_actions(out, match);
    if (notation->write_reasons) notation->write_reasons(out, &match->state);
}

struct viewpoint match_viewpoint(const struct match *match, seat_set viewer) {
    return (struct viewpoint){viewer, match->last.seat, match->turn,
                              match->ruleset->secrets->phase(&match->state)};
}

void match_write_seen(struct json_writer *out, const struct match *match, seat_set viewer) {
    struct sight sight;
    if (match->status == STATUS_PLAYING && match_has_secrets(match)) {
        sight =
            sight_of(match->ruleset->secrets->permits, match_viewpoint(match, viewer), "snapshot");
        out->filter = &sight.filter;
    }
    match_write(out, match, LEDGER_IN_FULL);
    out->filter = NULL;
}
