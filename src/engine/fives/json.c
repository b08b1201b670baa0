/* All Fives states, actions and events as JSON. A new member is null until fives.c permits it. */
#include "base/json_writer.h"
#include "base/member.h"
#include "engine/fives/fives.h"
#include "engine/fives/rules.h"
#include "engine/tiles/parts.h"

int fives_terms(const struct fives *game, int terms[]) {
    const struct round *round = &game->base.round;
    int count = 0;
    for (int end = 0; end < round_open_ends(round); end++)
        if (end < SNAKE_ENDS || game->arms[end - END_UP].length)
            terms[count++] = round->laid == 1 ? round->ends[end] : game->cross.terms[end];
    return count;
}

static void write_terms(struct json_writer *out, const struct fives *game) {
    int terms[ENDS_MAX], count = fives_terms(game, terms);
    write_array(out, "terms");
    for (int i = 0; i < count; i++) write_number(out, NULL, terms[i]);
    write_end(out);
}

static void write_cross(struct json_writer *out, const struct fives *game) {
    const struct round *round = &game->base.round;
    int spinner = game->cross.spinner <= FIVES_SET ? game->cross.spinner : NOBODY;
    write_number_unless(out, "spinner", spinner, NOBODY);
    write_object(out, "arms");
    for (int arm = 0; arm < ARMS; arm++)
        tiles_write_snake(out, tiles_end_names[END_UP + arm], &game->arms[arm]);
    write_end(out);
    write_object(out, "ends");
    for (int end = 0; end < ENDS_MAX; end++)
        write_number_unless(out, tiles_end_names[end],
                            end < round_open_ends(round) ? round->ends[end] : NOBODY, NOBODY);
    write_end(out);
    write_number(out, "count", cross_count(&game->cross, round));
    write_terms(out, game);
}

static void write_round(struct json_writer *out, const void *state, int nth) {
    tiles_write_result(out, fives_finished(state, nth));
}

static void write_state(struct json_writer *out, const void *state, int ledger_seq) {
    tiles_write_table(out, state);
    write_cross(out, state);
    tiles_write_turn(out, state);
    tiles_write_rounds(out, state, ledger_seq, write_round);
    tiles_write_clues(out, state);
}

static void write_action(struct json_writer *out, const void *state, struct action action) {
    const struct fives *game = state;
    tiles_write_action(out, state, action);
    if (action.type != TAPETE_PLAY) return;
    int count = cross_count_after(&game->cross, &game->base.round, action);
    write_number(out, "count", count);
    write_number(out, "points", cross_points(count));
}

static void write_earned(struct json_writer *out, const struct fives *game) {
    write_word(out, "kind", "count");
    write_number(out, "points", cross_count(&game->cross, &game->base.round));
    write_terms(out, game);
}

static void write_round_end(struct json_writer *out, const struct fives *game) {
    const struct round *round = &game->base.round;
    struct round_result last = fives_finished(game, game->base.rounds_played - 1);
    tiles_write_result(out, last);
    tiles_write_pips(out, round);
    if (last.by == BY_BLOCK) write_word(out, "decided_by", "side");
    if (last.winners)
        write_word(out, "counted", fives_is_shared(round, last.winners) ? "half" : "losers");
}

static void write_event(struct json_writer *out, const void *state_after, struct event event) {
    const struct fives *game = state_after;
    tiles_open_event(out, &game->base, event);
    if (event.type == TILES_DEALT && event.subject) write_number(out, "lot", game->base.round.turn);
    if (event.type == TILES_EARNED) write_earned(out, game);
    if (event.type == TILES_ROUND_ENDED) write_round_end(out, game);
    write_end(out);
}

static bool has_lot(const void *state, struct action action) {
    return action.type == TAPETE_DEAL && fives_leads_by_lot(state);
}

static const char *const *luck_members(const void *state, struct action action) {
    static const char *const with_lot[] = {"hands", "lot", NULL};
    return has_lot(state, action) ? with_lot : tiles_luck_members(state, action);
}

static bool read_luck(const void *state, struct action action, const json_t *chance,
                      struct luck *luck, struct error *error) {
    const struct tournament *game = state;
    int lot = 0;
    if (!tiles_read_luck(state, action, chance, luck, error)) return false;
    if (has_lot(state, action) && !member_get(chance, "lot"))
        return invalid(error, "After a block, a deal needs \"lot\" too: the seat that leads.");
    if (!member_int(chance, "lot", 0, game->round.seats - 1, &lot, error)) return false;
    luck->values[LUCK_LOT] = lot;
    return true;
}

const struct notation fives_notation = {
    .write_state = write_state,
    .write_action = write_action,
    .write_event = write_event,
    .chance_events = NAMES("dealt", "drew"),
    .luck_members = luck_members,
    .read_luck = read_luck,
    .score_member = "scores",
};
