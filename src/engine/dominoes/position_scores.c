/* Reading the part of a dominoes position that tells of the rounds already played. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

/* A score may be higher than its rounds account for, so that a position need not list them. */
enum { HEAD_START_MAX = 10000 };

static bool read_winners(const struct round *round, const json_t *list, seat_set *winners,
                         struct error *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int seat;
        if (!value_int(json_array_get(list, i), "winner", 0, round->seats - 1, &seat, error))
            return fail_at(error, i);
        *winners |= SEAT(seat);
    }
    return !*winners || *winners == round_side_of(round, __builtin_ctz(*winners)) ||
           invalid(error, "A round is won by both seats of one pair.");
}

static bool read_result(struct round_result *result, const struct dominoes *game, json_t *json,
                        struct error *error) {
    const struct round *round = &game->round;
    json_t *list = NULL;
    seat_set winners = 0;
    int points = 0, by = 0, all_pips = tiles_pips(tiles_of_set(game->set));
    if (!member_required(json, "winners", error) || !member_required(json, "points", error) ||
        !member_required(json, "by", error) ||
        !member_array(json, "winners", 0, round->seats / round_sides(round), &list, error) ||
        !member_int(json, "points", 0, all_pips, &points, error) ||
        !member_choice(json, "by", dominoes_ending_names, &by, error))
        return false;
    if (!read_winners(round, list, &winners, error)) return fail_in(error, "winners");
    if (!winners && (points || by == BY_DOMINO))
        return invalid_member(error, "winners", "Only a tied block, for 0 points, has no winner.");
    if (!winners && round->scoring.blocked == BLOCKED_CLOSER)
        return invalid_member(error, "winners", "A tie goes to the closer, so every block is won.");
    *result = (struct round_result){winners, by, points};
    return true;
}

static bool read_round(struct dominoes *game, int nth, json_t *json, struct error *error) {
    /* Without bonuses, the list of names ends before both of theirs. */
    const char *bonuses = scoring_has_bonuses(&game->round) ? "bonuses" : NULL;
    struct finished_round finished = {0};
    if (!member_only(json, NAMES("winners", "points", "by", bonuses, "capicua"), error) ||
        !read_result(&finished.result, game, json, error) ||
        !dominoes_read_past_bonuses(game, json, &finished, error))
        return false;
    game->ledger[nth] = ledger_pack(finished);
    return true;
}

static bool read_rounds(struct dominoes *game, const json_t *rounds, struct error *error) {
    game->rounds_played = json_array_size(rounds);
    for (int i = 0; i < game->rounds_played; i++)
        if (!read_round(game, i, json_array_get(rounds, i), error)) return fail_at(error, i);
    return true;
}

static bool read_score(struct dominoes *game, int seat, const json_t *json, struct error *error) {
    int won = 0;
    for (int i = 0; i < game->rounds_played; i++)
        won += dominoes_gain(game, dominoes_finished(game, i), seat);
    int score = won;
    if (json && !value_int(json, "score", 0, won + HEAD_START_MAX, &score, error)) return false;
    if (score < won)
        return invalid(error, "Seat %d won %d points in \"rounds\", so its score cannot be %d.",
                       seat, won, score);
    game->scores[seat] = score;
    return score == game->scores[seat % round_sides(&game->round)] ||
           invalid(error, "Partners share one score.");
}

bool dominoes_read_scores(struct dominoes *game, json_t *position, struct error *error) {
    int seats = game->round.seats;
    json_t *rounds = NULL, *scores = NULL;
    if (!member_array(position, "rounds", 0, dominoes_round_limit(game), &rounds, error) ||
        !member_array(position, "scores", seats, seats, &scores, error))
        return false;
    if (!read_rounds(game, rounds, error)) return fail_in(error, "rounds");
    for (int seat = 0; seat < seats; seat++)
        if (!read_score(game, seat, json_array_get(scores, seat), error))
            return fail_at_item(error, "scores", seat);
    return true;
}
