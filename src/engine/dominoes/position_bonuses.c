/* Reading `bonuses` in a position, and refusing points that no play could have earned. */
#include "base/member.h"
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

/* More than any round can give, so that a later check, with a clearer message, refuses it. */
enum { POINTS_MAX = 10000 };

/* What a pair may have earned. */
struct allowance {
    int passes;
    bool capicua;
};

/* Finds bonuses that make these points. Where two ways do, either is as good. */
static bool split(const struct round *round, int points, struct allowance most, uint8_t earned[]) {
    const uint8_t *worth = round->scoring.bonus;
    for (int capicuas = 0; capicuas <= most.capicua; capicuas++)
        for (int passes = 0; passes <= most.passes; passes++)
            if (capicuas * worth[BONUS_CAPICUA] + passes * worth[BONUS_PASS] == points) {
                earned[BONUS_CAPICUA] = capicuas;
                earned[BONUS_PASS] = passes;
                return true;
            }
    return false;
}

static bool read_seat(const struct round *round, int seat, const json_t *json,
                      struct allowance most, struct bonuses *bonuses, struct error *error) {
    int points;
    if (!value_int(json, "bonus", 0, POINTS_MAX, &points, error)) return false;
    if (seat >= PAIRS)
        return points == scoring_bonus_total(round, *bonuses, seat) ||
               invalid(error, "Partners share their bonuses.");
    return split(round, points, most, bonuses->earned[seat]) ||
           invalid(
               error,
               "Seat %d's pair cannot have earned %d, with \"pass_bonus\" %d for a tile that it "
               "laid and \"capicua\" %d for going out.",
               seat, points, round->scoring.bonus[BONUS_PASS], round->scoring.bonus[BONUS_CAPICUA]);
}

static bool read_bonuses(const struct round *round, const json_t *holder,
                         const struct allowance most[PAIRS], struct bonuses *bonuses,
                         struct error *error) {
    json_t *list = NULL;
    if (!member_array(holder, "bonuses", round->seats, round->seats, &list, error)) return false;
    for (int seat = 0; list && seat < round->seats; seat++)
        if (!read_seat(round, seat, json_array_get(list, seat), most[seat % PAIRS], bonuses, error))
            return fail_at_item(error, "bonuses", seat);
    return true;
}

bool dominoes_read_past_bonuses(const struct dominoes *game, const json_t *json,
                                struct finished_round *finished, struct error *error) {
    struct round_result result = finished->result;
    struct allowance most[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++)
        most[pair] = (struct allowance){2 * dominoes_hand_size(game),
                                        result.by == BY_DOMINO && result.winners & SEAT(pair)};
    return read_bonuses(&game->round, json, most, &finished->bonuses, error);
}

static bool read_in_play(struct dominoes *game, const json_t *position, struct error *error) {
    const struct round *round = &game->round;
    struct allowance most[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
        int held = tiles_count(round->hands[pair] | round->hands[pair + PAIRS]);
        most[pair] =
            (struct allowance){round->laid ? 2 * dominoes_hand_size(game) - held : 0, false};
    }
    return read_bonuses(round, position, most, &game->bonuses, error);
}

/* Those of a finished round are already in `rounds`. A capicúa leaves both ends alike. */
static bool read_finished(struct dominoes *game, const json_t *position, struct error *error) {
    const struct round *round = &game->round;
    struct finished_round last = dominoes_finished(game, game->rounds_played - 1), given = last;
    if (!dominoes_read_past_bonuses(game, position, &given, error)) return false;
    for (int pair = 0; pair < PAIRS; pair++) {
        if (scoring_bonus_total(round, given.bonuses, pair) !=
            scoring_bonus_total(round, last.bonuses, pair))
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
    if (!scoring_has_bonuses(&game->round)) return true;
    return (game->phase == DOMINOES_PLAYING ? read_in_play : read_finished)(game, position, error);
}
