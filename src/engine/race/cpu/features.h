/* What the network is shown of a position in which somebody is about to roll. Each seat is
 * described from its own exit, in the same terms, so that one network serves every seat. */
#ifndef TAPETE_RACE_FEATURES_H
#define TAPETE_RACE_FEATURES_H

#include "engine/race/cpu/expert.h"

enum { STRETCHES = 8, STRETCH = TRACK_STEPS_MAX / STRETCHES, GAPS = 7, RIVALS = COLORS - 1 };

/* Where each group starts. A stretch is eight steps of a piece's way round the track. */
enum {
    FEATURE_PIECE = 0,                                   /* by step */
    FEATURE_ZONE = FEATURE_PIECE + STEP_HOME + 1,        /* pieces by stretch */
    FEATURE_AT_HOME = FEATURE_ZONE + STRETCHES,          /* by how many */
    FEATURE_AT_GOAL = FEATURE_AT_HOME + PIECES + 1,      /* by how many */
    FEATURE_ON_TRACK = FEATURE_AT_GOAL + PIECES + 1,     /* by how many */
    FEATURE_WAIT = FEATURE_ON_TRACK + PIECES + 1,        /* by seats and turns until its own */
    FEATURE_SIXES = FEATURE_WAIT + RIVALS * SEATS_MAX,   /* one or two, if on turn */
    FEATURE_BRIDGE = FEATURE_SIXES + 2,                  /* on an ordinary or a safe square */
    FEATURE_RISK = FEATURE_BRIDGE + 2,                   /* before its turn, by stretch */
    FEATURE_LATER_RISK = FEATURE_RISK + STRETCHES,       /* after it, by stretch */
    FEATURE_THREAT = FEATURE_LATER_RISK + STRETCHES,     /* on pieces that cannot flee, or can */
    FEATURE_CHASED = FEATURE_THREAT + 2,                 /* by shelter and gap, twice */
    FEATURE_CHASING = FEATURE_CHASED + 4 * GAPS,         /* by both shelters and gap */
    FEATURE_RIVAL_ZONE = FEATURE_CHASING + 4 * GAPS,     /* rival pieces by stretch of its own */
    FEATURE_RIVAL_HOME = FEATURE_RIVAL_ZONE + STRETCHES, /* by the colour's place ahead */
    FEATURE_MOBILITY = FEATURE_RIVAL_HOME + RIVALS,      /* blocked; can finish; can shelter */
    FEATURE_PROGRESS = FEATURE_MOBILITY + 3,             /* its own, and the best rival's */
    /* Parchís with one die and no partners has none of the rest. */
    FEATURE_NO_SHELTER = FEATURE_PROGRESS + 2,              /* the board has no safe squares */
    FEATURE_PARTNER_AT_GOAL = FEATURE_NO_SHELTER + 1,       /* by how many */
    FEATURE_PARTNER = FEATURE_PARTNER_AT_GOAL + PIECES + 1, /* its progress; its pieces at home */
    FEATURE_PARTNER_RISK = FEATURE_PARTNER + 2, /* of being landed on by it, by stretch */
    FEATURE_PARTNER_THREAT = FEATURE_PARTNER_RISK + STRETCHES, /* of landing on it */
    FEATURES = FEATURE_PARTNER_THREAT + 1,
};

/* Most are zero, so those that are not are also listed. */
struct features {
    float values[FEATURES];
    uint8_t listed[FEATURES];
    int count;
};

void features_of(const struct expert *expert, const struct race *game, struct features seats[]);

#endif
