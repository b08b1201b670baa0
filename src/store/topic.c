#include "store/topic.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static struct topic topic_of(enum topic_kind kind, const char *game, const char *account) {
    struct topic topic = {.kind = kind};
    COPY_STRING(topic.game, game);
    COPY_STRING(topic.account, account);
    return topic;
}

struct topic topic_of_all(void) {
    return topic_of(TOPIC_ALL, "", "");
}

struct topic topic_of_game(const char *id) {
    return topic_of(TOPIC_GAME, id, "");
}

struct topic topic_of_account(const char *account) {
    return topic_of(TOPIC_ACCOUNT, "", account);
}

struct topic topic_of_feed(const char *account, const char *game) {
    return topic_of(TOPIC_FEED, game, account);
}

struct topic topic_of_presence(const char *account, const char *game, int milliseconds) {
    struct topic topic = topic_of(TOPIC_PRESENCE, game, account);
    topic.milliseconds = milliseconds;
    return topic;
}

void topic_write(const struct topic *topic, struct text *out) {
    assert(!strpbrk(topic->game, " '\\") && !strpbrk(topic->account, " '\\"));
    text_printf(out, "%d:%s:%s", (int)topic->kind, topic->game, topic->account);
    if (topic->milliseconds) text_printf(out, ":%d", topic->milliseconds);
}

struct topic topic_read(char *word) {
    long long kind, milliseconds = 0;
    if (!text_to_number(strsep(&word, ":"), 0, TOPIC_KINDS - 1, &kind)) return topic_of_all();
    const char *game = strsep(&word, ":"), *account = strsep(&word, ":");
    struct topic topic = topic_of((enum topic_kind)kind, game, account);
    if (word) text_to_number(word, 0, INT_MAX, &milliseconds);
    topic.milliseconds = (int)milliseconds;
    return topic;
}
