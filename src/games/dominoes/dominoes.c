#include "games/dominoes/dominoes.h"

#include "games/dominoes/rules.h"

const struct ruleset dominoes_ruleset = {
    .name = "dominoes",
    .levels = dominoes_levels,
    .appraise = dominoes_appraise,
    .begin = dominoes_begin,
    .standing = dominoes_standing,
    .actions = dominoes_actions,
    .luck = dominoes_luck,
    .apply = dominoes_apply,
    .action_id = dominoes_action_id,
    .explain = dominoes_explain,
    .options = dominoes_options,
    .read = dominoes_read,
    .state_json = dominoes_state_json,
    .ledger = "\"rounds\":",
    .action_json = dominoes_action_json,
    .event_json = dominoes_event_json,
    .seat_title = dominoes_seat_title,
    .state_text = dominoes_state_text,
    .action_text = dominoes_action_text,
    .event_text = dominoes_event_text,
    .has_secrets = dominoes_has_secrets,
    .hide = dominoes_hide,
    .conceal = dominoes_conceal,
    .chance_events = (const char *const[]){"dealt", "drew", NULL},
    .luck_member = dominoes_luck_member,
    .read_luck = dominoes_read_luck,
};
