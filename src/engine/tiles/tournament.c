#include "engine/tiles/tournament.h"

#include <string.h>

_Static_assert((int)TILES_MAX <= LUCK_VALUES_MAX, "a deal must fit");

/* Chance. */

static struct luck shuffle(int count, struct chance *chance) {
    struct luck order = {0};
    for (int i = 0; i < count; i++) order.values[i] = i;
    for (int i = count - 1; i > 0; i--) {
        int other = chance_below(chance, i + 1), tile = order.values[i];
        order.values[i] = order.values[other];
        order.values[other] = tile;
    }
    return order;
}

struct luck tournament_luck(const void *state, struct action action, struct chance *chance) {
    const struct tournament *game = state;
    tile_set stock = game->round.stock;
    if (action.type == TAPETE_DRAW)
        return (struct luck){{tiles_nth(stock, chance_below(chance, tiles_count(stock)))}};
    return action.type == TAPETE_DEAL ? shuffle(tiles_in_set(game->set), chance) : (struct luck){0};
}

/* The deal. */

/* A position may have any stock, and one seat may draw it all. */
int tournament_hand_limit(const struct tournament *game) {
    return game->has_stock ? tiles_in_set(game->set) : game->hand_size;
}

void tournament_deal(struct tournament *game, const struct luck *order) {
    struct round round = {.seats = game->round.seats, .sides = game->round.sides};
    for (int i = 0; i < tiles_in_set(game->set); i++) {
        int seat = i / game->hand_size;
        if (seat < round.seats)
            round.hands[seat] |= TILE(order->values[i]);
        else if (game->has_stock)
            round.stock |= TILE(order->values[i]);
    }
    game->round = round;
    game->on_table = 0;
    game->snake = (struct snake){0};
    game->clues = (struct clues){0};
    game->plays = (struct plays){0};
    game->phase = TILES_PLAYING;
    memcpy(game->order, order->values, tiles_in_set(game->set));
}

/* Hands that a position has made shorter were not dealt. */
bool tournament_is_fresh(const struct tournament *game) {
    for (int seat = 0; seat < game->round.seats; seat++)
        if (tiles_count(game->round.hands[seat]) != game->hand_size) return false;
    return !game->round.laid;
}

/* A turn. */

void tournament_actions(const void *state, struct actions *actions) {
    const struct tournament *game = state;
    actions->count = 0;
    actions->are_faces = false;
    if (game->phase == TILES_PLAYING) round_actions(&game->round, actions);
    if (game->phase == TILES_DEALING)
        actions->list[actions->count++] = (struct action){.type = TAPETE_DEAL};
}

static void grow_snake(struct snake *snake, enum end end, const uint8_t ends[]) {
    snake->length++;
    if (end == END_HEAD) memmove(snake->joints + 1, snake->joints, snake->length);
    snake->joints[0] = ends[END_HEAD];
    snake->joints[snake->length] = ends[END_TAIL];
}

static void put_last(struct tournament *game, int tile) {
    uint8_t *place = memchr(game->order, tile, TILES_MAX);
    uint8_t *last = &game->order[tiles_in_set(game->set) - 1];
    memmove(place, place + 1, last - place);
    *last = tile;
}

void tournament_act(struct tournament *game, struct action action, const struct luck *luck,
                    struct events *events) {
    if (action.type == TAPETE_DRAW) put_last(game, action.subject = luck->values[0]);
    events_add(events,
               (struct event){.type = action.type, .subject = action.subject, .to = action.place});
    clues_note(&game->clues, &game->round, action);
    plays_note(&game->plays, &game->round, action);
    round_apply(&game->round, action);
    if (action.type != TAPETE_PLAY) return;
    game->on_table |= TILE(action.subject);
    if (action.place != END_UP && action.place != END_DOWN)
        grow_snake(&game->snake, action.place, game->round.ends);
}

tile_set tournament_unseen(const struct tournament *game) {
    return tiles_of_set(game->set) & ~game->round.hands[game->round.turn] & ~game->on_table;
}

/* The end. */

int tournament_round_limit(const struct tournament *game) {
    return game->fixed_rounds ? game->fixed_rounds : ROUNDS_MAX;
}

bool tournament_is_reached(const struct tournament *game, const int scores[]) {
    for (int seat = 0; game->target && seat < game->round.seats; seat++)
        if (scores[seat] >= game->target) return true;
    return false;
}

bool tournament_is_decided(const struct tournament *game) {
    return tournament_is_reached(game, game->scores) ||
           game->rounds_played >= tournament_round_limit(game);
}

void tournament_end_round(struct tournament *game, struct events *events) {
    game->rounds_played++;
    game->phase = tournament_is_decided(game) ? TILES_OVER : TILES_DEALING;
    events_add(events, (struct event){.type = TILES_ROUND_ENDED});
}

struct standing tournament_standing(const void *state) {
    const struct tournament *game = state;
    const struct round *round = &game->round;
    struct standing standing = {round->seats, round->turn, .sides = round->sides};
    memcpy(standing.scores, game->scores, sizeof standing.scores);
    if (game->phase != TILES_OVER) return standing;
    standing.turn = NOBODY;
    standing.winners = round_leaders(round, game->scores);
    return standing;
}
