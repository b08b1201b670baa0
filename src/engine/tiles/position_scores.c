/* Reading the part of a position that tells of the rounds already played. */
#include "base/member.h"
#include "engine/tiles/parts.h"
#include "engine/tiles/position.h"

/* A score may be higher than its rounds account for, so that a position need not list them. */
enum { HEAD_START_MAX = 10000 };

static bool read_winners(const struct round *round, const json_t *list, bool may_share,
                         seat_set *winners, struct error *error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        int seat;
        if (!value_int(json_array_get(list, i), "winner", 0, round->seats - 1, &seat, error))
            return fail_at(error, i);
        *winners |= SEAT(seat);
    }
    return !*winners || may_share || *winners == round_side_of(round, __builtin_ctz(*winners)) ||
           invalid(error, "A round is won by both seats of one pair.");
}

bool position_read_result(const struct tournament *game, json_t *json, int most, bool may_share,
                          struct round_result *result, struct error *error) {
    const struct round *round = &game->round;
    json_t *list = NULL;
    seat_set winners = 0;
    int points = 0, by = 0;
    if (!member_required(json, "winners", error) || !member_required(json, "points", error) ||
        !member_required(json, "by", error) ||
        !member_int(json, "points", 0, most, &points, error) ||
        !member_choice(json, "by", tiles_ending_names, &by, error))
        return false;
    may_share &= by == BY_BLOCK;
    if (!member_array(json, "winners", 0, round->seats / round->sides + may_share, &list, error))
        return false;
    if (!read_winners(round, list, may_share, &winners, error)) return fail_in(error, "winners");
    if (!winners && (points || by == BY_DOMINO))
        return invalid_member(error, "winners", "Only a tied block, for 0 points, has no winner.");
    *result = (struct round_result){winners, by, points};
    return true;
}

static bool read_score(struct tournament *game, int seat, int won, const json_t *json,
                       struct error *error) {
    int score = won;
    if (json && !value_int(json, "score", 0, won + HEAD_START_MAX, &score, error)) return false;
    if (score < won)
        return invalid(error, "Seat %d won %d points in \"rounds\", so its score cannot be %d.",
                       seat, won, score);
    game->scores[seat] = score;
    return score == game->scores[seat % game->round.sides] ||
           invalid(error, "Partners share one score.");
}

bool position_read_scores(struct tournament *game, json_t *position, round_reader *read_round,
                          struct error *error) {
    int seats = game->round.seats, won[SEATS_MAX] = {0};
    json_t *rounds = NULL, *scores = NULL;
    if (!member_array(position, "rounds", 0, tournament_round_limit(game), &rounds, error) ||
        !member_array(position, "scores", seats, seats, &scores, error))
        return false;
    game->rounds_played = json_array_size(rounds);
    for (int i = 0; i < game->rounds_played; i++)
        if (!read_round(game, i, json_array_get(rounds, i), won, error))
            return fail_at_item(error, "rounds", i);
    for (int seat = 0; seat < seats; seat++)
        if (!read_score(game, seat, won[seat], json_array_get(scores, seat), error))
            return fail_at_item(error, "scores", seat);
    return true;
}

bool position_check_phase(const struct tournament *game, struct error *error) {
    if (tournament_is_decided(game) == (game->phase == TILES_OVER)) return true;
    if (game->phase == TILES_OVER)
        return invalid_member(error, "phase", "The scores and rounds do not end this tournament.");
    if (game->rounds_played == tournament_round_limit(game))
        return invalid_member(error, "rounds",
                              "This game is already over: its last round has been played.");
    return invalid_member(error, "scores",
                          "This game is already won: a score has reached the target of %d.",
                          game->target);
}
