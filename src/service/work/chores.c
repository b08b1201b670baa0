#include "service/work/chores.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "service/accounts/departure.h"
#include "service/contests/plan/plan.h"
#include "service/game/load.h"
#include "service/game/result.h"
#include "service/identity/receipt.h"
#include "service/play/unasked.h"
#include "service/ratings/ratings.h"
#include "service/tables/pruning.h"
#include "service/tables/tables.h"
#include "service/work/allowance.h"
#include "service/work/watch.h"
#include "service/work/workers.h"
#include "store/space.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The chores that may wait in a lane, in all and for one client. The others wait in the store. */
enum { LANE_CHORES_MAX = 32768, CLIENT_CHORES_MAX = 8192, BUCKETS = 4096 };

enum { PRUNED_AT_ONCE = 4 }; /* since a move may be in the same batch */

int chores_keep_days;

typedef bool planner(struct change *change, const char *id, struct error *error);

static bool plan_turns(struct change *change, const char *id, struct error *error) {
    struct game_change *turns = change_add_game(change);
    if (!game_load_cached(&turns->game, id, error)) return false;
    seat_set absent = pairing_absent(&turns->game);
    if (absent)
        plan_vacating(turns, absent);
    else
        plan_due_turns(turns);
    return true;
}

static bool plan_counting(struct change *change, const char *id, struct error *error) {
    (void)id;
    return plan_ratings(change, error);
}

/* Each run goes on from the last, and the one that finds nothing ends the pass. */
static bool plan_keeping(struct change *change, const char *id, struct error *error) {
    (void)id;
    static struct pruning pruning = {.limit = PRUNED_AT_ONCE};
    pruning.before = clock_now() - (int64_t)chores_keep_days * DAY;
    bool is_read = plan_pruning(change, &pruning, error);
    if (!pruning.count) pruning.after = 0;
    return is_read;
}

static bool plan_expiry(struct change *change, const char *id, struct error *error) {
    (void)id;
    return receipts_append_expiry(&change->append, error);
}

/* The first two are done for a client, who pays for what they store. */
enum chore_kind {
    CHORE_TURNS,
    CHORE_CONTEST,
    CHORE_RATINGS,
    CHORE_DEPARTURE,
    CHORE_PRUNING,
    CHORE_EXPIRY
};

static planner *const planners[] = {
    [CHORE_TURNS] = plan_turns,      [CHORE_CONTEST] = plan_due_games,
    [CHORE_RATINGS] = plan_counting, [CHORE_DEPARTURE] = plan_departure,
    [CHORE_PRUNING] = plan_keeping,  [CHORE_EXPIRY] = plan_expiry};

static bool has_payer(enum chore_kind kind) {
    return kind <= CHORE_CONTEST;
}

struct terms {
    enum lane lane;
    uint64_t payer; /* see allowance.h */
};

/* One that the workers have, from when it is queued until its change is committed. */
struct chore {
    char id[HASH_SIZE];
    bool is_wanted; /* it has been started since it was last queued */
    enum chore_kind kind;
    struct terms terms;
    struct job job;
    LIST_ENTRY(chore) link;
};

/* One run of a chore, which plans and commits one change. */
struct slice {
    struct chore *chore;
    struct terms terms; /* the chore's, as they were when it began */
    struct change change;
    struct error error;
    sem_t *is_over; /* if its thread waits for the commit */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(bucket, chore) buckets[BUCKETS];
static atomic_bool is_open;

static struct bucket *bucket_of(const char *id) {
    return &buckets[hash_string(id) % BUCKETS];
}

static struct chore *find(const char *id) {
    struct chore *chore = LIST_FIRST(bucket_of(id));
    while (chore && strcmp(chore->id, id) != 0) chore = LIST_NEXT(chore, link);
    return chore;
}

/* Under the lock. The chore is freed unless the workers take it. */
static void queue_or_free(struct chore *chore) {
    bool goes_on = chore->is_wanted && is_open;
    chore->is_wanted = false;
    if (goes_on && workers_waiting(chore->terms.lane) < LANE_CHORES_MAX &&
        workers_submit(&chore->job, chore->terms.lane, CLIENT_CHORES_MAX))
        return;
    LIST_REMOVE(chore, link);
    free(chore);
}

static void finish(struct slice *slice) {
    pthread_mutex_lock(&lock);
    queue_or_free(slice->chore);
    pthread_mutex_unlock(&lock);
    change_free(&slice->change);
    if (slice->is_over) sem_post(slice->is_over);
    free(slice);
}

/* If the slice lost a race, the winner starts what is next. After a fault, the sweep does. A change
 * to a game or a contest shows whether more is due, but for the others only another run does. */
static void committed(struct change *change) {
    struct slice *slice = OWNER_OF(change, struct slice, change);
    if (change->append.outcome == OUTCOME_STORED) {
        if (has_payer(slice->chore->kind))
            allowance_charge(slice->terms.payer, change->append.bytes);
        else
            chores_restart(slice->chore->id);
    }
    chores_follow(change);
    finish(slice);
}

/* With no person to pace it, work can come faster than the disk takes it. So its thread waits for
 * each commit, and a person's move never shares a batch with more than a few such slices. */
static void commit(struct slice *slice) {
    bool waits = slice->terms.lane != LANE_TURN;
    sem_t is_over;
    sem_init(&is_over, 0, 0);
    slice->is_over = waits ? &is_over : NULL;
    change_commit(&slice->change, committed, &slice->error);
    while (waits && sem_wait(&is_over) != 0) continue;
    sem_destroy(&is_over);
}

/* Only contests and games of CPUs alone are ever held, and these are their lanes. */
static bool must_wait(enum chore_kind kind, struct terms terms) {
    return has_payer(kind) && (terms.lane == LANE_REQUEST || terms.lane == LANE_CPU_GAME) &&
           (allowance_wait_to_store(terms.payer) || !space_is_ample(&(struct error){0}));
}

/* Thousands may have been queued before their payer's allowance ran out, so each checks it
 * again. */
static void run(struct job *job) {
    struct slice *slice = memory_new(sizeof *slice);
    struct chore *chore = slice->chore = OWNER_OF(job, struct chore, job);
    pthread_mutex_lock(&lock);
    slice->terms = chore->terms;
    pthread_mutex_unlock(&lock);
    bool is_held = must_wait(chore->kind, slice->terms);
    if (is_held) watch_announce(topic_of_game(chore->id)); /* a request may be waiting for it */
    if (is_open && !is_held && planners[chore->kind](&slice->change, chore->id, &slice->error) &&
        !change_is_empty(&slice->change))
        commit(slice);
    else
        finish(slice);
}

static struct chore *add_chore(const char *id, enum chore_kind kind, int share) {
    struct chore *chore = memory_new(sizeof *chore);
    COPY_STRING(chore->id, id);
    chore->kind = kind;
    chore->job = (struct job){run, .share = share};
    LIST_INSERT_HEAD(bucket_of(id), chore, link);
    return chore;
}

static void start(const char *id, enum chore_kind kind, struct terms terms, int share) {
    if (must_wait(kind, terms)) return;
    pthread_mutex_lock(&lock);
    struct chore *known = find(id), *chore = known ? known : add_chore(id, kind, share);
    chore->terms = terms;
    chore->is_wanted = true;
    if (!known) queue_or_free(chore);
    pthread_mutex_unlock(&lock);
}

static struct terms terms_of(const struct game *game) {
    const char *id = *game->fixture.contest ? game->fixture.contest : game->id;
    return (struct terms){game_has_people(game) ? LANE_TURN : LANE_CPU_GAME,
                          allowance_payer(id, game->share)};
}

void chores_start_game(const struct game *game) {
    start(game->id, CHORE_TURNS, terms_of(game), game->share);
}

bool chores_are_held(const struct game *game) {
    return must_wait(CHORE_TURNS, terms_of(game));
}

void chores_start_contest(const char *id, int share) {
    start(id, CHORE_CONTEST, (struct terms){LANE_REQUEST, allowance_payer(id, share)}, share);
}

/* Ratings belong to no one client, and are little work, so they go in the first lane. */
void chores_start_ratings(void) {
    start("ratings", CHORE_RATINGS, (struct terms){.lane = LANE_READ}, 0);
}

void chores_start_departure(const char *account) {
    start(account, CHORE_DEPARTURE, (struct terms){.lane = LANE_READ}, 0);
}

void chores_start_pruning(void) {
    start("expiry", CHORE_EXPIRY, (struct terms){.lane = LANE_REQUEST}, 0);
    if (chores_keep_days) start("pruning", CHORE_PRUNING, (struct terms){.lane = LANE_REQUEST}, 0);
}

bool chores_restart(const char *id) {
    pthread_mutex_lock(&lock);
    struct chore *chore = find(id);
    if (chore) chore->is_wanted = true;
    pthread_mutex_unlock(&lock);
    return chore;
}

static void follow_game(const struct game *game) {
    if (game_awaits_server(game)) chores_start_game(game);
    if (!result_is_due(game)) return;
    if (game->is_rated) chores_start_ratings();
    if (*game->fixture.contest) chores_start_contest(game->fixture.contest, game->share);
}

void chores_follow(const struct change *change) {
    if (change->append.outcome != OUTCOME_STORED) return;
    if (*change->contest.id) chores_start_contest(change->contest.id, change->contest.share);
    if (change->account.is_due) chores_start_departure(change->account.id);
    for (const struct game_change *part = change->games; part; part = part->next)
        if (!part->is_dropped) follow_game(&part->game);
}

void chores_open(void) {
    is_open = true;
}

void chores_close(void) {
    is_open = false;
}
