/* What analysis and review share: who may ask the expert, and about which states. */
#ifndef TAPETE_ADVICE_H
#define TAPETE_ADVICE_H

#include "service/game/view.h"

/* While hands are hidden, the token must hold one of these seats. `whose` words that refusal. */
bool advice_require_allowed(struct view view, seat_set seats, const char *whose,
                            struct error *error);

/* Makes a stored snapshot the latest of `past`, which is a copy of its game. False if today's rules
 * refuse that state. */
bool advice_go_back(struct game *past, json_t *snapshot);

/* The rules know nothing of resigning, so the other sides' chances are scaled up to make 1. This is
 * by how much, and these are the chances that result. */
double advice_scale(const struct game *past, const double chances[]);
struct worth advice_rescaled(const struct game *past, const double chances[]);

/* The latest state's chances, which at the end are the result. NULL if the appraisal has none. */
struct worth advice_chances(const struct game *past, const struct appraisal *appraisal);
json_t *advice_chances_json(const struct game *past, const struct appraisal *appraisal);

#endif
