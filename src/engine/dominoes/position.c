/* Reading a dominoes position: its opening, its finished rounds, and each variant's members. */
#include "engine/tiles/position.h"

#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

static bool check_members(const struct dominoes *game, json_t *position, struct error *error) {
#define COMMON                                                                                     \
    "hands", "tile_counts", "snake", "ends", "turn", "phase", "passes", "scores", "rounds"
#define HIDDEN COMMON, "lacks", "plays"
    const char *const *members[] = {
        [VARIANT_OPEN] = NAMES(COMMON),
        [VARIANT_PARTNERS] = scoring_has_bonuses(game->scoring) ? NAMES(HIDDEN, "opener", "bonuses")
                                                                : NAMES(HIDDEN, "opener"),
        [VARIANT_BLOCK] = NAMES(HIDDEN),
        [VARIANT_DRAW] = NAMES(HIDDEN, "has_drawn", "stock", "stock_count"),
    };
    return member_only(position, members[game->variant], error);
}

static bool read_round(void *state, int nth, json_t *json, int won[], struct error *error) {
    struct dominoes *game = state;
    /* Without bonuses, the list of names ends before both of theirs. */
    const char *bonuses = scoring_has_bonuses(game->scoring) ? "bonuses" : NULL;
    struct finished_round finished = {0};
    int all_pips = tiles_pips(tiles_of_set(game->base.set));
    if (!member_only(json, NAMES("winners", "points", "by", bonuses, "capicua"), error) ||
        !position_read_result(&game->base, json, all_pips, false, &finished.result, error))
        return false;
    if (!finished.result.winners && game->scoring.blocked == BLOCKED_CLOSER)
        return invalid_member(error, "winners", "A tie goes to the closer, so every block is won.");
    if (!dominoes_read_past_bonuses(game, json, &finished, error)) return false;
    game->ledger[nth] = ledger_pack(finished);
    dominoes_score(game, finished, won);
    return true;
}

static bool check_ends(const struct round *round, const json_t *position, struct error *error) {
    int ends[] = {round->ends[END_HEAD], round->ends[END_TAIL]};
    if (round->laid) return position_check_summary(position, "ends", ends, SNAKE_ENDS, error);
    return !member_get(position, "ends") || position_refuse_summary("ends", error);
}

static bool check_opening(const struct dominoes *game, struct error *error) {
    const struct round *round = &game->base.round;
    bool winners_lead = round->opens_freely && game->lead == LEAD_WINNER;
    if (!position_check_opening(
            &game->base, winners_lead ? dominoes_last_finished(game).result.winners : 0, error))
        return false;
    if (round->laid || round->opens_freely) return true;
    if (game->variant == VARIANT_BLOCK || game->variant == VARIANT_DRAW || game->base.set == 9)
        return round->turn == round_opener(round) ||
               invalid_member(error, "turn",
                              "The snake is empty, so seat %d is on turn: it holds the highest "
                              "double or, failing one, the heaviest tile.",
                              round_opener(round));
    return round->hands[round->turn] & TILE(tile_of(6, 6)) ||
           invalid_member(error, "turn", "The snake is empty, so the seat on turn must hold 6-6.");
}

/* A final state has no turn to tell who closed a block, so there any seat may have. */
static bool ends_rounds(const struct dominoes *game) {
    if (!game->base.rounds_played) return false;
    struct round_result last = dominoes_last_finished(game).result;
    struct round round = game->base.round;
    for (round.turn = 0; round.turn < round.seats; round.turn++)
        if ((game->base.phase == TILES_OVER || round.turn == game->base.round.turn) &&
            round_results_agree(last, scoring_result(game->scoring, &round)))
            return true;
    return false;
}

static bool check_round(const struct dominoes *game, struct error *error) {
    const struct round *round = &game->base.round;
    if (game->base.phase == TILES_PLAYING) return position_check_in_play(round, error);
    return position_check_finished(&game->base, scoring_result(game->scoring, round),
                                   ends_rounds(game), error);
}

/* An `opener` that is given is kept whatever the plays show, since it only says who opens next. */
static bool read_hidden(struct dominoes *game, json_t *position, struct error *error) {
    const struct round *round = &game->base.round;
    int opener = NOBODY;
    if (!member_int(position, "opener", 0, round->seats - 1, &opener, error) ||
        !position_read_clues(&game->base, NULL, position, &opener, error))
        return false;
    game->opener = opener == NOBODY ? round->turn : opener;
    return round->laid || game->opener == round->turn ||
           invalid_member(error, "opener", "The snake is empty, so the opener is on turn.");
}

bool dominoes_read_position(struct dominoes *game, json_t *position, struct error *error) {
    struct round *round = &game->base.round;
    if (!check_members(game, position, error) ||
        !position_read_table(&game->base, position, error) ||
        !position_read_scores(&game->base, position, read_round, error))
        return false;
    round->opens_freely = dominoes_opens_freely(game);
    return check_ends(round, position, error) && check_opening(game, error) &&
           position_check_passes(round, error) && check_round(game, error) &&
           read_hidden(game, position, error) && dominoes_read_bonuses(game, position, error) &&
           position_check_phase(&game->base, error);
}
