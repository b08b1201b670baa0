#include "console/own_games.h"

#include "base/clock.h"
#include "base/columns.h"
#include "base/name_mark.h"
#include "console/api.h"
#include "console/console.h"
#include "console/menu.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GAMES_OFFERED = 20, LABEL_COLUMNS = LINE_COLUMNS - 5, NAME_LEAST = 5 };
enum { DAY_SECONDS = 24 * 60 * 60 };

/* The time of day for a game begun within the last day, and otherwise the month and the day. */
static void add_start(struct text *line, const json_t *game) {
    char start[TIME_SIZE];
    time_t created = clock_parse(string_at(game, "created_at")) / SECOND;
    strftime(start, sizeof start, time(NULL) - created < DAY_SECONDS ? "%R" : "%m-%d",
             localtime_r(&created, &(struct tm){0}));
    text_add(line, start);
}

static const char *name_of(const json_t *game, int seat, int columns) {
    const json_t *sitter = json_array_get(member_get(game, "seats"), seat);
    const json_t *mine = member_get(game, "you");
    bool is_cpu = strcmp(string_at(sitter, "kind"), "cpu") == 0;
    if (json_array_size(mine) == 1 && member_set_has(mine, seat)) return phrase("console.list.you");
    if (!*string_at(sitter, "name"))
        return is_cpu ? CPU_MARK : phrase("console.list.seat", "n", DIGITS(seat + 1));
    struct text marked = {0}, name = {0};
    name_mark_add(&marked, string_at(sitter, "name"),
                  json_is_true(member_get(sitter, "registered")));
    columns_add_cut(&name, marked.data, columns);
    text_free(&marked);
    if (is_cpu) text_add(&name, " " CPU_MARK);
    return words_keep(name.data);
}

/* Points, or how many pieces have reached the goal. */
static void add_progress(struct text *line, const json_t *state, int seat) {
    const json_t *score = json_array_get(member_get(state, "scores"), seat);
    const json_t *pieces = member_get(json_array_get(member_get(state, "players"), seat), "pieces");
    int arrived = 0;
    for (size_t i = 0; i < json_array_size(pieces); i++)
        arrived += strcmp(string_of(json_array_get(pieces, i)), "goal") == 0;
    if (score) text_printf(line, " %d", (int)json_integer_value(score));
    if (pieces) text_printf(line, " %d/%zu", arrived, json_array_size(pieces));
}

static const char *turn_of(const json_t *game, int name_columns) {
    const json_t *snapshot = member_get(game, "snapshot");
    int turn = number_at(snapshot, "turn");
    if (json_array_size(member_get(game, "reserved")))
        return phrase(member_get(game, "rematch_of") ? "console.list.rematch"
                                                     : "console.list.challenge");
    if (!member_get(snapshot, "turn"))
        return phrase(snapshot ? "console.list.finished" : "console.list.waiting");
    if (member_set_has(member_get(game, "you"), turn)) return phrase("console.list.turn.you");
    return phrase("console.list.turn", "name", name_of(game, turn, name_columns));
}

/* "21:30  Dominoes  You 23, North 40. Your turn" */
static void describe(struct text *line, const json_t *game, int name_columns) {
    add_start(line, game);
    text_printf(line, "  %s  ", phrase(words_printf("game.%s", string_at(game, "ruleset"))));
    for (int seat = 0; seat < (int)json_array_size(member_get(game, "seats")); seat++) {
        text_printf(line, "%s%s", seat ? ", " : "", name_of(game, seat, name_columns));
        add_progress(line, member_get(member_get(game, "snapshot"), "state"), seat);
    }
    text_printf(line, ". %s", turn_of(game, name_columns));
}

/* The longest names are shortened until the line fits. */
static void offer(json_t *menu, const json_t *game) {
    struct text line = {0};
    int name_columns = LABEL_COLUMNS;
    do {
        text_free(&line);
        describe(&line, game, name_columns);
    } while (columns_of(line.data) > LABEL_COLUMNS && --name_columns >= NAME_LEAST);
    menu_add_label(menu, string_at(game, "id"), line.data);
    text_free(&line);
}

const char *own_games_choose(const char *status, const char *other_status) {
    json_t *menu = json_array();
    for (const char *const *wanted = NAMES(status, other_status); *wanted; wanted++) {
        json_t *page = api_get("/games?mine=true&status=%s&limit=%d", *wanted, GAMES_OFFERED);
        const json_t *games = member_get(page, "games");
        for (size_t i = 0; i < json_array_size(games); i++) offer(menu, json_array_get(games, i));
        json_decref(page);
    }
    if (!json_array_size(menu))
        console_fail(EXIT_FAILURE, phrase("console.list.empty", "server", api_server()));
    int chosen = menu_choose(phrase("console.ask.own-game"), json_incref(menu), 0);
    const char *id = words_printf("%s", string_at(json_array_get(menu, chosen), "id"));
    json_decref(menu);
    return id;
}
