#include "engine/dominoes/rules.h"

#include <string.h>

_Static_assert(sizeof(struct dominoes) <= sizeof(struct state), "a state must fit");
_Static_assert((int)TILES_MAX <= LUCK_VALUES_MAX, "a deal must fit");
_Static_assert(2 * SUITS_MAX <= ACTIONS_MAX, "a suit at each end must fit");

/* Chance. */

static struct luck shuffle(const struct dominoes *game, struct chance *chance) {
    struct luck order = {0};
    for (int i = 0; i < tiles_in_set(game->set); i++) order.values[i] = i;
    for (int i = tiles_in_set(game->set) - 1; i > 0; i--) {
        int other = chance_below(chance, i + 1), tile = order.values[i];
        order.values[i] = order.values[other];
        order.values[other] = tile;
    }
    return order;
}

static struct luck dominoes_luck(const void *state, struct action action, struct chance *chance) {
    tile_set stock = ((const struct dominoes *)state)->round.stock;
    if (action.type == TAPETE_DRAW)
        return (struct luck){{tiles_nth(stock, chance_below(chance, tiles_count(stock)))}};
    return action.type == TAPETE_DEAL ? shuffle(state, chance) : (struct luck){0};
}

/* The deal. */

int dominoes_hand_size(const struct dominoes *game) {
    switch (game->round.variant) {
    case VARIANT_OPEN: return 14;
    case VARIANT_PARTNERS: return game->set == 9 ? 10 : 7;
    default: return game->tiles ? game->tiles : game->round.seats == 2 ? 7 : 5;
    }
}

/* A position may have any stock, and one seat may draw it all. */
int dominoes_hand_limit(const struct dominoes *game) {
    return game->round.variant == VARIANT_DRAW ? tiles_in_set(game->set) : dominoes_hand_size(game);
}

bool dominoes_opens_freely(const struct dominoes *game) {
    return game->round.variant == VARIANT_PARTNERS && game->rounds_played;
}

/* Who opens the next round, in the variants where any tile may open. */
static int next_opener(const struct dominoes *game) {
    const struct round *last = &game->round;
    if (game->lead == LEAD_ROTATION) return (game->opener + 1) % (2 * PAIRS);
    if (round_gone_out(last) != NOBODY) return round_gone_out(last);
    seat_set winners = scoring_result(last).winners;
    if (!winners) return game->opener;
    int lower = __builtin_ctz(winners);
    return scoring_lighter(last, lower, lower + PAIRS);
}

static void deal(struct dominoes *game, const struct luck *order) {
    const struct round *last = &game->round;
    struct round round = {.variant = last->variant, .scoring = last->scoring, .seats = last->seats};
    for (int i = 0; i < tiles_in_set(game->set); i++) {
        int seat = i / dominoes_hand_size(game);
        if (seat < round.seats)
            round.hands[seat] |= TILE(order->values[i]);
        else if (round.variant == VARIANT_DRAW)
            round.stock |= TILE(order->values[i]);
    }
    round.opens_freely = dominoes_opens_freely(game);
    round.turn = round.opens_freely ? next_opener(game) : round_opener(&round);
    game->opener = round.turn;
    game->round = round;
    game->snake = (struct snake){0};
    game->clues = (struct clues){0};
    game->plays = (struct plays){0};
    game->bonuses = (struct bonuses){0};
    game->phase = DOMINOES_PLAYING;
    memcpy(game->order, order->values, tiles_in_set(game->set));
}

static void dominoes_begin(void *state, struct chance *chance) {
    struct luck order = shuffle(state, chance);
    deal(state, &order);
}

/* What an action changes on the table. */

static void grow_snake(struct snake *snake, enum snake_end end, const uint8_t ends[]) {
    snake->length++;
    if (end == END_HEAD) memmove(snake->joints + 1, snake->joints, snake->length);
    snake->joints[0] = ends[END_HEAD];
    snake->joints[snake->length] = ends[END_TAIL];
}

static void put_last(struct dominoes *game, int tile) {
    uint8_t *place = memchr(game->order, tile, TILES_MAX);
    uint8_t *last = &game->order[tiles_in_set(game->set) - 1];
    memmove(place, place + 1, last - place);
    *last = tile;
}

tile_set dominoes_unseen(const struct dominoes *game) {
    tile_set unseen = tiles_of_set(game->set) & ~game->round.hands[game->round.turn];
    for (int i = 0; i < game->snake.length; i++)
        unseen &= ~TILE(tile_of(game->snake.joints[i], game->snake.joints[i + 1]));
    return unseen;
}

/* A tournament. */

struct finished_round dominoes_finished(const struct dominoes *game, int nth) {
    return ledger_unpack(&game->round, game->ledger[nth]);
}

int dominoes_gain(const struct dominoes *game, struct finished_round finished, int seat) {
    return (finished.result.winners & SEAT(seat) ? finished.result.points : 0) +
           scoring_bonus_total(&game->round, finished.bonuses, seat);
}

int dominoes_round_limit(const struct dominoes *game) {
    return game->fixed_rounds ? game->fixed_rounds : ROUNDS_MAX;
}

bool dominoes_is_decided(const struct dominoes *game) {
    for (int seat = 0; game->target && seat < game->round.seats; seat++)
        if (game->scores[seat] >= game->target) return true;
    return game->rounds_played >= dominoes_round_limit(game);
}

static void earn_bonuses(struct dominoes *game, struct action action, struct events *events) {
    for (int kind = 0; kind < BONUS_KINDS; kind++)
        if (scoring_bonus(&game->round, action, kind)) {
            game->bonuses.earned[game->round.turn % PAIRS][kind]++;
            events_add(events, (struct event){.type = DOMINOES_EARNED, .subject = kind});
        }
}

static void end_round(struct dominoes *game, struct events *events) {
    struct finished_round finished = {scoring_result(&game->round), .bonuses = game->bonuses};
    game->ledger[game->rounds_played++] = ledger_pack(finished);
    for (int seat = 0; seat < game->round.seats; seat++)
        game->scores[seat] += dominoes_gain(game, finished, seat);
    game->phase = dominoes_is_decided(game) ? DOMINOES_OVER : DOMINOES_DEALING;
    events_add(events, (struct event){.type = DOMINOES_ROUND_ENDED});
}

static void dominoes_actions(const void *state, struct actions *actions) {
    const struct dominoes *game = state;
    actions->count = 0;
    actions->are_faces = false;
    if (game->phase == DOMINOES_PLAYING) round_actions(&game->round, actions);
    if (game->phase == DOMINOES_DEALING)
        actions->list[actions->count++] = (struct action){.type = TAPETE_DEAL};
}

static void dominoes_apply(void *state, struct action action, const struct luck *luck,
                           struct events *events) {
    struct dominoes *game = state;
    if (action.type == TAPETE_DRAW) put_last(game, action.subject = luck->values[0]);
    events_add(events,
               (struct event){.type = action.type, .subject = action.subject, .to = action.place});
    if (action.type == TAPETE_DEAL) {
        deal(game, luck);
        return;
    }
    if (scoring_has_bonuses(&game->round)) earn_bonuses(game, action, events);
    clues_note(&game->clues, &game->round, action);
    plays_note(&game->plays, &game->round, action);
    round_apply(&game->round, action);
    if (action.type == TAPETE_PLAY) grow_snake(&game->snake, action.place, game->round.ends);
    if (round_is_over(&game->round)) end_round(game, events);
}

static struct standing dominoes_standing(const void *state) {
    const struct dominoes *game = state;
    const struct round *round = &game->round;
    struct standing standing = {round->seats, round->turn, .sides = round_sides(round)};
    memcpy(standing.scores, game->scores, sizeof standing.scores);
    if (game->phase != DOMINOES_OVER) return standing;
    standing.turn = NOBODY;
    standing.winners = scoring_leaders(round, game->scores);
    return standing;
}

const struct rules dominoes_rules = {dominoes_begin, dominoes_standing, dominoes_actions,
                                     .luck = dominoes_luck, .apply = dominoes_apply};
