/* What the routes of one's own account share with the operator's routes for a player's. */
#ifndef TAPETE_ROUTES_ACCOUNTS_H
#define TAPETE_ROUTES_ACCOUNTS_H

#include "http/request.h"

/* The account of the player with that id, and of the one in the path. */
bool accounts_find_by_id(struct request *request, const char *id, struct account *account);
bool accounts_find_player(struct request *request, struct account *account);

bool accounts_show_made(struct request *request,
                        json_t *reply); /* as request_show_json, with 201 */

/* Ends a plan that may have failed, and takes its `reply`. That is written before the commit, since
 * a read that failed afterwards would lose a new secret. */
bool accounts_commit_made(struct request *request, bool is_planned, json_t *reply);

/* Has this handler run again, and returns true, while the ban or the erasure that the request has
 * stored is being followed up. The wait is bounded, and the work goes on after it. */
bool accounts_await_departure(struct request *request);

bool accounts_erase(struct request *request, struct account *account);

#endif
