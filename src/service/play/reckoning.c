#include "service/play/reckoning.h"

#include "service/play/advice.h"

static void add_change(struct worth *total, struct worth from, struct worth to) {
    for (int seat = 0; seat < SEATS_MAX; seat++) total->of[seat] += to.of[seat] - from.of[seat];
}

void reckon_choice(struct reckoning *reckoning, const struct game *past,
                   const struct appraisal *appraisal, const struct critique *critique) {
    if (appraisal->has_chances)
        add_change(&reckoning->skill, advice_rescaled(past, critique->if_best.of),
                   advice_rescaled(past, critique->as_taken.of));
    else
        add_change(&reckoning->at_stake, critique->if_best, critique->as_taken);
}

/* A race that ends without a winner was not ended by a roll, so that change counts as skill. */
static void follow_race(struct reckoning *reckoning, const struct game *past,
                        const struct appraisal *appraisal, bool by_resigning) {
    struct worth chances = advice_chances(past, appraisal);
    bool is_void = past->latest.status == STATUS_FINISHED && !past->latest.winners;
    if (!reckoning->has_begun)
        reckoning->start = chances;
    else if (by_resigning || is_void)
        add_change(&reckoning->skill, reckoning->now, chances);
    reckoning->now = chances;
}

static void settle_round(struct reckoning *reckoning) {
    add_change(&reckoning->skill, (struct worth){0}, reckoning->at_stake);
    reckoning->at_stake = (struct worth){0};
}

/* A choice explains nothing until something is scored, which in an abandoned round may be never. */
static void follow_scores(struct reckoning *reckoning, const struct game *past) {
    struct standing standing = match_standing(&past->latest);
    struct worth scores = {0};
    int total = 0, rounds = past->latest.ruleset->storage->ledger.length(&past->latest.state);
    for (int seat = 0; seat < standing.seats; seat++) {
        scores.of[seat] = standing.scores[seat];
        total += standing.scores[seat];
    }
    reckoning->now = worth_as_leads(scores, standing.seats, standing.sides);
    if (rounds != reckoning->rounds || total != reckoning->total) settle_round(reckoning);
    reckoning->rounds = rounds;
    reckoning->total = total;
}

void reckon_state(struct reckoning *reckoning, const struct game *past,
                  const struct appraisal *appraisal, bool by_resigning) {
    if (appraisal->has_chances)
        follow_race(reckoning, past, appraisal, by_resigning);
    else
        follow_scores(reckoning, past);
    reckoning->has_begun = true;
}

void reckon_open_round(struct reckoning *reckoning, const struct game *past) {
    add_change(&reckoning->now, (struct worth){0}, critique_prospects(&past->latest));
    settle_round(reckoning);
}

double reckoning_luck(const struct reckoning *reckoning, int seat) {
    return reckoning->now.of[seat] - reckoning->start.of[seat] - reckoning->skill.of[seat];
}
