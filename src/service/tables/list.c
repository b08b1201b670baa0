#include "service/tables/list.h"

#include "games/rulesets.h"
#include "service/game/load.h"
#include "service/tables/summary.h"
#include "store/limit.h"

#include <stdio.h>
#include <string.h>

/* The newest games seen so far. One more than fits tells that another page follows. */
struct newest {
    struct entry {
        int64_t number;
        char id[ID_SIZE];
    } entries[PAGE_MAX + 2];
    int count, room;
};

static void insert(void *context, const struct head_row *row) {
    struct newest *newest = context;
    int i = newest->count;
    for (; i > 0 && newest->entries[i - 1].number < row->game; i--)
        newest->entries[i] = newest->entries[i - 1];
    newest->entries[i].number = row->game;
    COPY_STRING(newest->entries[i].id, row->id);
    if (newest->count < newest->room) newest->count++;
}

static bool allows(const char *filter, const char *name) {
    return !filter || strcmp(filter, name) == 0;
}

/* Merges one range of the index for each ruleset and status, so that no filter means a scan. */
static bool find_public(struct listing listing, struct newest *newest, struct error *error) {
    for (int r = 0; rulesets[r]; r++)
        for (int s = 0; status_names[s]; s++) {
            struct listing range = listing;
            range.ruleset = rulesets[r]->name;
            range.status = status_names[s];
            if (allows(listing.ruleset, range.ruleset) && allows(listing.status, range.status) &&
                !store_list_games(&range, insert, newest, error))
                return false;
        }
    return true;
}

/* A game that is damaged, or has just been dropped, is left out. */
static bool add_game(const char *id, const struct token *token, struct json_writer *out,
                     struct error *error) {
    struct game game = {0};
    struct error fault = {0};
    if (game_load_latest(&game, id, &fault))
        summary_write((struct view){&game, .token = token}, false, out);
    game_free(&game);
    if (fault.code == ERROR_UNAVAILABLE) *error = fault;
    return fault.code != ERROR_UNAVAILABLE;
}

bool list_games(struct listing listing, const struct token *token, struct text *text,
                struct error *error) {
    int limit = listing.limit++;
    if (limit > PAGE_USUAL && !store_may_read(READ_MUCH, error)) return false;
    struct newest newest = {.room = listing.limit};
    if (!(listing.token_hash ? store_list_games(&listing, insert, &newest, error)
                             : find_public(listing, &newest, error)))
        return false;
    struct json_writer out = {.out = text};
    bool has_more = newest.count > limit;
    char next[24];
    if (has_more) snprintf(next, sizeof next, "%lld", (long long)newest.entries[limit - 1].number);
    write_object(&out, NULL);
    write_array(&out, "games");
    for (int i = 0; i < newest.count && i < limit; i++)
        if (!add_game(newest.entries[i].id, token, &out, error)) return false;
    write_end(&out);
    write_word(&out, "next", has_more ? next : NULL);
    write_end(&out);
    return true;
}
