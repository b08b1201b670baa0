#include "service/tables/pruning.h"

#include <string.h>

struct idle {
    struct append *append;
    struct pruning *pruning;
    struct unfinished {
        struct append *append;
        int64_t number;
        char id[ID_SIZE];
    } unfinished[PRUNING_GAMES_MAX];
    int unfinished_count;
};

static void drop(void *context, const struct head_row *row) {
    struct idle *idle = context;
    append_drop(idle->append, row->game, row->head.version);
    append_topic(idle->append, topic_of_game(row->id));
    if (row->head.pairing) append_lock(idle->append, row->head.pairing);
    idle->pruning->after = row->game;
    idle->pruning->count++;
    if (strcmp(row->head.status, status_names[STATUS_FINISHED]) == 0) return;
    struct unfinished *game = &idle->unfinished[idle->unfinished_count++];
    *game = (struct unfinished){idle->append, .number = row->game};
    COPY_STRING(game->id, row->id);
}

static void tell_party(void *context, const struct party *party) {
    const struct unfinished *game = context;
    append_topic(game->append, topic_of_feed(party->account, game->id));
}

/* It reads no game, so it drops damaged ones too. */
bool plan_pruning(struct change *change, struct pruning *pruning, struct error *error) {
    struct idle idle = {&change->append, .pruning = pruning};
    pruning->count = 0;
    bool is_read =
        store_list_idle(pruning->before, pruning->after, pruning->limit, drop, &idle, error);
    for (int i = 0; is_read && i < idle.unfinished_count; i++)
        is_read =
            store_read_parties(idle.unfinished[i].number, tell_party, &idle.unfinished[i], error);
    return is_read;
}
