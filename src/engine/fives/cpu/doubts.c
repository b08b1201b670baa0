#include "engine/fives/cpu/doubts.h"

#include "engine/fives/retrace.h"

/* How often a seat is taken to hold a higher score back, or to miss it. */
static const double OVERSIGHT = 0.1;

static tile_set scoring_more(const struct cross *cross, const struct round *round,
                             struct action play) {
    int points = cross_points(cross_count_after(cross, round, play));
    tile_set better = 0;
    for (int end = 0; end <= END_NONE; end++)
        for (tile_set tiles = round_fitting(round, end) & tiles_of_set(FIVES_SET); tiles;) {
            struct action other = {TAPETE_PLAY, tiles_take(&tiles), .place = end};
            if (cross_points(cross_count_after(cross, round, other)) > points)
                better |= TILE(other.subject);
        }
    return better;
}

/* A tile that is drawn and kept may be any of those doubted. */
static void forget(struct doubts *doubts, int seat) {
    for (int i = 0; i < doubts->count; i++)
        if (doubts->list[i].seat == seat) doubts->list[i].tiles = 0;
}

void doubts_recall(const struct fives *game, struct doubts *doubts) {
    struct retracing table;
    retrace_begin(&table, game);
    doubts->count = 0;
    bool has_drawn = false;
    for (int i = 0; i < game->base.plays.count; i++) {
        struct action action = table.recalled.actions[i];
        int seat = table.round.turn;
        if (has_drawn && action.type != TAPETE_PLAY) forget(doubts, seat);
        if (!has_drawn && action.type == TAPETE_PLAY && seat != game->base.round.turn)
            doubts->list[doubts->count++] =
                (struct doubt){seat, scoring_more(&table.cross, &table.round, action)};
        has_drawn = action.type == TAPETE_DRAW;
        retrace_take(&table, action);
    }
}

double doubts_weight(const struct doubts *doubts, const tile_set hands[SEATS_MAX]) {
    double weight = 1;
    for (int i = 0; i < doubts->count; i++)
        if (hands[doubts->list[i].seat] & doubts->list[i].tiles) weight *= OVERSIGHT;
    return weight;
}
