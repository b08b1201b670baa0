#include "http/routes/rate.h"

#include "base/clock.h"
#include "base/hash.h"
#include "http/settings.h"

#include <string.h>

enum { SETS = 1024, WAYS = 4, MINUTE = 60, NETWORK_BYTES = 8 };

/* A client's minute starts with its first game. The table has a fixed size, so when it is crowded
 * the client with the fewest games is forgotten. */
static struct allowance {
    struct in6_addr client;
    int64_t ends;
    int games;
} table[SETS][WAYS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* An IPv6 client commonly has a whole /64 to choose addresses from. */
static struct in6_addr network_of(struct in6_addr client) {
    if (!IN6_IS_ADDR_V4MAPPED(&client)) memset(&client.s6_addr[NETWORK_BYTES], 0, NETWORK_BYTES);
    return client;
}

static struct allowance *allowance_of(struct in6_addr client, int64_t now) {
    struct allowance *set = table[hash_bytes(&client, sizeof client) % SETS], *least = set;
    for (struct allowance *way = set; way < set + WAYS; way++) {
        if (way->ends <= now) way->games = 0;
        if (way->games && IN6_ARE_ADDR_EQUAL(&way->client, &client)) return way;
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
    struct allowance *allowance = allowance_of(network_of(request->client), now);
    bool is_admitted = allowance->games < rate;
    if (is_admitted) allowance->games += games;
    int wait = (int)(allowance->ends - now);
    pthread_mutex_unlock(&lock);
    if (is_admitted) return true;
    request->reply.retry_after = wait;
    return fail(&request->error, ERROR_TOO_MANY_REQUESTS,
                "An address may create %d games a minute. Try again in %d seconds.", rate, wait);
}

bool rate_allows(struct request *request) {
    return spend(request, 0);
}

bool rate_admit(struct request *request) {
    return spend(request, 1);
}
