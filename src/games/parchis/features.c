#include "games/parchis/features.h"

#include <string.h>

_Static_assert(FEATURES <= UINT8_MAX, "a feature's number must fit a byte");

/* A seat's 64 steps of track, one bit each. */
typedef uint64_t step_set;
#define STEP(n) ((step_set)1 << (n))

enum { LONGEST_GAP = 27 };
static const float FACE = 1.0F / DIE_FACES;

/* Where one seat's next turn could take its pieces. It is an estimate: the search has the rules. */
struct reach {
    step_set pieces, own_bridges, bridges;
    step_set first[DIE_FACES], after_six[DIE_FACES], bonus;
    int at_home, wait;
    float progress;
};

static void add(struct features *features, int feature, float value) {
    if (value <= 0) return;
    if (features->values[feature] == 0) features->listed[features->count++] = feature;
    features->values[feature] += value;
}

static step_set advance(step_set pieces, step_set bridges, int count) {
    if (!bridges) return pieces << count;
    while (count--) pieces = pieces << 1 & ~bridges;
    return pieces;
}

static bool is_paired(const uint8_t steps[], int piece) {
    int together = 0;
    for (int other = 0; other < PIECES; other++) together += steps[other] == steps[piece];
    return together > 1;
}

static void place_pieces(const struct parchis *game, int seat, struct reach reaches[]) {
    struct reach *own = &reaches[seat];
    for (int piece = 0; piece < PIECES; piece++) {
        int step = game->steps[seat][piece];
        own->at_home += step == STEP_HOME;
        own->progress += step == STEP_HOME ? 0 : (step + STRETCH) / (4.0F * STEP_GOAL);
        if (step >= STEP_STAIR) continue;
        bool is_second = own->pieces & STEP(step);
        own->pieces |= STEP(step);
        if (!is_second || !parchis_pair_is_bridge(game, step)) continue;
        own->own_bridges |= STEP(step);
        for (int viewer = 0; viewer < game->seats; viewer++) {
            int seen = board_step_seen_by(game->colors[viewer], game->colors[seat], step);
            if (seen >= 0) reaches[viewer].bridges |= STEP(seen);
        }
    }
}

static void roll_faces(const struct reach *reach, step_set pieces, step_set landings[]) {
    for (int face = 1; face < DIE_FACES; face++)
        landings[face - 1] = advance(pieces, reach->bridges, face);
    if (reach->at_home && !(reach->bridges & STEP(STEP_EXIT))) landings[COUNT_TO_ENTER - 1] = 0;
    step_set movers = reach->own_bridges ? reach->own_bridges : pieces;
    landings[DIE_FACES - 1] = advance(movers, reach->bridges, reach->at_home ? 6 : 7);
}

static void find_reaches(const struct parchis *game, struct reach reaches[]) {
    for (int seat = 0; seat < game->seats; seat++) place_pieces(game, seat, reaches);
    int from = game->colors[game->turn];
    for (int seat = 0; seat < game->seats; seat++) {
        struct reach *reach = &reaches[seat];
        roll_faces(reach, reach->pieces, reach->first);
        roll_faces(reach, reach->pieces | reach->first[DIE_FACES - 1], reach->after_six);
        reach->bonus = advance(reach->pieces, reach->bridges, CAPTURE_BONUS);
        for (int other = 0; other < game->seats; other++)
            reach->wait += (game->colors[other] - from + COLORS) % COLORS <
                           (game->colors[seat] - from + COLORS) % COLORS;
    }
}

static float chance_to_land(const struct reach *reach, int step) {
    int first = 0, second = 0;
    for (int face = 0; face < DIE_FACES; face++) {
        first += reach->first[face] >> step & 1;
        second += reach->after_six[face] >> step & 1;
    }
    if (reach->first[DIE_FACES - 1] >> step & 1) second = 0;
    return FACE * (first + FACE * second + 0.5F * (reach->bonus >> step & 1));
}

/* One piece on the track, as a rival sees it: who is behind it, and who can take it. */
static void add_chase(const struct reach *hunter, const struct reach *prey, int step, int seen,
                      bool is_sheltered, struct features *hunters, struct features *preys) {
    static const uint8_t gaps[LONGEST_GAP + 1] = {0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4,
                                                  4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6};
    float worth = (step + STRETCH) / (float)STEP_STAIR;
    add(hunters, FEATURE_RIVAL_ZONE + seen / STRETCH, 0.5F);
    step_set behind = hunter->pieces << (STEP_STAIR - 1 - seen);
    if (behind >> (STEP_STAIR - 1 - LONGEST_GAP) == 0) return;
    for (int gap; behind && (gap = __builtin_clzll(behind)) <= LONGEST_GAP;) {
        behind &= ~STEP(STEP_STAIR - 1 - gap);
        int kind = is_sheltered * GAPS + gaps[gap];
        add(preys, FEATURE_CHASED + kind, 0.5F);
        add(preys, FEATURE_CHASED + 2 * GAPS + kind, worth);
        add(hunters, FEATURE_CHASING + board_is_safe(seen - gap) * 2 * GAPS + kind, 0.5F);
    }
    if (is_sheltered) return;
    float chance = 3 * chance_to_land(hunter, seen);
    bool can_flee = prey->wait < hunter->wait;
    add(preys, (can_flee ? FEATURE_LATER_RISK : FEATURE_RISK) + step / STRETCH, chance);
    add(hunters, FEATURE_THREAT + can_flee, chance);
}

static void add_track_piece(const struct parchis *game, const struct reach reaches[], int seat,
                            int piece, struct features seats[]) {
    int step = game->steps[seat][piece];
    bool has_partner = is_paired(game->steps[seat], piece);
    add(&seats[seat], FEATURE_ZONE + step / STRETCH, 1);
    if (has_partner) add(&seats[seat], FEATURE_BRIDGE + board_is_safe(step), 0.5F);
    for (int rival = 0; rival < game->seats; rival++) {
        int seen = board_step_seen_by(game->colors[rival], game->colors[seat], step);
        if (rival != seat && seen >= 0)
            add_chase(&reaches[rival], &reaches[seat], step, seen,
                      has_partner || board_is_safe(step), &seats[rival], &seats[seat]);
    }
}

static void add_mobility(const uint8_t steps[], const struct reach *reach,
                         struct features *features) {
    step_set shelters = 0;
    for (int exit = 0; exit < STEP_STAIR; exit += EXITS_APART)
        shelters |= (STEP(0) | STEP(7) | STEP(12)) << exit;
    int blocked = 0, finishing = 0, sheltering = 0;
    for (int piece = 0; piece < PIECES; piece++) {
        finishing += steps[piece] < STEP_GOAL && steps[piece] >= STEP_GOAL - DIE_FACES;
        if (steps[piece] < STEP_STAIR) blocked += (reach->bridges >> steps[piece] & 0xFE) != 0;
    }
    for (int face = 0; face < DIE_FACES; face++) sheltering += (reach->first[face] & shelters) != 0;
    add(features, FEATURE_MOBILITY, blocked);
    add(features, FEATURE_MOBILITY + 1, finishing);
    add(features, FEATURE_MOBILITY + 2, sheltering * 0.5F);
}

static void add_rivals(const struct parchis *game, const struct reach reaches[], int seat,
                       struct features *features) {
    float best = 0;
    for (int rival = 0; rival < game->seats; rival++) {
        int ahead = (game->colors[rival] - game->colors[seat] + COLORS) % COLORS;
        if (rival == seat) continue;
        add(features, FEATURE_RIVAL_HOME + ahead - 1, reaches[rival].at_home * 0.5F);
        if (reaches[rival].progress > best) best = reaches[rival].progress;
    }
    add(features, FEATURE_PROGRESS + 1, 2 * best);
}

static void add_seat(const struct parchis *game, const struct reach reaches[], int seat,
                     struct features seats[]) {
    struct features *features = &seats[seat];
    int on_track = 0;
    for (int piece = 0; piece < PIECES; piece++) {
        add(features, FEATURE_PIECE + game->steps[seat][piece], 1);
        if (game->steps[seat][piece] >= STEP_STAIR) continue;
        on_track++;
        add_track_piece(game, reaches, seat, piece, seats);
    }
    add(features, FEATURE_AT_HOME + reaches[seat].at_home, 1);
    add(features, FEATURE_AT_GOAL + parchis_pieces_at(game, seat, STEP_GOAL), 1);
    add(features, FEATURE_ON_TRACK + on_track, 1);
    add(features, FEATURE_WAIT + (game->seats - 2) * SEATS_MAX + reaches[seat].wait, 1);
    add(features, FEATURE_PROGRESS, 2 * reaches[seat].progress);
    add_mobility(game->steps[seat], &reaches[seat], features);
    add_rivals(game, reaches, seat, features);
}

/* After two sixes, a third would cost the piece that moved last. */
static void add_sixes(const struct parchis *game, struct features *features) {
    if (!game->sixes) return;
    add(features, FEATURE_SIXES + game->sixes - 1, 1);
    if (game->sixes < 2 || game->last_moved == NO_PIECE) return;
    int step = game->steps[game->turn][game->last_moved];
    if (step < STEP_STAIR) add(features, FEATURE_RISK + step / STRETCH, 3 * FACE);
}

void features_of(const struct parchis *game, struct features seats[]) {
    struct reach reaches[SEATS_MAX] = {0};
    find_reaches(game, reaches);
    memset(seats, 0, game->seats * sizeof *seats);
    for (int seat = 0; seat < game->seats; seat++) add_seat(game, reaches, seat, seats);
    add_sixes(game, &seats[game->turn]);
}
