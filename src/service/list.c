#include "service/list.h"

#include "service/view.h"

#include <string.h>

/* The newest games seen so far. One more than fits tells that another page follows. */
struct page {
    struct entry {
        int64_t number;
        char id[ID_SIZE];
    } entries[PAGE_MAX + 2];
    int count, room;
};

static void insert(void *context, const struct head_row *row) {
    struct page *page = context;
    int i = page->count;
    for (; i > 0 && page->entries[i - 1].number < row->game; i--)
        page->entries[i] = page->entries[i - 1];
    page->entries[i].number = row->game;
    COPY_STRING(page->entries[i].id, row->id);
    if (page->count < page->room) page->count++;
}

static bool allows(const char *filter, const char *name) {
    return !filter || strcmp(filter, name) == 0;
}

/* Merges one range of the index for each ruleset and status, so that no filter means a scan. */
static bool find_public(struct listing listing, struct page *page, struct error *error) {
    for (int r = 0; rulesets[r]; r++)
        for (int s = 0; status_names[s]; s++) {
            struct listing range = listing;
            range.ruleset = rulesets[r]->name;
            range.status = status_names[s];
            if (allows(listing.ruleset, range.ruleset) && allows(listing.status, range.status) &&
                !store_list_games(&range, insert, page, error))
                return false;
        }
    return true;
}

static bool add_games(const struct page *page, int count, const struct token *token,
                      struct text *out, struct error *error) {
    struct game game = {0};
    int i = 0;
    for (; i < count && game_load(&game, page->entries[i].id, error); i++) {
        text_next_item(out);
        view_game((struct view){&game, token, out}, false);
    }
    game_free(&game);
    return i == count;
}

bool list_games(struct listing listing, const struct token *token, struct text *out,
                struct error *error) {
    int limit = listing.limit++;
    struct page page = {.room = listing.limit};
    if (!(listing.token_hash ? store_list_games(&listing, insert, &page, error)
                             : find_public(listing, &page, error)))
        return false;
    text_add(out, "{\"games\":[");
    if (!add_games(&page, page.count < limit ? page.count : limit, token, out, error)) return false;
    text_add(out, "],\"next\":");
    text_add_json(out, page.count > limit
                           ? json_sprintf("%lld", (long long)page.entries[limit - 1].number)
                           : json_null());
    text_add(out, "}");
    return true;
}
