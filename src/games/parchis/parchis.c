#include "games/parchis/parchis.h"

#include "games/parchis/rules.h"

static int pool_of(const void *state) {
    (void)state;
    return 0;
}

const struct ruleset parchis_ruleset = {
    .name = "parchis",
    .levels = parchis_levels,
    .appraise = parchis_appraise,
    .pools = (const char *const[]){"parchis", NULL},
    .pool_of = pool_of,
    .begin = parchis_begin,
    .standing = parchis_standing,
    .actions = parchis_actions,
    .luck = parchis_luck,
    .apply = parchis_apply,
    .action_id = parchis_action_id,
    .explain = parchis_explain,
    .options = parchis_options,
    .presets = (const struct preset[]){{"classic", "{}"}, {0}},
    .describe = parchis_describe,
    .read = parchis_read,
    .write_state = parchis_write_state,
    .write_action = parchis_write_action,
    .write_event = parchis_write_event,
    .write_reasons = parchis_write_reasons,
    .first_members = parchis_first_members,
    .seat_title = parchis_seat_title,
    .state_text = parchis_state_text,
    .standing_text = parchis_standing_text,
    .action_text = parchis_action_text,
    .event_text = parchis_event_text,
    .chance_events = (const char *const[]){"rolled", NULL},
    .luck_member = parchis_luck_member,
    .read_luck = parchis_read_luck,
};
