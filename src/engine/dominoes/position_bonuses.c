/* Reading `bonuses` in a position, and refusing points that no play could have earned. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

/* More than any round can give, so that a later check, with a clearer message, refuses it. */
enum { POINTS_MAX = 10000 };

/* What a pair may have earned. */
struct allowance {
    int passes, fewest_capicuas, most_capicuas;
};

/* Finds bonuses that make these points, without a capicúa if that can be done. */
static bool split(struct scoring scoring, int points, struct allowance most, uint8_t earned[]) {
    const uint8_t *worth = scoring.bonus;
    for (int capicuas = most.fewest_capicuas; capicuas <= most.most_capicuas; capicuas++)
        for (int passes = 0; passes <= most.passes; passes++)
            if (capicuas * worth[BONUS_CAPICUA] + passes * worth[BONUS_PASS] == points) {
                earned[BONUS_CAPICUA] = capicuas;
                earned[BONUS_PASS] = passes;
                return true;
            }
    return false;
}

static bool read_seat(struct scoring scoring, int seat, const json_t *json, struct allowance most,
                      struct bonuses *bonuses, struct error *error) {
    int points;
    if (!value_int(json, "bonus", 0, POINTS_MAX, &points, error)) return false;
    if (seat >= PAIRS)
        return points == scoring_bonus_total(scoring, *bonuses, seat) ||
               invalid(error, "Partners share their bonuses.");
    return split(scoring, points, most, bonuses->earned[seat]) ||
           invalid(
               error,
               "Seat %d's pair cannot have earned %d, with \"pass_bonus\" %d for a tile that it "
               "laid and \"capicua\" %d for going out.",
               seat, points, scoring.bonus[BONUS_PASS], scoring.bonus[BONUS_CAPICUA]);
}

static bool read_bonuses(struct scoring scoring, const json_t *holder,
                         const struct allowance most[PAIRS], struct bonuses *bonuses,
                         struct error *error) {
    json_t *list = NULL;
    if (!member_array(holder, "bonuses", 2 * PAIRS, 2 * PAIRS, &list, error)) return false;
    for (int seat = 0; list && seat < 2 * PAIRS; seat++)
        if (!read_seat(scoring, seat, json_array_get(list, seat), most[seat % PAIRS], bonuses,
                       error))
            return fail_at_item(error, "bonuses", seat);
    return true;
}

/* Narrows what the winners may have earned, if the round says whether they had a capicúa. */
static bool read_capicua(struct scoring scoring, const json_t *json, struct allowance *most,
                         struct error *error) {
    int points = -1, worth = most->most_capicuas * scoring.bonus[BONUS_CAPICUA];
    if (!member_int(json, "capicua", 0, POINTS_MAX, &points, error)) return false;
    if (points > 0 && (points != worth || !member_get(json, "bonuses")))
        return invalid_member(error, "capicua",
                              "\"capicua\" is 0, or else that option's points in a round won by a "
                              "domino, and is part of its \"bonuses\".");
    if (points >= 0) most->fewest_capicuas = most->most_capicuas = points > 0;
    return true;
}

bool dominoes_read_past_bonuses(const struct dominoes *game, const json_t *json,
                                struct finished_round *finished, struct error *error) {
    struct scoring scoring = game->scoring;
    struct allowance any = {.passes = 2 * game->base.hand_size}, most[PAIRS] = {any, any};
    int pair = finished->result.winners & SEAT(1) ? 1 : 0; /* that won, if any did */
    most[pair].most_capicuas = finished->result.by == BY_DOMINO && scoring.bonus[BONUS_CAPICUA];
    if (!read_capicua(scoring, json, &most[pair], error) ||
        !read_bonuses(scoring, json, most, &finished->bonuses, error))
        return false;
    most[pair].fewest_capicuas = 1;
    finished->is_unsure = !scoring_capicuas(finished->bonuses) &&
                          split(scoring, scoring_bonus_total(scoring, finished->bonuses, pair),
                                most[pair], (uint8_t[BONUS_KINDS]){0});
    return true;
}

static bool read_in_play(struct dominoes *game, const json_t *position, struct error *error) {
    const struct round *round = &game->base.round;
    struct allowance most[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
        int held = tiles_count(round->hands[pair] | round->hands[pair + PAIRS]);
        most[pair] =
            (struct allowance){.passes = round->laid ? 2 * game->base.hand_size - held : 0};
    }
    return read_bonuses(game->scoring, position, most, &game->bonuses, error);
}

/* Those of a finished round are already in `rounds`. A capicúa leaves both ends alike. */
static bool read_finished(struct dominoes *game, const json_t *position, struct error *error) {
    const struct round *round = &game->base.round;
    struct scoring scoring = game->scoring;
    struct finished_round last = dominoes_last_finished(game), given = last;
    if (!dominoes_read_past_bonuses(game, position, &given, error)) return false;
    for (int pair = 0; pair < PAIRS; pair++) {
        if (scoring_bonus_total(scoring, given.bonuses, pair) !=
            scoring_bonus_total(scoring, last.bonuses, pair))
            return invalid_member(error, "bonuses",
                                  "\"bonuses\" must be those of the last of \"rounds\".");
        if (last.bonuses.earned[pair][BONUS_CAPICUA] &&
            round->ends[END_HEAD] != round->ends[END_TAIL])
            return invalid_member(error, "rounds",
                                  "The round on the table had no capicúa: its ends differ.");
    }
    game->bonuses = last.bonuses;
    return true;
}

bool dominoes_read_bonuses(struct dominoes *game, const json_t *position, struct error *error) {
    if (!scoring_has_bonuses(game->scoring)) return true;
    return (game->base.phase == TILES_PLAYING ? read_in_play : read_finished)(game, position,
                                                                              error);
}
