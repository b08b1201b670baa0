/* Dominoes states, actions and events as JSON. With hidden hands, a new member is null until
 * hidden.c permits it. */
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

#include "base/json_writer.h"
#include "base/member.h"

const char *const dominoes_phase_names[] = {"play", "deal", "over", NULL};
const char *const dominoes_ending_names[] = {"domino", "block", NULL};

const char *const dominoes_first_members[] = {
    "hands",     "tile_counts", "snake",       "ends",   "turn", "phase", "passes",
    "scores",    "rounds",      "winners",     "points", "by",   "lacks", "opener",
    "has_drawn", "stock",       "stock_count", "type",   "tile", "end",   NULL};

const char *dominoes_phase(const void *state) {
    return dominoes_phase_names[((const struct dominoes *)state)->phase];
}

static void write_tile(struct json_writer *out, const char *name, int tile) {
    write_pair(out, name, tile_halves[tile].high, tile_halves[tile].low);
}

static void write_hands(struct json_writer *out, const struct dominoes *game) {
    write_array(out, "hands");
    for (int seat = 0; seat < game->round.seats; seat++) {
        write_array(out, NULL);
        for (int i = 0; i < tiles_in_set(game->set); i++)
            if (game->round.hands[seat] & TILE(game->order[i]))
                write_tile(out, NULL, game->order[i]);
        write_end(out);
    }
    write_end(out);
}

static void write_table(struct json_writer *out, const struct dominoes *game) {
    const struct round *round = &game->round;
    write_hands(out, game);
    write_array(out, "tile_counts");
    for (int seat = 0; seat < round->seats; seat++)
        write_number(out, NULL, tiles_count(round->hands[seat]));
    write_end(out);
    write_array(out, "snake");
    for (int i = 0; i < game->snake.length; i++)
        write_pair(out, NULL, game->snake.joints[i], game->snake.joints[i + 1]);
    write_end(out);
    if (round->laid)
        write_pair(out, "ends", round->ends[END_HEAD], round->ends[END_TAIL]);
    else
        write_null(out, "ends");
}

static void write_bonuses(struct json_writer *out, const struct round *round,
                          struct bonuses bonuses) {
    if (!scoring_has_bonuses(round)) return;
    write_array(out, "bonuses");
    for (int seat = 0; seat < round->seats; seat++)
        write_number(out, NULL, scoring_bonus_total(round, bonuses, seat));
    write_end(out);
}

static void write_finished(struct json_writer *out, const struct dominoes *game,
                           struct finished_round finished) {
    write_set(out, "winners", finished.result.winners);
    write_number(out, "points", finished.result.points);
    write_word(out, "by", dominoes_ending_names[finished.result.by]);
    write_bonuses(out, &game->round, finished.bonuses);
    if (scoring_has_bonuses(&game->round) && !finished.is_unsure)
        write_number(out, "capicua",
                     scoring_capicuas(finished.bonuses) ? game->round.scoring.bonus[BONUS_CAPICUA]
                                                        : 0);
}

static void write_rounds(struct json_writer *out, const struct dominoes *game) {
    write_array(out, "rounds");
    for (int i = 0; i < game->rounds_played; i++) {
        write_object(out, NULL);
        write_finished(out, game, dominoes_finished(game, i));
        write_end(out);
    }
    write_end(out);
}

static void write_tournament(struct json_writer *out, const struct dominoes *game, int ledger_seq) {
    write_array(out, "scores");
    for (int seat = 0; seat < game->round.seats; seat++)
        write_number(out, NULL, game->scores[seat]);
    write_end(out);
    if (ledger_seq == LEDGER_IN_FULL)
        write_rounds(out, game);
    else
        write_number(out, "rounds", ledger_seq);
}

static void write_clues(struct json_writer *out, const struct dominoes *game) {
    write_array(out, "lacks");
    for (int seat = 0; seat < game->round.seats; seat++)
        write_set(out, NULL, game->clues.lacks[seat]);
    write_end(out);
    if (game->plays.count) write_word(out, "plays", game->plays.letters);
}

static void write_stock(struct json_writer *out, const struct dominoes *game) {
    write_bool(out, "has_drawn", game->clues.has_drawn);
    write_array(out, "stock");
    for (int tile = 0; tile < tiles_in_set(game->set); tile++)
        if (game->round.stock & TILE(tile)) write_tile(out, NULL, tile);
    write_end(out);
    write_number(out, "stock_count", tiles_count(game->round.stock));
}

static void write_state(struct json_writer *out, const void *state, int ledger_seq) {
    const struct dominoes *game = state;
    const struct round *round = &game->round;
    write_table(out, game);
    write_number_unless(out, "turn", game->phase == DOMINOES_OVER ? NOBODY : round->turn, NOBODY);
    write_word(out, "phase", dominoes_phase(game));
    write_number(out, "passes", round->passes);
    write_tournament(out, game, ledger_seq);
    /* Each variant adds what it needs for its state to be a whole position. */
    if (round->variant != VARIANT_OPEN) write_clues(out, game);
    if (round->variant == VARIANT_PARTNERS) write_number(out, "opener", game->opener);
    if (round->variant == VARIANT_DRAW) write_stock(out, game);
    write_bonuses(out, round, game->bonuses);
}

static void write_play(struct json_writer *out, int tile, enum snake_end end) {
    write_tile(out, "tile", tile);
    write_word(out, "end", dominoes_end_names[end]);
}

static void write_action(struct json_writer *out, const void *state, struct action action) {
    (void)state;
    write_word(out, "type", dominoes_action_names[action.type]);
    if (action.type == TAPETE_PLAY) write_play(out, action.subject, action.place);
}

static void write_block(struct json_writer *out, const struct round *round) {
    static const char *const names[] = {
        [BLOCKED_PAIR] = "side", [BLOCKED_PLAYER] = "player", [BLOCKED_CLOSER] = "closer"};
    write_word(out, "decided_by", names[round->scoring.blocked]);
    if (round->scoring.blocked == BLOCKED_PAIR) return;
    uint8_t seats[2];
    scoring_compared(round, seats);
    write_bytes(out, "compared", seats, 2);
}

static void write_round_end(struct json_writer *out, const struct dominoes *game) {
    static const char *const counted[] = {
        [COUNTED_LOSERS] = "losers", [COUNTED_ALL] = "all", [COUNTED_DIFFERENCE] = "difference"};
    struct finished_round last = dominoes_finished(game, game->rounds_played - 1);
    write_finished(out, game, last);
    write_array(out, "pips");
    for (int seat = 0; seat < game->round.seats; seat++)
        write_number(out, NULL, tiles_pips(game->round.hands[seat]));
    write_end(out);
    if (last.result.by == BY_BLOCK) write_block(out, &game->round);
    if (last.result.winners) write_word(out, "counted", counted[scoring_counted(&game->round)]);
}

static void write_earned(struct json_writer *out, const struct round *round, enum bonus_kind kind) {
    write_word(out, "kind", kind == BONUS_PASS ? "pass" : "capicua");
    write_number(out, "points", round->scoring.bonus[kind]);
}

static void write_event(struct json_writer *out, const void *state_after, struct event event) {
    static const char *const types[] = {
        [DOMINOES_PLAYED] = "played", [DOMINOES_PASSED] = "passed",
        [DOMINOES_DREW] = "drew",     [DOMINOES_DEALT] = "dealt",
        [DOMINOES_EARNED] = "earned", [DOMINOES_ROUND_ENDED] = "round-ended",
    };
    const struct dominoes *game = state_after;
    write_typed_object(out, types[event.type]);
    switch (event.type) {
    case DOMINOES_PLAYED: write_play(out, event.subject, event.to); break;
    case DOMINOES_DREW: write_tile(out, "tile", event.subject); break;
    case DOMINOES_DEALT: write_hands(out, game); break;
    case DOMINOES_EARNED: write_earned(out, &game->round, event.subject); break;
    case DOMINOES_ROUND_ENDED: write_round_end(out, game); break;
    default: break;
    }
    write_end(out);
}

const struct notation dominoes_notation = {
    .write_state = write_state,
    .write_action = write_action,
    .write_event = write_event,
    .chance_events = NAMES("dealt", "drew"),
    .luck_member = dominoes_luck_member,
    .read_luck = dominoes_read_luck,
    .score_member = "scores",
};
