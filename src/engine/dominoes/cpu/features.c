#include "engine/dominoes/cpu/features.h"

/* The pips that a hand has beyond a rival's are put in buckets, counted from LIGHTEST_EXCESS. */
enum { PIPS_A_STEP = 4, LIGHTEST_EXCESS = -22 };

/* No habit has this value, so it can stand for a suit that the seat is known to lack. */
enum { HABIT_LACKED = HABIT_SHOWN_TWICE - HABIT_SHOWN };

/* Adds the feature for a value, in the run that starts at `first` and ends before `next`. */
static inline void add(struct features *features, int first, int next, int value) {
    int feature = first + (value < 0 ? 0 : value);
    features->list[features->count++] = feature < next ? feature : next - 1;
}

static void add_size(struct features *features, int nth, int size) {
    int first = FEATURE_SIZES + nth * SIZES;
    add(features, first, first + SIZES, size - 1);
}

void features_of_table(const struct scene *scene, tile_set hand, struct outlook *outlook) {
    const struct round *round = &scene->round;
    struct features *features = &outlook->table;
    tile_set unseen = scene->unplayed & ~hand;
    int others = round->seats - 1, unseen_count = tiles_count(unseen), held = 0;
    outlook->scene = scene;
    outlook->hand = hand;
    outlook->unseen = unseen;
    outlook->others = others;
    features->count = 0;
    add(features, FEATURE_SEATS, FEATURE_SIZES, others - 1);
    add_size(features, 0, scene->sizes[round->turn]);
    for (int i = 0, seat = round->turn; i < others; i++) {
        seat = seat < others ? seat + 1 : 0;
        outlook->seats[i] = seat;
        outlook->possible[i] = unseen & ~clues_lacked(&scene->clues, seat);
        add_size(features, 1 + i, scene->sizes[seat]);
        held += scene->sizes[seat];
    }
    add(features, FEATURE_SPARE, FEATURE_SHAPE, (unseen_count - held + 1) / 2);
    int pips = tiles_pips(hand);
    outlook->excess_pips = pips - (scene->unplayed_pips - pips) * held / (unseen_count * others);
}

static inline void add_suit(struct features *features, const struct outlook *outlook, tile_set hand,
                            int first, int suit) {
    const struct scene *scene = outlook->scene;
    tile_set tiles = tiles_of_suit[suit], the_double = TILE(tile_of(suit, suit));
    add(features, first + SUIT_NUMBER, first + SUIT_HELD, suit);
    add(features, first + SUIT_HELD, first + SUIT_UNSEEN, tiles_count(hand & tiles));
    add(features, first + SUIT_UNSEEN, first + SUIT_DOUBLE, tiles_count(outlook->unseen & tiles));
    add(features, first + SUIT_DOUBLE, first + SUIT_HABITS,
        2 * !!(hand & the_double) + !!(outlook->unseen & the_double));
    for (int i = 0; i < outlook->others; i++) {
        int seat = outlook->seats[i], run = first + SUIT_HABITS + i * HABITS;
        bool is_lacked = scene->clues.lacks[seat] >> suit & 1;
        add(features, run, run + HABITS, is_lacked ? HABIT_LACKED : scene->habits[seat][suit]);
    }
}

static int count_suits(tile_set hand) {
    int suits = 0;
    for (int suit = 0; suit < SUITS_MAX; suit++) suits += !!(hand & tiles_of_suit[suit]);
    return suits;
}

/* An opening tile covers nothing: it shows its higher half, and keeps the lower. */
void features_of_play(const struct outlook *outlook, struct action play,
                      struct features *features) {
    const uint8_t *ends = outlook->scene->round.ends;
    int tile = play.subject, pips = tile_pips(tile);
    bool opens = play.place == END_NONE;
    int shown = opens ? tile_halves[tile].high : pips - ends[play.place];
    int kept = opens ? tile_halves[tile].low : ends[!play.place];
    tile_set hand = outlook->hand & ~TILE(tile), fits = tiles_of_suit[shown] | tiles_of_suit[kept];
    features->count = 0;
    add(features, FEATURE_SHAPE, FEATURE_SUITS_HELD, 2 * tile_is_double(tile) + (shown == kept));
    add(features, FEATURE_SUITS_HELD, FEATURE_WEIGHT, count_suits(hand) - 1);
    add(features, FEATURE_WEIGHT, FEATURE_FITS,
        (outlook->excess_pips - pips - LIGHTEST_EXCESS) / PIPS_A_STEP);
    add(features, FEATURE_FITS, FEATURE_RISKS, tiles_count(hand & fits));
    for (int i = 0; i < outlook->others; i++) {
        int run = FEATURE_RISKS + i * 2 * FITS;
        add(features, run, run + 2 * FITS, tiles_count(outlook->possible[i] & fits));
    }
    add_suit(features, outlook, hand, FEATURE_SHOWN, shown);
    add_suit(features, outlook, hand, FEATURE_KEPT, kept);
    if (!opens) add_suit(features, outlook, hand, FEATURE_COVERED, pips - shown);
}
