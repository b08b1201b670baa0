/* Dominoes states and events as JSON. With hidden hands, a new member is null until dominoes.c
 * permits it. */
#include "base/json_writer.h"
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"
#include "engine/tiles/parts.h"

static void write_bonuses(struct json_writer *out, const struct dominoes *game,
                          struct bonuses bonuses) {
    if (!scoring_has_bonuses(game->scoring)) return;
    write_array(out, "bonuses");
    for (int seat = 0; seat < game->base.round.seats; seat++)
        write_number(out, NULL, scoring_bonus_total(game->scoring, bonuses, seat));
    write_end(out);
}

static void write_finished(struct json_writer *out, const struct dominoes *game,
                           struct finished_round finished) {
    tiles_write_result(out, finished.result);
    write_bonuses(out, game, finished.bonuses);
    if (scoring_has_bonuses(game->scoring) && !finished.is_unsure)
        write_number(out, "capicua",
                     scoring_capicuas(finished.bonuses) ? game->scoring.bonus[BONUS_CAPICUA] : 0);
}

static void write_round(struct json_writer *out, const void *state, int nth) {
    write_finished(out, state, dominoes_finished(state, nth));
}

static void write_state(struct json_writer *out, const void *state, int ledger_seq) {
    const struct dominoes *game = state;
    const struct round *round = &game->base.round;
    tiles_write_table(out, &game->base);
    if (round->laid)
        write_pair(out, "ends", round->ends[END_HEAD], round->ends[END_TAIL]);
    else
        write_null(out, "ends");
    tiles_write_turn(out, &game->base);
    tiles_write_rounds(out, &game->base, ledger_seq, write_round);
    /* Each variant adds what it needs for its state to be a whole position. */
    if (game->variant != VARIANT_OPEN) tiles_write_clues(out, &game->base);
    if (game->variant == VARIANT_PARTNERS) write_number(out, "opener", game->opener);
    write_bonuses(out, game, game->bonuses);
}

static void write_block(struct json_writer *out, const struct dominoes *game) {
    static const char *const names[] = {
        [BLOCKED_PAIR] = "side", [BLOCKED_PLAYER] = "player", [BLOCKED_CLOSER] = "closer"};
    write_word(out, "decided_by", names[game->scoring.blocked]);
    if (game->scoring.blocked == BLOCKED_PAIR) return;
    uint8_t seats[2];
    scoring_compared(game->scoring, &game->base.round, seats);
    write_bytes(out, "compared", seats, 2);
}

static void write_round_end(struct json_writer *out, const struct dominoes *game) {
    static const char *const counted[] = {
        [COUNTED_LOSERS] = "losers", [COUNTED_ALL] = "all", [COUNTED_DIFFERENCE] = "difference"};
    struct finished_round last = dominoes_last_finished(game);
    write_finished(out, game, last);
    tiles_write_pips(out, &game->base.round);
    if (last.result.by == BY_BLOCK) write_block(out, game);
    if (last.result.winners) write_word(out, "counted", counted[game->scoring.counted]);
}

static void write_earned(struct json_writer *out, struct scoring scoring, enum bonus_kind kind) {
    write_word(out, "kind", kind == BONUS_PASS ? "pass" : "capicua");
    write_number(out, "points", scoring.bonus[kind]);
}

static void write_event(struct json_writer *out, const void *state_after, struct event event) {
    const struct dominoes *game = state_after;
    tiles_open_event(out, &game->base, event);
    if (event.type == TILES_EARNED) write_earned(out, game->scoring, event.subject);
    if (event.type == TILES_ROUND_ENDED) write_round_end(out, game);
    write_end(out);
}

const struct notation dominoes_notation = {
    .write_state = write_state,
    .write_action = tiles_write_action,
    .write_event = write_event,
    .chance_events = NAMES("dealt", "drew"),
    .luck_members = tiles_luck_members,
    .read_luck = tiles_read_luck,
    .score_member = "scores",
};
