/* The ids of dominoes actions, and why one is not on offer. */
#include "engine/dominoes/dominoes.h"
#include "engine/dominoes/rules.h"

#include <string.h>

const char *const dominoes_action_names[] = {"play", "pass", "draw", "deal"};
const char *const dominoes_end_names[] = {"head", "tail", NULL};

static const char *const end_suffixes[] = {"-head", "-tail", ""};

static void action_id(struct action action, char id[ACTION_ID_SIZE]) {
    struct halves tile = tile_halves[action.subject];
    char name[] = {'0' + tile.high, '-', '0' + tile.low, '\0'};
    if (action.type == TAPETE_PLAY)
        stpcpy(stpcpy(id, name), end_suffixes[action.place]);
    else
        stpcpy(id, dominoes_action_names[action.type]);
}

static void detail(const void *state, struct action action, tapete_action *into) {
    (void)state;
    into->tile[0] = tile_halves[action.subject].high;
    into->tile[1] = tile_halves[action.subject].low;
    into->end = action.place;
}

static bool is_half(int set, char digit) {
    return digit >= '0' && digit <= '0' + set;
}

/* Reads a tile with either half first, and the end if one is named. */
static bool parse_play(int set, const char *id, struct action *play) {
    if (!is_half(set, id[0]) || id[1] != '-' || !is_half(set, id[2])) return false;
    for (int end = END_HEAD; end <= END_NONE; end++)
        if (strcmp(id + 3, end_suffixes[end]) == 0) {
            *play = (struct action){TAPETE_PLAY, tile_of(id[0] - '0', id[2] - '0'), .place = end};
            return true;
        }
    return false;
}

/* For a tile that can be played, though not by the id that was sent. */
static void explain_end(const struct round *round, struct action play, struct error *error) {
    struct halves tile = tile_halves[play.subject];
    enum snake_end asked = play.place;
    bool fits = round_fitting(round, asked) & TILE(play.subject);
    if (!round->laid)
        play.place = END_NONE;
    else if (!fits)
        play.place = round_fitting(round, END_HEAD) & TILE(play.subject) ? END_HEAD : END_TAIL;
    char id[ACTION_ID_SIZE];
    action_id(play, id);
    if (fits)
        forbid(error, "higher-half-first", "An id has the tile's higher half first: use \"%s\".",
               id);
    else if (!round->laid)
        forbid(error, "opening-end", "The opening tile names no end: use \"%s\".", id);
    else if (asked == END_NONE)
        forbid(error, "missing-end",
               "After the opening tile, an id names the end to play on, as in \"%s\".", id);
    else
        forbid(error, "wrong-end", "%d-%d does not match the %s, which is %s %d: use \"%s\".",
               tile.high, tile.low, dominoes_end_names[asked], suit_article(round->ends[asked]),
               round->ends[asked], id);
}

static void explain_opening(const struct round *round, struct error *error) {
    tile_set playable = round_playable(round, round->turn);
    struct halves best = tile_halves[tiles_take(&playable)];
    forbid(error, "must-lead", "%s opens the round with it, naming no end: use \"%d-%d\".",
           best.high == best.low ? "The holder of the highest double"
                                 : "No double was dealt, so the holder of the heaviest tile",
           best.high, best.low);
}

static void explain_waiting(const struct round *round, bool draws, struct error *error) {
    if (draws && round->variant != VARIANT_DRAW)
        forbid(error, "no-stock",
               "There is no stock to draw from: only the variant \"draw\" has one.");
    else if (round_playable(round, round->turn))
        forbid(error, "must-play", "A player who can play a tile must, and may not %s.",
               draws ? "draw" : "pass");
    else if (draws)
        forbid(error, "must-pass",
               "The stock is empty, so a player who cannot play must \"pass\".");
    else
        forbid(error, "must-draw",
               "A player who cannot play must \"draw\", and passes only when the stock is empty.");
}

static void explain_play(const struct round *round, struct action play, struct error *error) {
    struct halves tile = tile_halves[play.subject];
    bool is_playable = round_playable(round, round->turn) & TILE(play.subject);
    int head = round->ends[END_HEAD], tail = round->ends[END_TAIL];
    if (!(round->hands[round->turn] & TILE(play.subject)))
        forbid(error, "not-in-hand", "%d-%d is not in your hand.", tile.high, tile.low);
    else if (!is_playable && !round->laid)
        explain_opening(round, error);
    else if (!is_playable)
        forbid(error, "no-match",
               "%d-%d matches neither end of the snake: the head is %s %d and the tail %s %d.",
               tile.high, tile.low, suit_article(head), head, suit_article(tail), tail);
    else
        explain_end(round, play, error);
}

static void explain(const void *state, const char *id, struct error *error) {
    const struct dominoes *game = state;
    struct action play;
    if (game->phase == DOMINOES_DEALING)
        forbid(error, "must-deal", "The round is over: start the next with \"deal\".");
    else if (parse_play(game->set, id, &play))
        explain_play(&game->round, play, error);
    else if (strcmp(id, "pass") == 0 || strcmp(id, "draw") == 0)
        explain_waiting(&game->round, strcmp(id, "draw") == 0, error);
    else if (strcmp(id, "deal") == 0)
        forbid(error, "round-in-play", "The tiles are dealt again only when the round is over.");
    else
        forbid(error, "unknown-action",
               "\"%.40s\" is not a dominoes action; they look like \"6-6\", \"5-2-head\", "
               "\"5-2-tail\", \"pass\", \"draw\" and \"deal\".",
               id);
}

const struct naming dominoes_naming = {action_id, detail, explain};
