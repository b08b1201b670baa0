/* The ids of dominoes actions, and why one is not on offer. */
#include "base/phrase.h"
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

/* For a tile that can be played, though not by the id that was sent. It mends the play. */
static const char *rule_of_end(const struct round *round, struct action *play) {
    enum snake_end asked = play->place;
    if (!round->laid) play->place = END_NONE;
    if (round_fitting(round, asked) & TILE(play->subject)) return "higher-half-first";
    if (!round->laid) return "opening-end";
    play->place = round_fitting(round, END_HEAD) & TILE(play->subject) ? END_HEAD : END_TAIL;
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

static const char *rule_of_word(const struct round *round, const char *id) {
    bool draws = strcmp(id, "draw") == 0;
    if (strcmp(id, "deal") == 0) return "round-in-play";
    if (!draws && strcmp(id, "pass") != 0) return "unknown-action";
    if (draws && round->variant != VARIANT_DRAW) return "no-stock";
    if (round_playable(round, round->turn)) return "must-play";
    return draws ? "must-pass" : "must-draw";
}

static void explain(const void *state, const char *id, struct error *error) {
    const struct dominoes *game = state;
    const struct round *round = &game->round;
    struct action play = {TAPETE_PLAY, .place = END_NONE};
    bool is_play = parse_play(game->set, id, &play);
    int asked = play.place == END_TAIL ? END_TAIL : END_HEAD;
    const char *rule = game->phase == DOMINOES_DEALING ? "must-deal"
                       : is_play                       ? rule_of_play(round, &play)
                                                       : rule_of_word(round, id);
    struct halves tile = tile_halves[play.subject];
    char key[64], given[41], better[ACTION_ID_SIZE];
    snprintf(key, sizeof key, "illegal.%s", rule);
    COPY_STRING(given, id);
    action_id(play, better);
    forbid(error, rule, key, BLANK("id", given), BLANK("better", better),
           BLANK("high", DIGITS(tile.high)), BLANK("low", DIGITS(tile.low)),
           BLANK("double", DIGITS(tile.high == tile.low)), BLANK("end", dominoes_end_names[asked]),
           BLANK("suit", DIGITS(round->ends[asked])), BLANK("head", DIGITS(round->ends[END_HEAD])),
           BLANK("tail", DIGITS(round->ends[END_TAIL])));
}

const struct naming dominoes_naming = {action_id, detail, explain};
