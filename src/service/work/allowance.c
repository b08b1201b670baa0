#include "service/work/allowance.h"

#include "base/clock.h"
#include "base/hash.h"

#include <pthread.h>

enum { SETS = 1024, WAYS = 4, PAYER_SETS = 16384, MINUTE_SECONDS = 60 };

int allowance_rate = 600;

/* A client's minute starts with its first charge. The table has a fixed size, so when it is crowded
 * the client that has spent least is forgotten. */
static struct allowance {
    uint64_t client;
    int64_t ends;
    int64_t stored, spent; /* in bytes; the second has each creation rounded up */
} table[SETS][WAYS];

/* The most recently used is first in its set. */
static struct payer { uint64_t id, client; } payers[PAYER_SETS][WAYS];

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static int64_t bytes_a_minute(void) {
    return (int64_t)allowance_rate * CREATION_BYTES;
}

static void renew(struct allowance *allowance, int64_t now) {
    if (!allowance->spent || allowance->ends > now) return;
    int64_t minutes = (now - allowance->ends) / MINUTE_SECONDS + 1;
    int64_t earned;
    if (__builtin_mul_overflow(minutes, bytes_a_minute(), &earned)) earned = INT64_MAX;
    allowance->stored = allowance->stored > earned ? allowance->stored - earned : 0;
    allowance->spent = allowance->spent > earned ? allowance->spent - earned : 0;
    allowance->ends += minutes * MINUTE_SECONDS;
}

static struct allowance *allowance_of(uint64_t client, int64_t now) {
    struct allowance *set = table[client % SETS], *least = set;
    for (struct allowance *way = set; way < set + WAYS; way++) {
        renew(way, now);
        if (way->spent && way->client == client) return way;
        if (way->spent < least->spent) least = way;
    }
    *least = (struct allowance){.client = client, .ends = now + MINUTE_SECONDS};
    return least;
}

enum limit { NO_LIMIT, ON_STORED, ON_SPENT };

/* Charges the client, unless it must wait. */
static int spend(uint64_t client, enum limit limit, size_t stored, size_t spent) {
    if (!allowance_rate) return 0;
    int64_t now = clock_steady_micros() / 1000000;
    pthread_mutex_lock(&lock);
    struct allowance *allowance = allowance_of(client, now);
    int64_t used = limit == ON_SPENT    ? allowance->spent
                   : limit == ON_STORED ? allowance->stored
                                        : 0;
    int64_t minutes = used / bytes_a_minute();
    int wait = minutes ? (int)(allowance->ends - now + (minutes - 1) * MINUTE_SECONDS) : 0;
    if (!wait) {
        allowance->stored += (int64_t)stored;
        allowance->spent += (int64_t)spent;
    }
    pthread_mutex_unlock(&lock);
    return wait;
}

int allowance_wait_to_create(uint64_t client) {
    return spend(client, ON_SPENT, 0, 0);
}

int allowance_wait_to_store(uint64_t client) {
    return spend(client, ON_STORED, 0, 0);
}

int allowance_create(uint64_t client, size_t bytes) {
    return spend(client, ON_SPENT, bytes, (1 + bytes / CREATION_BYTES) * CREATION_BYTES);
}

void allowance_charge(uint64_t client, size_t bytes) {
    spend(client, NO_LIMIT, bytes, bytes);
}

/* Gives the id's client. That becomes this one if it had none, or if it is to be replaced. */
static uint64_t find_or_set_payer(const char *id, uint64_t client, bool replaces) {
    struct payer payer = {hash_string(id), client}, *set = payers[payer.id % PAYER_SETS];
    pthread_mutex_lock(&lock);
    int way = 0;
    while (way < WAYS - 1 && set[way].id != payer.id) way++;
    if (set[way].id == payer.id && !replaces) payer = set[way];
    for (; way; way--) set[way] = set[way - 1];
    *set = payer;
    pthread_mutex_unlock(&lock);
    return payer.client;
}

void allowance_note_payer(const char *id, uint64_t client) {
    if (allowance_rate) find_or_set_payer(id, client, true);
}

uint64_t allowance_payer(const char *id, int share) {
    return allowance_rate ? find_or_set_payer(id, (uint64_t)share, false) : 0;
}
