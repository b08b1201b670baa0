#include "games/dominoes/dominoes.h"

#include "base/member.h"
#include "games/dominoes/rules.h"

static int count_rounds(const void *state) {
    return ((const struct dominoes *)state)->rounds_played;
}

static const char *const pools[] = {[VARIANT_OPEN] = "dominoes-open",
                                    [VARIANT_PARTNERS] = "dominoes-partners",
                                    [VARIANT_BLOCK] = "dominoes-block",
                                    [VARIANT_DRAW] = "dominoes-draw",
                                    NULL};

static int pool_of(const void *state) {
    return ((const struct dominoes *)state)->round.variant;
}

const struct ruleset dominoes_ruleset = {
    .name = "dominoes",
    .levels = dominoes_levels,
    .appraise = dominoes_appraise,
    .appraise_deal = dominoes_appraise_deal,
    .second_opinion = dominoes_second_opinion,
    .pools = pools,
    .pool_of = pool_of,
    .begin = dominoes_begin,
    .standing = dominoes_standing,
    .actions = dominoes_actions,
    .luck = dominoes_luck,
    .apply = dominoes_apply,
    .action_id = dominoes_action_id,
    .explain = dominoes_explain,
    .options = dominoes_options,
    .first_options = NAMES("target", "rounds", "variant", "scoring", "tiles"),
    .presets = dominoes_presets,
    .read = dominoes_read,
    .write_state = dominoes_write_state,
    .write_action = dominoes_write_action,
    .write_event = dominoes_write_event,
    .ledger = {"rounds", count_rounds},
    .first_members = dominoes_first_members,
    .seat_title = dominoes_seat_title,
    .state_text = dominoes_state_text,
    .standing_text = dominoes_standing_text,
    .action_text = dominoes_action_text,
    .event_text = dominoes_event_text,
    .has_secrets = dominoes_has_secrets,
    .permits = dominoes_permits,
    .phase = dominoes_phase,
    .conceal = dominoes_conceal,
    .always_forced = NAMES("pass", "draw", "deal"),
    .chance_events = NAMES("dealt", "drew"),
    .luck_member = dominoes_luck_member,
    .read_luck = dominoes_read_luck,
    .score_member = "scores",
};
