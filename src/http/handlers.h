/* The handlers of the routes, by the file that holds them. */
#ifndef TAPETE_HANDLERS_H
#define TAPETE_HANDLERS_H

#include "http/request.h"

handler about_rulesets, about_ruleset, about_health, about_openapi, about_options;
handler games_create, games_list, games_get;
handler states_latest, states_latest_actions, states_list, states_get, states_get_actions;
handler actions_post;

#endif
