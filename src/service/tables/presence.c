#include "service/tables/presence.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "service/work/watch.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    PRESENCES_MAX = 1 << 18, /* beyond which only followers are noted */
    BUCKETS = 16384,
    LOCKS = 64,
};

/* Times are on the steady clock. */
struct presence {
    struct topic topic;
    int followers;
    int64_t here,
        elsewhere;    /* until when it is online, by this node's clients and by other nodes' */
    int64_t promised; /* what this node last told them */
    bool was_online;
    LIST_ENTRY(presence) link;
};

static LIST_HEAD(presences, presence) buckets[BUCKETS];
static pthread_mutex_t locks[LOCKS] = {[0 ... LOCKS - 1] = PTHREAD_MUTEX_INITIALIZER};
static atomic_int count;
static _Atomic int64_t listening_since;
static atomic_bool must_repeat; /* all that it has promised, for a node that has missed it */

static int64_t steady_now(void) {
    return clock_steady_micros() / 1000;
}

static struct presences *lock_bucket(size_t number) {
    pthread_mutex_lock(&locks[number % LOCKS]);
    return &buckets[number];
}

static struct presences *lock_bucket_of(const char *account, const char *game) {
    return lock_bucket((hash_string(account) + hash_string(game)) % BUCKETS);
}

static void unlock_bucket(const struct presences *bucket) {
    pthread_mutex_unlock(&locks[(bucket - buckets) % LOCKS]);
}

static struct presence *find(const struct presences *bucket, const char *account,
                             const char *game) {
    struct presence *presence = LIST_FIRST(bucket);
    while (presence && (strcmp(presence->topic.account, account) != 0 ||
                        strcmp(presence->topic.game, game) != 0))
        presence = LIST_NEXT(presence, link);
    return presence;
}

/* NULL if it is new, and there are that many already. */
static struct presence *find_or_add(struct presences *bucket, const char *account, const char *game,
                                    int most) {
    struct presence *presence = find(bucket, account, game);
    if (presence || count >= most) return presence;
    presence = memory_new(sizeof *presence);
    presence->topic = topic_of_presence(account, game, 0);
    LIST_INSERT_HEAD(bucket, presence, link);
    count++;
    return presence;
}

static int64_t until_here(const struct presence *presence, int64_t now) {
    return presence->followers ? now + PRESENCE_MILLISECONDS : presence->here;
}

static bool is_online(const struct presence *presence, int64_t now) {
    return presence && (until_here(presence, now) > now || presence->elsewhere > now);
}

/* A promise to the other nodes is renewed when half of it has gone, so that a move seldom costs
 * one, and is cut short at once. */
static void spread(struct presence *presence, int64_t now) {
    int64_t until = until_here(presence, now);
    bool is_running_out = presence->promised - now < PRESENCE_MILLISECONDS / 2;
    if (store_is_shared() && until > now &&
        (is_running_out ? until != presence->promised : until < presence->promised)) {
        presence->promised = until;
        store_announce(
            topic_of_presence(presence->topic.account, presence->topic.game, (int)(until - now)));
    }
    if (presence->was_online == is_online(presence, now)) return;
    presence->was_online = !presence->was_online;
    watch_announce(presence->topic);
}

bool presence_matters(const struct game *game, const struct token *token) {
    seat_set own = game_seats_of(game, token);
    if (game->latest.status == STATUS_WAITING) return *token->text;
    return own && (own | game_cpus(game)) != SEAT(game->seat_count) - 1;
}

void presence_note_asking(const char *account, const char *game) {
    int64_t now = steady_now();
    struct presences *bucket = lock_bucket_of(account, game);
    struct presence *presence = find_or_add(bucket, account, game, PRESENCES_MAX);
    if (presence) {
        presence->here = now + PRESENCE_MILLISECONDS;
        spread(presence, now);
    }
    unlock_bucket(bucket);
}

struct presence *presence_follow(const char *account, const char *game) {
    struct presences *bucket = lock_bucket_of(account, game);
    struct presence *presence = find_or_add(bucket, account, game, INT_MAX);
    presence->followers++;
    spread(presence, steady_now());
    unlock_bucket(bucket);
    return presence;
}

void presence_unfollow(struct presence *presence) {
    if (!presence) return;
    int64_t now = steady_now();
    struct presences *bucket = lock_bucket_of(presence->topic.account, presence->topic.game);
    presence->followers--;
    if (presence->here < now + RECONNECT_MILLISECONDS)
        presence->here = now + RECONNECT_MILLISECONDS;
    spread(presence, now);
    unlock_bucket(bucket);
}

static bool is_at(const char *account, const char *game) {
    struct presences *bucket = lock_bucket_of(account, game);
    bool is_there = is_online(find(bucket, account, game), steady_now());
    unlock_bucket(bucket);
    return is_there;
}

bool presence_is_online(const char *account, const char *game) {
    return is_at(account, game) || is_at(account, "");
}

bool presence_has_listened(int milliseconds) {
    return steady_now() - listening_since > milliseconds && count < PRESENCES_MAX;
}

/* A presence of nobody asks the other nodes to repeat theirs. */
void presence_listen(void) {
    listening_since = steady_now();
    must_repeat = true;
    if (store_is_shared()) store_announce(topic_of_presence("", "", 0));
}

/* The latest word counts, so a node that knows better says so again. */
void presence_hear(struct topic topic) {
    if (!*topic.account) {
        must_repeat = true;
        return;
    }
    int64_t now = steady_now();
    struct presences *bucket = lock_bucket_of(topic.account, topic.game);
    struct presence *presence = find_or_add(bucket, topic.account, topic.game, PRESENCES_MAX);
    if (presence) {
        presence->elsewhere = now + topic.milliseconds;
        if (until_here(presence, now) > presence->elsewhere) presence->promised = 0;
        spread(presence, now);
    }
    unlock_bucket(bucket);
}

static void tend(struct presences *bucket, bool repeats, int64_t now) {
    for (struct presence *presence = LIST_FIRST(bucket), *next; presence; presence = next) {
        next = LIST_NEXT(presence, link);
        if (repeats) presence->promised = 0;
        spread(presence, now);
        if (presence->was_online) continue;
        LIST_REMOVE(presence, link);
        free(presence);
        count--;
    }
}

void presence_tick(void) {
    bool repeats = atomic_exchange(&must_repeat, false);
    int64_t now = steady_now();
    for (size_t number = 0; count && number < BUCKETS; number++) {
        tend(lock_bucket(number), repeats, now);
        unlock_bucket(&buckets[number]);
    }
}
