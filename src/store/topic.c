#include "store/topic.h"

#include <assert.h>
#include <string.h>

static struct topic topic_of(enum topic_kind kind, const char *game, const char *token_hash) {
    struct topic topic = {.kind = kind};
    COPY_STRING(topic.game, game);
    COPY_STRING(topic.token_hash, token_hash);
    return topic;
}

struct topic topic_of_all(void) {
    return topic_of(TOPIC_ALL, "", "");
}

struct topic topic_of_game(const char *id) {
    return topic_of(TOPIC_GAME, id, "");
}

struct topic topic_of_player(const char *token_hash) {
    return topic_of(TOPIC_PLAYER, "", token_hash);
}

struct topic topic_of_feed(const char *token_hash, const char *game) {
    return topic_of(TOPIC_FEED, game, token_hash);
}

void topic_write(const struct topic *topic, struct text *out) {
    assert(!strpbrk(topic->game, " '\\") && !strpbrk(topic->token_hash, " '\\"));
    text_printf(out, "%d:%s:%s", (int)topic->kind, topic->game, topic->token_hash);
}

struct topic topic_read(char *word) {
    long long kind;
    if (!text_to_number(strsep(&word, ":"), 0, TOPIC_KINDS - 1, &kind)) return topic_of_all();
    const char *game = strsep(&word, ":");
    return topic_of((enum topic_kind)kind, game, word);
}
