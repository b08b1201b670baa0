#include "service/work/turns.h"

#include "base/hash.h"
#include "base/memory.h"
#include "service/game/load.h"
#include "service/play/unasked.h"
#include "service/work/pool.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The games that may wait in a lane, in all and for one client. The others wait in the store. */
enum { LANE_GAMES_MAX = 32768, CLIENT_GAMES_MAX = 8192, BUCKETS = 4096 };

/* A game that the pool has, from when it is queued until its steps are committed. */
struct turn {
    char id[ID_SIZE];
    bool is_wanted; /* it has been started since it was last queued */
    enum lane lane;
    struct job job;
    LIST_ENTRY(turn) link;
};

struct slice {
    struct turn *turn;
    struct change change;
    struct error error;
    sem_t *is_over; /* if its thread waits for the commit */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(bucket, turn) buckets[BUCKETS];
static atomic_bool is_open;

static struct bucket *bucket_of(const char *id) {
    return &buckets[hash_string(id) % BUCKETS];
}

static struct turn *find(const char *id) {
    struct turn *turn = LIST_FIRST(bucket_of(id));
    while (turn && strcmp(turn->id, id) != 0) turn = LIST_NEXT(turn, link);
    return turn;
}

/* Under the lock. The turn is freed unless the pool takes it. */
static void queue_if_wanted(struct turn *turn) {
    bool goes_on = turn->is_wanted && is_open;
    turn->is_wanted = false;
    if (goes_on && pool_waiting(turn->lane) < LANE_GAMES_MAX &&
        pool_submit(&turn->job, turn->lane, CLIENT_GAMES_MAX))
        return;
    LIST_REMOVE(turn, link);
    free(turn);
}

static void finish(struct slice *slice) {
    pthread_mutex_lock(&lock);
    queue_if_wanted(slice->turn);
    pthread_mutex_unlock(&lock);
    change_free(&slice->change);
    if (slice->is_over) sem_post(slice->is_over);
    free(slice);
}

/* If the slice lost a race, the winner starts the next turn. After a fault, the sweep does. */
static void committed(struct change *change) {
    turns_follow(change);
    finish(OWNER_OF(change, struct slice, change));
}

/* CPUs alone can make states faster than the disk takes them. So their thread waits for each
 * commit, and a person's move never shares a batch with more than a few of their slices. */
static void commit(struct slice *slice) {
    bool waits = !game_has_people(&slice->change.game);
    sem_t is_over;
    sem_init(&is_over, 0, 0);
    slice->is_over = waits ? &is_over : NULL;
    change_commit(&slice->change, committed, &slice->error);
    while (waits && sem_wait(&is_over) != 0) continue;
    sem_destroy(&is_over);
}

static void play(struct job *job) {
    struct slice *slice = memory_new(sizeof *slice);
    slice->turn = OWNER_OF(job, struct turn, job);
    if (is_open && game_load_cached(&slice->change.game, slice->turn->id, &slice->error))
        plan_due_turns(&slice->change);
    if (change_is_empty(&slice->change))
        finish(slice);
    else
        commit(slice);
}

static struct turn *add_turn(const struct game *game) {
    struct turn *turn = memory_new(sizeof *turn);
    COPY_STRING(turn->id, game->id);
    turn->job = (struct job){play, .share = game->share};
    LIST_INSERT_HEAD(bucket_of(game->id), turn, link);
    return turn;
}

void turns_start(const struct game *game) {
    pthread_mutex_lock(&lock);
    struct turn *known = find(game->id), *turn = known ? known : add_turn(game);
    turn->lane = game_has_people(game) ? LANE_TURN : LANE_CPU_GAME;
    turn->is_wanted = true;
    if (!known) queue_if_wanted(turn);
    pthread_mutex_unlock(&lock);
}

bool turns_restart(const char *id) {
    pthread_mutex_lock(&lock);
    struct turn *turn = find(id);
    if (turn) turn->is_wanted = true;
    pthread_mutex_unlock(&lock);
    return turn;
}

void turns_follow(const struct change *change) {
    if (change->append.outcome == OUTCOME_STORED && game_awaits_server(&change->game))
        turns_start(&change->game);
}

void turns_open(void) {
    is_open = true;
}

void turns_close(void) {
    is_open = false;
}
