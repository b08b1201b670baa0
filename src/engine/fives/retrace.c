#include "engine/fives/retrace.h"

#include <string.h>

void retrace_begin(struct retracing *table, const struct fives *game) {
    const struct round *now = &game->base.round;
    const struct plays *plays = &game->base.plays;
    int turns = plays->count - plays_count(plays, LETTER_DRAW);
    plays_recall(plays, &game->base.snake, game->arms, &table->recalled);
    table->round = (struct round){.seats = now->seats, .opens_freely = true};
    table->round.turn = round_seat_before(now, turns % now->seats);
    table->cross = fives_empty_cross(game);
}

void retrace_take(struct retracing *table, struct action action) {
    round_apply(&table->round, action);
    if (action.type != TAPETE_PLAY) return;
    if (action.place == END_NONE)
        memcpy(table->round.ends, table->recalled.opening, sizeof table->recalled.opening);
    cross_follow(&table->cross, &table->round, action);
}
