/* Reading a position of All Fives: its spinner, its arms and its finished rounds. */
#include "engine/tiles/position.h"

#include "base/member.h"
#include "engine/fives/fives.h"
#include "engine/fives/retrace.h"
#include "engine/tiles/parts.h"

enum { ALL_PIPS_ROUNDED = 170 };

/* The spinner. */

/* Suit N is in the set if bit N is. */
static unsigned doubles_in(const struct snake *snake) {
    unsigned suits = 0;
    for (int i = 0; i < snake->length; i++)
        if (tile_is_double(snake_tile(snake, i))) suits |= 1U << snake->joints[i];
    return suits;
}

/* The suits that an arm could start from, if it is begun. */
static unsigned suits_for(const json_t *arm) {
    int halves[2];
    if (!position_read_tile(FIVES_SET, json_array_get(arm, 0), halves, &(tile_set){0},
                            &(struct error){0}))
        return ~0U;
    return 1U << halves[0] | 1U << halves[1];
}

/* The suit of the first double that these plays lay, if they do. They are yet to be checked. */
static unsigned suits_by(const char *plays, const struct snake *snake) {
    int head = 0;
    for (const char *letter = plays; *letter; letter++) head += *letter == LETTER_HEAD;
    for (int tail = head, nth = head; *plays; plays++) {
        if (*plays == LETTER_HEAD) nth = --head;
        if (*plays == LETTER_TAIL) nth = ++tail;
        if (nth < snake->length && tile_is_double(snake_tile(snake, nth)))
            return 1U << snake->joints[nth];
    }
    return ~0U;
}

/* If no double will do, any is taken, and a later check says what does not fit. */
static bool work_out_spinner(struct fives *game, unsigned doubles, const json_t *position,
                             struct error *error) {
    const json_t *arms = member_get(position, "arms");
    unsigned suits = doubles & suits_for(member_get(arms, "up")) &
                     suits_for(member_get(arms, "down")) &
                     suits_by(string_at(position, "plays"), &game->base.snake);
    if (doubles) game->cross.spinner = __builtin_ctz(suits ? suits : doubles);
    return __builtin_popcount(suits) < 2 ||
           invalid_member(
               error, "spinner",
               "The snake has several doubles, so \"spinner\" must say which was first.");
}

static bool refuse_spinner(const char *member, struct error *error) {
    return invalid_member(error, member,
                          "The option \"spinner\" is false, so there is no spinner, and no arm.");
}

static bool read_spinner(struct fives *game, const json_t *position, struct error *error) {
    unsigned doubles = doubles_in(&game->base.snake);
    int spinner = NOBODY;
    game->cross = fives_empty_cross(game);
    if (!member_int(position, "spinner", 0, FIVES_SET, &spinner, error)) return false;
    if (!game->has_spinner) return spinner == NOBODY || refuse_spinner("spinner", error);
    if (spinner == NOBODY) return work_out_spinner(game, doubles, position, error);
    game->cross.spinner = spinner;
    return doubles & 1U << spinner ||
           invalid_member(error, "spinner", "The spinner lies in the snake, which has no %d-%d.",
                          spinner, spinner);
}

/* The ends. */

static int term_at(const struct snake *line, int nth, int outer) {
    return line->length ? cross_term(snake_tile(line, nth), outer) : 0;
}

static void follow_snake(struct fives *game) {
    const struct snake *snake = &game->base.snake;
    struct round *round = &game->base.round;
    struct cross *cross = &game->cross;
    bool has_spinner = cross->spinner <= FIVES_SET;
    for (int end = 0; snake->length && end < SNAKE_ENDS; end++) {
        int nth = end == END_HEAD ? 0 : snake->length - 1;
        cross->terms[end] = term_at(snake, nth, round->ends[end]);
        if (has_spinner && snake_tile(snake, nth) == tile_of(cross->spinner, cross->spinner))
            cross->bare |= 1U << end;
    }
    round->has_arms = has_spinner && !cross->bare;
}

static bool read_arm(struct fives *game, enum end end, const json_t *arms, struct error *error) {
    const char *name = tiles_end_names[end];
    struct round *round = &game->base.round;
    struct snake *arm = &game->arms[end - END_UP];
    json_t *tiles = NULL;
    if (!member_array(arms, name, 0, FIVES_TILES, &tiles, error)) return false;
    if (!round->has_arms && !json_array_size(tiles)) return true;
    if (!game->has_spinner) return refuse_spinner(name, error);
    if (!round->has_arms)
        return invalid_member(error, name, "An arm needs a spinner with a tile on both sides.");
    arm->joints[0] = game->cross.spinner;
    if (!position_read_line(&game->base, tiles, arm, error)) return fail_in(error, name);
    round->ends[end] = arm->joints[arm->length];
    game->cross.terms[end] = term_at(arm, arm->length - 1, round->ends[end]);
    return true;
}

static bool read_cross(struct fives *game, json_t *position, struct error *error) {
    json_t *arms = member_get(position, "arms");
    if (!member_only(arms, NAMES("up", "down"), error)) return fail_in(error, "arms");
    if (!read_spinner(game, position, error)) return false;
    follow_snake(game);
    return (read_arm(game, END_UP, arms, error) && read_arm(game, END_DOWN, arms, error)) ||
           fail_in(error, "arms");
}

static bool has_ends(const struct round *round, json_t *ends) {
    struct error ignored;
    if (!member_only(ends, tiles_end_names, &ignored)) return false;
    for (int end = 0; ends && end < ENDS_MAX; end++) {
        int pips = NOBODY;
        if (!member_int(ends, tiles_end_names[end], 0, FIVES_SET, &pips, &ignored) ||
            pips != (end < round_open_ends(round) ? round->ends[end] : NOBODY))
            return false;
    }
    return true;
}

static bool check_summaries(const struct fives *game, json_t *position, struct error *error) {
    int terms[ENDS_MAX], count = cross_count(&game->cross, &game->base.round);
    if (!has_ends(&game->base.round, member_get(position, "ends")))
        return invalid_member(error, "ends",
                              "\"ends\" must be an object with the pips at each open end: "
                              "\"head\", \"tail\", \"up\" and \"down\". It can be left out.");
    if (!member_int(position, "count", count, count, &count, error))
        return position_refuse_summary("count", error);
    return position_check_summary(position, "terms", terms, fives_terms(game, terms), error);
}

static bool check_plays(const struct fives *game, struct error *error) {
    if (!game->base.plays.count) return true;
    struct retracing table;
    retrace_begin(&table, game);
    for (int i = 0; i < game->base.plays.count; i++) {
        struct action action = table.recalled.actions[i];
        if (action.type == TAPETE_PLAY && action.place != END_NONE &&
            action.place >= round_open_ends(&table.round))
            return invalid_member(
                error, "plays", "The plays begin an arm before it is open. They can be left out.");
        retrace_take(&table, action);
        if (table.cross.spinner != SPINNER_AWAITED && table.cross.spinner != game->cross.spinner)
            return invalid_member(error, "plays",
                                  "By the plays, the spinner is %d-%d. They can be left out.",
                                  table.cross.spinner, table.cross.spinner);
    }
    return true;
}

/* The rounds. */

static bool read_round(void *state, int nth, json_t *json, int won[], struct error *error) {
    struct fives *game = state;
    struct round_result result;
    if (!member_only(json, NAMES("winners", "points", "by"), error) ||
        !position_read_result(&game->base, json, ALL_PIPS_ROUNDED, game->base.round.seats == 3,
                              &result, error))
        return false;
    if (result.points % FIVE)
        return invalid_member(error, "points", "The hands score a multiple of 5.");
    fives_keep(game, nth, result);
    fives_score(won, result.winners, result.points);
    return true;
}

static struct round_result last_result(const struct fives *game) {
    int played = game->base.rounds_played;
    return played ? fives_finished(game, played - 1) : (struct round_result){.by = BY_BLOCK};
}

static bool check_opening(const struct fives *game, struct error *error) {
    struct round_result last = last_result(game);
    return position_check_opening(&game->base, last.by == BY_DOMINO ? last.winners : 0, error);
}

/* A count may end the game in mid-round. */
static bool check_round(const struct fives *game, struct error *error) {
    const struct round *round = &game->base.round;
    if (game->base.phase == TILES_PLAYING) return position_check_in_play(round, error);
    if (game->base.phase == TILES_OVER && !round_is_over(round)) return true;
    struct round_result shown = fives_result(round);
    bool is_listed = game->base.rounds_played && round_results_agree(shown, last_result(game));
    return position_check_finished(&game->base, shown, is_listed, error);
}

bool fives_read_position(struct fives *game, json_t *position, struct error *error) {
    struct tournament *base = &game->base;
    return member_only(position,
                       NAMES("hands", "tile_counts", "snake", "spinner", "arms", "ends", "count",
                             "terms", "turn", "phase", "passes", "scores", "rounds", "lacks",
                             "plays", "has_drawn", "stock", "stock_count"),
                       error) &&
           position_read_table(base, position, error) && read_cross(game, position, error) &&
           position_read_scores(base, position, read_round, error) &&
           check_summaries(game, position, error) && check_opening(game, error) &&
           position_check_passes(&base->round, error) && check_round(game, error) &&
           position_read_clues(base, game->has_spinner ? game->arms : NULL, position,
                               &(int){NOBODY}, error) &&
           check_plays(game, error) && position_check_phase(base, error);
}
