#include "http/routes/rate.h"

#include "base/clock.h"
#include "http/network/client.h"
#include "http/settings.h"

enum { SETS = 1024, WAYS = 4, MINUTE = 60 };
enum { GAME_BYTES = 128 * 1024 }; /* each so many that an import stores count as one more game */

/* A client's minute starts with its first game. The table has a fixed size, so when it is crowded
 * the client with the fewest games is forgotten. */
static struct allowance {
    uint64_t client;
    int64_t ends, games;
} table[SETS][WAYS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* A large import may go past the limit, and the excess is then taken from the next minutes. */
static void renew(struct allowance *allowance, int64_t now) {
    if (allowance->ends > now) return;
    int64_t minutes = (now - allowance->ends) / MINUTE + 1;
    int64_t earned = minutes * server_settings.create_rate;
    allowance->games = allowance->games > earned ? allowance->games - earned : 0;
    allowance->ends += minutes * MINUTE;
}

static struct allowance *allowance_of(uint64_t client, int64_t now) {
    struct allowance *set = table[client % SETS], *least = set;
    for (struct allowance *way = set; way < set + WAYS; way++) {
        renew(way, now);
        if (way->games && way->client == client) return way;
        if (way->games < least->games) least = way;
    }
    *least = (struct allowance){.client = client, .ends = now + MINUTE};
    return least;
}

static bool spend(struct request *request, int games) {
    int rate = server_settings.create_rate;
    if (!rate) return true;
    int64_t now = clock_steady_micros() / 1000000;
    pthread_mutex_lock(&lock);
    struct allowance *allowance = allowance_of(client_hash(request->client), now);
    bool is_admitted = allowance->games < rate;
    if (is_admitted) allowance->games += games;
    int wait = (int)(allowance->ends - now + (allowance->games / rate - 1) * MINUTE);
    pthread_mutex_unlock(&lock);
    if (is_admitted) return true;
    request->reply.retry_after = wait;
    return fail(
        &request->error, ERROR_TOO_MANY_REQUESTS,
        "An address may create %d games, players or contests a minute, and a long import counts as "
        "several. Try again in %d seconds.",
        rate, wait);
}

bool rate_allows(struct request *request) {
    return spend(request, 0);
}

bool rate_admit(struct request *request) {
    request->is_counted =
        request->is_counted || spend(request, 1 + (int)(request->change.append.bytes / GAME_BYTES));
    return request->is_counted;
}
