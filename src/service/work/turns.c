#include "service/work/turns.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "service/game/load.h"
#include "service/play/unasked.h"
#include "service/work/pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    TURNS_MAX = 1024, /* games being played at once; the others wait in the store for a sweep */
    BUCKETS = 256,
    CROWDED_SWEEP_MILLISECONDS = 50,
};

struct turn {
    char id[ID_SIZE];
    bool is_wanted_again; /* it was started while under way, and may have missed why */
    struct job job;
    struct change change;
    struct error error;
    LIST_ENTRY(turn) link;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t closing = PTHREAD_COND_INITIALIZER;
static LIST_HEAD(bucket, turn) buckets[BUCKETS];
static int turn_count;
static atomic_bool is_open;
static pthread_t sweeper;

static void finish(struct turn *turn) {
    change_free(&turn->change);
    pthread_mutex_lock(&lock);
    bool goes_on = turn->is_wanted_again;
    turn->is_wanted_again = false;
    if (!goes_on || !is_open || !pool_submit(&turn->job, JOB_TURN, &turn->error)) {
        LIST_REMOVE(turn, link);
        turn_count--;
        free(turn);
    }
    pthread_mutex_unlock(&lock);
}

/* Whoever overtook it starts the next turn, and after a fault the sweep does. */
static void committed(struct change *change) {
    turns_follow(change);
    finish(OWNER_OF(change, struct turn, change));
}

static void play(struct job *job) {
    struct turn *turn = OWNER_OF(job, struct turn, job);
    struct change *change = &turn->change;
    if (is_open && game_load_cached(&change->game, turn->id, &turn->error)) plan_due_turns(change);
    if (change_is_empty(change))
        finish(turn);
    else
        change_commit(change, committed, &turn->error);
}

static void add_turn(struct bucket *bucket, const char *id) {
    struct turn *turn = memory_new(sizeof *turn);
    COPY_STRING(turn->id, id);
    turn->job.run = play;
    if (!pool_submit(&turn->job, JOB_TURN, &turn->error)) {
        free(turn);
        return;
    }
    LIST_INSERT_HEAD(bucket, turn, link);
    turn_count++;
}

/* Has the pool play whatever is due in this game. */
static void start(const char *id) {
    struct bucket *bucket = &buckets[hash_string(id) % BUCKETS];
    pthread_mutex_lock(&lock);
    struct turn *turn = LIST_FIRST(bucket);
    while (turn && strcmp(turn->id, id) != 0) turn = LIST_NEXT(turn, link);
    if (turn)
        turn->is_wanted_again = true;
    else if (is_open && turn_count < TURNS_MAX)
        add_turn(bucket, id);
    pthread_mutex_unlock(&lock);
}

void turns_follow(const struct change *change) {
    if (change->append.outcome == OUTCOME_STORED && game_awaits_cpu(&change->game))
        start(change->game.id);
}

struct sweep {
    int64_t now, next;
    int started;
};

static void consider(void *context, const struct head_row *row) {
    struct sweep *sweep = context;
    if (row->head.due_at <= sweep->now) {
        start(row->id);
        if (++sweep->started == TURNS_MAX) sweep->next = sweep->now + CROWDED_SWEEP_MILLISECONDS;
    } else if (row->head.due_at < sweep->next) {
        sweep->next = row->head.due_at;
    }
}

/* No clock is shorter than a second, so looking a second ahead sees each deadline in time. */
static void *sweep_until_closed(void *unused) {
    while (is_open) {
        struct sweep sweep = {.now = clock_now()};
        sweep.next = sweep.now + SECOND;
        struct error ignored; /* the next sweep tries again */
        store_list_due(sweep.next, TURNS_MAX, consider, &sweep, &ignored);
        pthread_mutex_lock(&lock);
        if (is_open) clock_wait(&closing, &lock, sweep.next - clock_now());
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

void turns_open(void) {
    is_open = true;
    pthread_create(&sweeper, NULL, sweep_until_closed, NULL);
}

void turns_close(void) {
    pthread_mutex_lock(&lock);
    is_open = false;
    pthread_cond_signal(&closing);
    pthread_mutex_unlock(&lock);
    pthread_join(sweeper, NULL);
}
