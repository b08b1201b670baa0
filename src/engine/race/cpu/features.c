#include "engine/race/cpu/features.h"

#include <string.h>

_Static_assert(FEATURES <= UINT8_MAX, "a feature's number must fit a byte");

enum { LONGEST_GAP = 27, LAST_STEP = TRACK_STEPS_MAX - 1 };

/* A position as it is being described. */
struct view {
    const struct expert *expert;
    const struct race *game;
    const struct board *board;
    struct reach reaches[SEATS_MAX];
    struct features *seats;
};

static void add(struct features *features, int feature, float value) {
    if (value <= 0) return;
    if (features->values[feature] == 0) features->listed[features->count++] = feature;
    features->values[feature] += value;
}

static void place_pieces(struct view *view, int seat) {
    const struct race *game = view->game;
    struct reach *own = &view->reaches[seat];
    for (int piece = 0; piece < PIECES; piece++) {
        int step = game->steps[seat][piece];
        own->at_home += step == STEP_HOME;
        if (step == STEP_HOME) continue;
        own->progress += (step + STRETCH) / (4.0F * view->board->goal);
        if (step >= view->board->stair) continue;
        bool is_second = own->pieces & STEP(step);
        own->pieces |= STEP(step);
        if (!is_second || !game->rules->pair_is_bridge(game, step)) continue;
        own->own_bridges |= STEP(step);
        for (int viewer = 0; viewer < game->seats; viewer++) {
            int seen = race_step_seen_by(game, viewer, seat, step);
            if (seen >= 0) view->reaches[viewer].bridges |= STEP(seen);
        }
    }
}

static int turns_before(const struct race *game, int seat) {
    unsigned from = game->colors[game->turn], turns = 0;
    for (int other = 0; other < game->seats; other++)
        turns += (game->colors[other] - from) % COLORS < (game->colors[seat] - from) % COLORS;
    return (int)turns;
}

static void find_reaches(struct view *view) {
    const struct race *game = view->game;
    for (int seat = 0; seat < game->seats; seat++) place_pieces(view, seat);
    for (int seat = 0; seat < game->seats; seat++) {
        struct reach *reach = &view->reaches[seat];
        view->expert->aim(reach);
        reach->wait = turns_before(game, seat);
        /* A partner that has finished moves these pieces too, two turns apart. */
        if (game->pairs && race_has_finished(game, race_partner(game, seat))) reach->wait %= 2;
    }
}

/* A piece on the track, as another seat sees it. */
struct prey {
    int seat, step, seen;
    bool is_sheltered;
};

/* Who is behind it, and who can take it. */
static void add_chase(const struct view *view, int rival, struct prey prey) {
    static const uint8_t gaps[LONGEST_GAP + 1] = {0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4,
                                                  4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6};
    const struct reach *hunter = &view->reaches[rival];
    struct features *hunters = &view->seats[rival], *preys = &view->seats[prey.seat];
    float worth = (prey.step + STRETCH) / (float)TRACK_STEPS_MAX;
    add(hunters, FEATURE_RIVAL_ZONE + prey.seen / STRETCH, 0.5F);
    step_set behind = hunter->pieces << (LAST_STEP - prey.seen);
    bool is_near_exit = prey.seen <= DIE_FACES; /* where a piece still at home may reach it */
    if (behind >> (LAST_STEP - LONGEST_GAP) == 0 && !is_near_exit) return;
    for (int gap; behind && (gap = __builtin_clzll(behind)) <= LONGEST_GAP;) {
        behind &= ~STEP(LAST_STEP - gap);
        int kind = prey.is_sheltered * GAPS + gaps[gap];
        bool is_hunter_safe = board_is_safe(view->board, prey.seen - gap);
        add(preys, FEATURE_CHASED + kind, 0.5F);
        add(preys, FEATURE_CHASED + 2 * GAPS + kind, worth);
        add(hunters, FEATURE_CHASING + is_hunter_safe * 2 * GAPS + kind, 0.5F);
    }
    if (prey.is_sheltered) return;
    float chance = 3 * view->expert->chance_to_land(hunter, prey.seen);
    bool can_flee = view->reaches[prey.seat].wait < hunter->wait;
    add(preys, (can_flee ? FEATURE_LATER_RISK : FEATURE_RISK) + prey.step / STRETCH, chance);
    add(hunters, FEATURE_THREAT + can_flee, chance);
}

/* A partner may be captured too, when the move is forced or for the bonus. */
static void add_friendly_chase(const struct view *view, int partner, struct prey prey) {
    if (prey.is_sheltered) return;
    float chance = 3 * view->expert->chance_to_land(&view->reaches[partner], prey.seen);
    add(&view->seats[prey.seat], FEATURE_PARTNER_RISK + prey.step / STRETCH, chance);
    add(&view->seats[partner], FEATURE_PARTNER_THREAT, chance);
}

static void add_track_piece(const struct view *view, int seat, int step) {
    const struct race *game = view->game;
    bool has_twin = race_pieces_at(game, seat, step) > 1;
    bool is_safe = board_is_safe(view->board, step);
    add(&view->seats[seat], FEATURE_ZONE + step / STRETCH, 1);
    if (has_twin) add(&view->seats[seat], FEATURE_BRIDGE + is_safe, 0.5F);
    for (int other = 0; other < game->seats; other++) {
        struct prey prey = {seat, step, race_step_seen_by(game, other, seat, step),
                            has_twin || is_safe};
        if (other == seat || prey.seen < 0) continue;
        if (other == race_partner(game, seat))
            add_friendly_chase(view, other, prey);
        else
            add_chase(view, other, prey);
    }
}

static void add_mobility(const struct view *view, int seat) {
    const struct board *board = view->board;
    const struct reach *reach = &view->reaches[seat];
    int blocked = 0, finishing = 0, sheltering = 0;
    for (int piece = 0; piece < PIECES; piece++) {
        int step = view->game->steps[seat][piece];
        finishing += step < board->goal && step >= board->goal - DIE_FACES;
        if (step < board->stair) blocked += (reach->bridges >> step & 0xFE) != 0;
    }
    for (int face = 0; face < DIE_FACES; face++)
        sheltering += (reach->first[face] & board->safe) != 0;
    add(&view->seats[seat], FEATURE_MOBILITY, blocked);
    add(&view->seats[seat], FEATURE_MOBILITY + 1, finishing);
    add(&view->seats[seat], FEATURE_MOBILITY + 2, sheltering * 0.5F);
}

static void add_rivals(const struct view *view, int seat) {
    const struct race *game = view->game;
    float best = 0;
    for (int rival = 0; rival < game->seats; rival++) {
        const struct reach *reach = &view->reaches[rival];
        int ahead = (game->colors[rival] - game->colors[seat] + COLORS) % COLORS;
        if (rival == seat || rival == race_partner(game, seat)) continue;
        add(&view->seats[seat], FEATURE_RIVAL_HOME + ahead - 1, reach->at_home * 0.5F);
        if (reach->progress > best) best = reach->progress;
    }
    add(&view->seats[seat], FEATURE_PROGRESS + 1, 2 * best);
}

static void add_partner(const struct view *view, int seat) {
    int partner = race_partner(view->game, seat);
    struct features *features = &view->seats[seat];
    add(features, FEATURE_PARTNER_AT_GOAL + race_pieces_at(view->game, partner, view->board->goal),
        1);
    add(features, FEATURE_PARTNER, 2 * view->reaches[partner].progress);
    add(features, FEATURE_PARTNER + 1, view->reaches[partner].at_home * 0.5F);
}

static void add_seat(const struct view *view, int seat) {
    const struct race *game = view->game;
    const struct reach *reach = &view->reaches[seat];
    struct features *features = &view->seats[seat];
    int on_track = 0;
    for (int piece = 0; piece < PIECES; piece++) {
        int step = game->steps[seat][piece];
        add(features, FEATURE_PIECE + step, 1);
        if (step >= view->board->stair) continue;
        on_track++;
        add_track_piece(view, seat, step);
    }
    add(features, FEATURE_AT_HOME + reach->at_home, 1);
    add(features, FEATURE_AT_GOAL + race_pieces_at(game, seat, view->board->goal), 1);
    add(features, FEATURE_ON_TRACK + on_track, 1);
    add(features, FEATURE_WAIT + (game->seats - 2) * SEATS_MAX + reach->wait, 1);
    add(features, FEATURE_PROGRESS, 2 * reach->progress);
    add(features, FEATURE_NO_SHELTER, !view->board->safe);
    add_mobility(view, seat);
    add_rivals(view, seat);
    if (game->pairs) add_partner(view, seat);
}

/* After two sixes, a third may cost the piece that moved last. */
static void add_sixes(const struct view *view) {
    const struct race *game = view->game;
    int owner = race_owner(game);
    if (!game->sixes) return;
    add(&view->seats[owner], FEATURE_SIXES + game->sixes - 1, 1);
    if (game->sixes < 2 || game->last_moved == NO_PIECE || !view->expert->fears_third_six) return;
    int step = game->steps[owner][game->last_moved];
    if (step < view->board->stair)
        add(&view->seats[owner], FEATURE_RISK + step / STRETCH, 3 * (1.0F / DIE_FACES));
}

void features_of(const struct expert *expert, const struct race *game, struct features seats[]) {
    struct view view = {expert, game, game->board, .seats = seats};
    find_reaches(&view);
    memset(seats, 0, game->seats * sizeof *seats);
    for (int seat = 0; seat < game->seats; seat++) add_seat(&view, seat);
    add_sixes(&view);
}
