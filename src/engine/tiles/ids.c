/* The ids of the actions, and why one is not on offer. */
#include "base/member.h"
#include "base/phrase.h"
#include "engine/tiles/parts.h"

#include <string.h>

const char *const tiles_action_names[] = {"play", "pass", "draw", "deal"};
const char *const tiles_end_names[] = {"head", "tail", "up", "down", NULL};

static const char *const end_suffixes[] = {"-head", "-tail", "-up", "-down", ""};

void tiles_action_id(struct action action, char id[ACTION_ID_SIZE]) {
    struct halves tile = tile_halves[action.subject];
    char name[] = {'0' + tile.high, '-', '0' + tile.low, '\0'};
    if (action.type == TAPETE_PLAY)
        stpcpy(stpcpy(id, name), end_suffixes[action.place]);
    else
        stpcpy(id, tiles_action_names[action.type]);
}

void tiles_detail(const void *state, struct action action, tapete_action *into) {
    static const tapete_end ends[] = {TAPETE_HEAD, TAPETE_TAIL, TAPETE_UP, TAPETE_DOWN,
                                      TAPETE_OPENING};
    (void)state;
    into->tile[0] = tile_halves[action.subject].high;
    into->tile[1] = tile_halves[action.subject].low;
    into->end = ends[action.place];
}

static bool is_half(int set, char digit) {
    return digit >= '0' && digit <= '0' + set;
}

/* Reads a tile with either half first, and the end if one is named. */
static bool parse_play(int set, int ends, const char *id, struct action *play) {
    if (!is_half(set, id[0]) || id[1] != '-' || !is_half(set, id[2])) return false;
    for (int end = END_HEAD; end <= END_NONE; end++)
        if ((end < ends || end == END_NONE) && strcmp(id + 3, end_suffixes[end]) == 0) {
            *play = (struct action){TAPETE_PLAY, tile_of(id[0] - '0', id[2] - '0'), .place = end};
            return true;
        }
    return false;
}

/* For a tile that can be played, though not by the id that was sent. It mends the play. */
static const char *rule_of_end(const struct round *round, struct action *play) {
    enum end asked = play->place;
    if (!round->laid) play->place = END_NONE;
    if (round_fitting(round, asked) & TILE(play->subject)) return "higher-half-first";
    if (!round->laid) return "opening-end";
    play->place = END_HEAD;
    while (!(round_fitting(round, play->place) & TILE(play->subject))) play->place++;
    return asked == END_NONE ? "missing-end" : "wrong-end";
}

/* Changes the play to the one that the refusal offers in its place, if any. */
static const char *rule_of_play(const struct round *round, struct action *play) {
    tile_set playable = round_playable(round, round->turn);
    if (!(round->hands[round->turn] & TILE(play->subject))) return "not-in-hand";
    if (playable & TILE(play->subject)) return rule_of_end(round, play);
    if (round->laid) return "no-match";
    *play = (struct action){TAPETE_PLAY, tiles_take(&playable), .place = END_NONE};
    return "must-lead";
}

static const char *rule_of_word(const struct tournament *game, const char *id) {
    const struct round *round = &game->round;
    bool draws = strcmp(id, "draw") == 0;
    if (strcmp(id, "deal") == 0) return "round-in-play";
    if (!draws && strcmp(id, "pass") != 0) return "unknown-action";
    if (draws && !game->has_stock) return "no-stock";
    if (round_playable(round, round->turn)) return "must-play";
    return draws ? "must-pass" : "must-draw";
}

/* Where there may be arms, three of the refusals have other words. */
static const char *form_of(const struct round *round, int ends, const char *rule, enum end asked) {
    switch (names_find(NAMES("wrong-end", "no-match", "unknown-action"), rule)) {
    case 0: return (int)asked < round_open_ends(round) ? "" : ".shut";
    case 1: return round->has_arms ? ".arms" : "";
    case 2: return ends > SNAKE_ENDS ? ".arms" : "";
    default: return "";
    }
}

void tiles_explain(const struct tournament *game, int ends, const char *id, struct error *error) {
    const struct round *round = &game->round;
    struct action play = {TAPETE_PLAY, .place = END_NONE};
    bool is_play = parse_play(game->set, ends, id, &play);
    enum end asked = play.place == END_NONE ? END_HEAD : play.place;
    const char *rule = game->phase == TILES_DEALING ? "must-deal"
                       : is_play                    ? rule_of_play(round, &play)
                                                    : rule_of_word(game, id);
    struct halves tile = tile_halves[play.subject];
    char key[64], given[41], better[ACTION_ID_SIZE];
    snprintf(key, sizeof key, "illegal.%s%s", rule, form_of(round, ends, rule, asked));
    COPY_STRING(given, id);
    tiles_action_id(play, better);
    forbid(error, rule, key, BLANK("id", given), BLANK("better", better),
           BLANK("high", DIGITS(tile.high)), BLANK("low", DIGITS(tile.low)),
           BLANK("double", DIGITS(tile.high == tile.low)), BLANK("end", tiles_end_names[asked]),
           BLANK("suit", DIGITS(round->ends[asked])), BLANK("head", DIGITS(round->ends[END_HEAD])),
           BLANK("tail", DIGITS(round->ends[END_TAIL])), BLANK("up", DIGITS(round->ends[END_UP])),
           BLANK("down", DIGITS(round->ends[END_DOWN])));
}
