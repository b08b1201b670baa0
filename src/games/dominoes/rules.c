#include "games/dominoes/rules.h"

#include <string.h>

_Static_assert(sizeof(struct dominoes) <= sizeof(struct state), "a state must fit");

/* A round. */

tile_set round_fitting(const struct round *round, enum snake_end end) {
    if (end == END_NONE) return round->opened ? 0 : TILE(DOUBLE_SIX);
    return round->opened ? tiles_of_suit[round->ends[end]] : 0;
}

tile_set round_playable(const struct round *round, int seat) {
    return round->hands[seat] & (round_fitting(round, END_HEAD) | round_fitting(round, END_TAIL) |
                                 round_fitting(round, END_NONE));
}

void round_actions(const struct round *round, struct actions *actions) {
    int count = 0;
    for (tile_set playable = round_playable(round, round->turn); playable;) {
        int tile = tiles_take(&playable);
        for (int end = END_HEAD; end <= END_NONE; end++)
            if (round_fitting(round, end) & TILE(tile))
                actions->list[count++] = (struct action){DOMINOES_PLAY, tile, end};
    }
    if (!count) actions->list[count++] = (struct action){.type = DOMINOES_PASS};
    actions->count = count;
}

static void play(struct round *round, int tile, enum snake_end end) {
    round->hands[round->turn] &= ~TILE(tile);
    if (end == END_NONE) {
        round->opened = true;
        round->ends[END_HEAD] = tile_halves[tile].high;
        round->ends[END_TAIL] = tile_halves[tile].low;
    } else {
        round->ends[end] = tile_pips(tile) - round->ends[end];
    }
}

void round_apply(struct round *round, struct action action) {
    if (action.type == DOMINOES_PLAY) play(round, action.subject, action.place);
    round->passes = action.type == DOMINOES_PASS ? round->passes + 1 : 0;
    round->turn = round->turn + 1 < round->seats ? round->turn + 1 : 0;
}

static int seat_gone_out(const struct round *round) {
    for (int seat = 0; seat < round->seats; seat++)
        if (!round->hands[seat]) return seat;
    return NOBODY;
}

bool round_is_over(const struct round *round) {
    return round->passes == round->seats || seat_gone_out(round) != NOBODY;
}

static seat_set seats_with_most(const int values[], int seats) {
    seat_set most = SEAT(0);
    for (int seat = 1, best = 0; seat < seats; seat++) {
        if (values[seat] > values[best]) best = seat, most = 0;
        if (values[seat] == values[best]) most |= SEAT(seat);
    }
    return most;
}

/* The seat with the highest value, or nobody if it is shared. */
static seat_set sole_leader(const int values[], int seats) {
    seat_set most = seats_with_most(values, seats);
    return __builtin_popcount(most) == 1 ? most : 0;
}

/* However the round ended, its winner scores every pip that is left in a hand. */
struct round_result round_result(const struct round *round) {
    int lightness[SEATS_MAX] = {0}, pips = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        lightness[seat] = -tiles_pips(round->hands[seat]);
        pips -= lightness[seat];
    }
    int out = seat_gone_out(round);
    if (out != NOBODY) return (struct round_result){SEAT(out), pips, BY_DOMINO};
    seat_set lightest = sole_leader(lightness, round->seats);
    return (struct round_result){lightest, lightest ? pips : 0, BY_BLOCK};
}

/* The deal. */

static struct luck shuffle(struct chance *chance) {
    struct luck order;
    for (int i = 0; i < TILES; i++) order.values[i] = i;
    for (int i = TILES - 1; i > 0; i--) {
        int other = chance_below(chance, i + 1), tile = order.values[i];
        order.values[i] = order.values[other];
        order.values[other] = tile;
    }
    return order;
}

static void deal(struct dominoes *game, const struct luck *order) {
    struct round round = {.seats = game->round.seats};
    for (int i = 0; i < TILES; i++) {
        int seat = i * round.seats / TILES;
        round.hands[seat] |= TILE(order->values[i]);
        if (order->values[i] == DOUBLE_SIX) round.turn = seat;
    }
    game->round = round;
    game->snake = (struct snake){0};
    game->phase = DOMINOES_PLAYING;
    memcpy(game->order, order->values, TILES);
}

void dominoes_begin(void *state, struct chance *chance) {
    struct luck order = shuffle(chance);
    deal(state, &order);
}

struct luck dominoes_luck(const void *state, struct action action, struct chance *chance) {
    (void)state;
    return action.type == DOMINOES_DEAL ? shuffle(chance) : (struct luck){0};
}

/* A tournament. */

bool dominoes_is_decided(const struct dominoes *game) {
    for (int seat = 0; game->target && seat < game->round.seats; seat++)
        if (game->scores[seat] >= game->target) return true;
    return game->rounds_played >= game->round_limit;
}

static void end_round(struct dominoes *game, struct events *events) {
    struct round_result result = round_result(&game->round);
    game->results[game->rounds_played++] = result;
    for (int seat = 0; seat < game->round.seats; seat++)
        if (result.winners & SEAT(seat)) game->scores[seat] += result.points;
    game->phase = dominoes_is_decided(game) ? DOMINOES_OVER : DOMINOES_DEALING;
    events_add(events, (struct event){.type = DOMINOES_ROUND_ENDED});
}

static void grow_snake(struct snake *snake, enum snake_end end, const uint8_t ends[]) {
    snake->length++;
    if (end == END_HEAD) memmove(snake->joints + 1, snake->joints, snake->length);
    snake->joints[0] = ends[END_HEAD];
    snake->joints[snake->length] = ends[END_TAIL];
}

void dominoes_actions(const void *state, struct actions *actions) {
    const struct dominoes *game = state;
    actions->count = 0;
    actions->are_faces = false;
    if (game->phase == DOMINOES_PLAYING) round_actions(&game->round, actions);
    if (game->phase == DOMINOES_DEALING)
        actions->list[actions->count++] = (struct action){.type = DOMINOES_DEAL};
}

void dominoes_apply(void *state, struct action action, const struct luck *luck,
                    struct events *events) {
    struct dominoes *game = state;
    if (action.type == DOMINOES_DEAL) {
        deal(game, luck);
        events_add(events, (struct event){.type = DOMINOES_DEALT});
        return;
    }
    round_apply(&game->round, action);
    bool played = action.type == DOMINOES_PLAY;
    if (played) grow_snake(&game->snake, action.place, game->round.ends);
    events_add(events, (struct event){.type = played ? DOMINOES_PLAYED : DOMINOES_PASSED,
                                      .subject = action.subject,
                                      .to = action.place});
    if (round_is_over(&game->round)) end_round(game, events);
}

struct standing dominoes_standing(const void *state) {
    const struct dominoes *game = state;
    int seats = game->round.seats, scores[SEATS_MAX] = {0};
    if (game->phase != DOMINOES_OVER) return (struct standing){seats, game->round.turn, 0};
    for (int seat = 0; seat < seats; seat++) scores[seat] = game->scores[seat];
    return (struct standing){seats, NOBODY, sole_leader(scores, seats)};
}
