/* Reading a position's `plays`, which must agree with all that everybody at the table can see. */
#include "engine/tiles/position.h"

#include <string.h>

static bool read_letters(struct tournament *game, bool has_arms, const json_t *json,
                         struct error *error) {
    const char *letters = json_string_value(json);
    const char *later = has_arms ? "htuwpd" : game->has_stock ? "htpd" : "htp";
    size_t count = json_string_length(json);
    if (!count || count > PLAYS_MAX || *letters != LETTER_OPENING ||
        strspn(letters + 1, later) != count - 1)
        return invalid(error, "The plays are an \"o\" and then up to %d letters from \"%s\".",
                       PLAYS_MAX - 1, later);
    game->plays.count = count;
    memcpy(game->plays.letters, letters, count);
    return true;
}

static bool check_snake(const struct tournament *game, struct error *error) {
    int tiles = 1 + plays_count(&game->plays, LETTER_HEAD) + plays_count(&game->plays, LETTER_TAIL);
    return tiles == game->snake.length ||
           invalid(error,
                   "The plays lay %d of the snake's tiles, but it has %d. They can be left out.",
                   tiles, game->snake.length);
}

static bool check_arms(const struct tournament *game, const struct snake arms[],
                       struct error *error) {
    int up = plays_count(&game->plays, LETTER_UP), down = plays_count(&game->plays, LETTER_DOWN);
    return !arms || (up == arms[0].length && down == arms[1].length) ||
           invalid(error,
                   "The plays have %d \"u\" (up) and %d \"w\" (down), but the arms' lengths are %d "
                   "and %d. They can be left out.",
                   up, down, arms[0].length, arms[1].length);
}

static bool check_passes(const struct tournament *game, struct error *error) {
    const struct round *round = &game->round;
    int passes = 0;
    for (const char *letter = game->plays.letters; *letter; letter++) {
        if (passes == round->seats)
            return invalid(error, "The plays go on after everybody has passed.");
        passes = *letter == LETTER_PASS ? passes + 1 : 0;
    }
    return passes == round->passes ||
           invalid(error, "By the plays, \"passes\" is %d, not %d.", passes, round->passes);
}

static bool check_draws(const struct tournament *game, struct error *error) {
    const struct plays *plays = &game->plays;
    const char *first_pass = strchr(plays->letters, LETTER_PASS);
    if (first_pass && (game->round.stock || strchr(first_pass, LETTER_DRAW)))
        return invalid(error, "The plays have a pass while the stock has tiles.");
    return game->clues.has_drawn == (plays->letters[plays->count - 1] == LETTER_DRAW) ||
           invalid(error, "The plays end with a draw if, and only if, \"has_drawn\" is true.");
}

static bool check_sizes(const struct tournament *game, const int sizes[], struct error *error) {
    for (int seat = 0; seat < game->round.seats; seat++) {
        if (sizes[seat] < 1)
            return invalid(error, "The plays go on after seat %d has run out of tiles.", seat);
        if (sizes[seat] > tournament_hand_limit(game))
            return invalid(error, "By the plays, seat %d held more than %d tiles.", seat,
                           tournament_hand_limit(game));
    }
    return true;
}

/* Takes the plays back from this seat's turn, to find who made each. */
static bool check_seats(const struct tournament *game, int seat, int *opener, struct error *error) {
    int seats = game->round.seats, sizes[SEATS_MAX] = {0};
    for (int i = 0; i < seats; i++) sizes[i] = tiles_count(game->round.hands[i]);
    for (int i = game->plays.count - 1; i >= 0; i--) {
        char letter = game->plays.letters[i];
        if (letter != LETTER_DRAW) seat = (seat ? seat : seats) - 1;
        sizes[seat] += letter == LETTER_DRAW ? -1 : letter != LETTER_PASS;
        if (!check_sizes(game, sizes, error)) return false;
    }
    if (*opener == NOBODY) *opener = seat;
    return true;
}

/* A final state has no turn, so there any seat may have been next. */
static bool check_turn(const struct tournament *game, int *opener, struct error *error) {
    if (game->phase != TILES_OVER) return check_seats(game, game->round.turn, opener, error);
    for (int seat = 0; seat < game->round.seats; seat++)
        if (check_seats(game, seat, opener, &(struct error){0})) return true;
    return invalid(error, "The plays do not lead to these hands, whoever made the last.");
}

bool position_read_plays(struct tournament *game, const struct snake arms[], const json_t *json,
                         int *opener, struct error *error) {
    return read_letters(game, arms, json, error) && check_snake(game, error) &&
           check_arms(game, arms, error) && check_passes(game, error) && check_draws(game, error) &&
           check_turn(game, opener, error);
}
