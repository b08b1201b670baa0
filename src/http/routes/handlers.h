/* The handlers of the routes, by the file that holds them. */
#ifndef TAPETE_HANDLERS_H
#define TAPETE_HANDLERS_H

#include "http/request.h"

handler about_rulesets, about_ruleset, about_health, about_metrics;
handler games_create, games_fork, games_import, games_rematch, games_pair, games_repeat;
handler games_get, games_export, games_delete;
handler listing_games, listing_results, listing_records;
handler states_latest, states_latest_actions, states_list, states_get, states_get_actions,
    states_analyse, states_review;
handler actions_post;
handler seats_join, seats_repeat_join, seats_leave, seats_put, seats_resign;
handler players_register, players_repeat, players_get, players_search, players_rank;
handler players_moderate, players_rescue, players_erase;
handler me_get, me_rename, me_erase, me_replace_key, me_list_tokens, me_add_token, me_revoke_token,
    me_add_code, me_sign_in, me_list_blocks, me_block, me_unblock, me_list_declined;
handler me_repeat_key, me_repeat_token, me_repeat_code;
handler contests_create, contests_list, contests_get, contests_change, contests_delete,
    contests_enter, contests_withdraw, contests_start_round, contests_get_round, contests_rule,
    contests_repeat;
handler words_get;
handler events_follow, events_feed;
handler web_client, web_reference, web_embed, web_openapi, web_file;

#endif
