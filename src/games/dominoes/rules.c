#include "games/dominoes/rules.h"

#include <string.h>

_Static_assert(sizeof(struct dominoes) <= sizeof(struct state), "a state must fit");
_Static_assert((int)TILES <= LUCK_VALUES_MAX, "a deal must fit");
_Static_assert((int)TILES <= ACTIONS_MAX, "a seat's actions must fit");

/* Chance. */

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

struct luck dominoes_luck(const void *state, struct action action, struct chance *chance) {
    tile_set stock = ((const struct dominoes *)state)->round.stock;
    if (action.type == DOMINOES_DRAW)
        return (struct luck){{tiles_nth(stock, chance_below(chance, tiles_count(stock)))}};
    return action.type == DOMINOES_DEAL ? shuffle(chance) : (struct luck){0};
}

/* The deal. */

bool dominoes_opens_freely(const struct dominoes *game) {
    return game->round.variant == VARIANT_PARTNERS && game->rounds_played;
}

static void deal(struct dominoes *game, const struct luck *order) {
    const struct round *last = &game->round;
    struct round round = {.variant = last->variant, .scoring = last->scoring, .seats = last->seats};
    for (int i = 0; i < TILES; i++) {
        int seat = i / round_hand_size(&round);
        if (seat < round.seats)
            round.hands[seat] |= TILE(order->values[i]);
        else if (round.variant == VARIANT_DRAW)
            round.stock |= TILE(order->values[i]);
    }
    round.opens_freely = dominoes_opens_freely(game);
    round.turn = round.opens_freely ? (game->opener + 1) % round.seats : round_opener(&round);
    game->opener = round.turn;
    game->round = round;
    game->snake = (struct snake){0};
    game->clues = (struct clues){0};
    game->phase = DOMINOES_PLAYING;
    memcpy(game->order, order->values, TILES);
}

void dominoes_begin(void *state, struct chance *chance) {
    struct luck order = shuffle(chance);
    deal(state, &order);
}

/* What an action leaves on show. */

static void grow_snake(struct snake *snake, enum snake_end end, const uint8_t ends[]) {
    snake->length++;
    if (end == END_HEAD) memmove(snake->joints + 1, snake->joints, snake->length);
    snake->joints[0] = ends[END_HEAD];
    snake->joints[snake->length] = ends[END_TAIL];
}

static void put_last(uint8_t order[], int tile) {
    uint8_t *place = memchr(order, tile, TILES);
    memmove(place, place + 1, order + TILES - 1 - place);
    order[TILES - 1] = tile;
}

/* Who cannot play lacks both ends. A drawn tile that stays in hand may be of any other suit. */
static void note_clues(struct clues *clues, const struct round *round, struct action action) {
    uint8_t *lacks = &clues->lacks[round->turn];
    if (action.type != DOMINOES_PLAY)
        *lacks = (clues->has_drawn ? 0 : *lacks) | 1 << round->ends[END_HEAD] |
                 1 << round->ends[END_TAIL];
    clues->has_drawn = action.type == DOMINOES_DRAW;
}

tile_set dominoes_unseen(const struct dominoes *game) {
    tile_set unseen = ALL_TILES & ~game->round.hands[game->round.turn];
    for (int i = 0; i < game->snake.length; i++)
        unseen &= ~TILE(tile_of(game->snake.joints[i], game->snake.joints[i + 1]));
    return unseen;
}

/* A tournament. */

int dominoes_round_limit(const struct dominoes *game) {
    return game->fixed_rounds ? game->fixed_rounds : ROUNDS_MAX;
}

bool dominoes_is_decided(const struct dominoes *game) {
    for (int seat = 0; game->target && seat < game->round.seats; seat++)
        if (game->scores[seat] >= game->target) return true;
    return game->rounds_played >= dominoes_round_limit(game);
}

static void end_round(struct dominoes *game, struct events *events) {
    struct round_result result = round_result(&game->round);
    game->results[game->rounds_played++] = result;
    for (int seat = 0; seat < game->round.seats; seat++)
        if (result.winners & SEAT(seat)) game->scores[seat] += result.points;
    game->phase = dominoes_is_decided(game) ? DOMINOES_OVER : DOMINOES_DEALING;
    events_add(events, (struct event){.type = DOMINOES_ROUND_ENDED});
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
    if (action.type == DOMINOES_DRAW) put_last(game->order, action.subject = luck->values[0]);
    events_add(events,
               (struct event){.type = action.type, .subject = action.subject, .to = action.place});
    if (action.type == DOMINOES_DEAL) {
        deal(game, luck);
        return;
    }
    note_clues(&game->clues, &game->round, action);
    round_apply(&game->round, action);
    if (action.type == DOMINOES_PLAY) grow_snake(&game->snake, action.place, game->round.ends);
    if (round_is_over(&game->round)) end_round(game, events);
}

struct standing dominoes_standing(const void *state) {
    const struct dominoes *game = state;
    const struct round *round = &game->round;
    struct standing standing = {round->seats, round->turn, .sides = round_sides(round)};
    if (game->phase != DOMINOES_OVER) return standing;
    int scores[SEATS_MAX] = {0};
    for (int seat = 0; seat < round->seats; seat++) scores[seat] = game->scores[seat];
    standing.turn = NOBODY;
    standing.winners = round_leaders(round, scores);
    return standing;
}
