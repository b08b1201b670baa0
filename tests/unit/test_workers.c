/* The order in which the workers take their jobs. */
#include "table.h"

#include "base/memory.h"
#include "service/work/workers.h"

#include <limits.h>
#include <semaphore.h>

static sem_t has_begun, may_end;
static char order[32];
static int done;

static void block(struct job *job) {
    (void)job;
    sem_post(&has_begun);
    sem_wait(&may_end);
}

static void note(struct job *job) {
    order[done++] = (char)job->share;
}

/* Starts workers whose lane for slow requests is kept busy by client 'a'. */
static void start_busy(void) {
    static struct job blocker = {block, .share = 'a'};
    sem_init(&has_begun, 0, 0);
    sem_init(&may_end, 0, 0);
    order[done = 0] = '\0';
    workers_start(1);
    workers_submit(&blocker, LANE_REQUEST, 1);
    assert_int_equal(sem_wait(&has_begun), 0);
}

static void finish(void) {
    sem_post(&may_end);
    workers_stop();
    order[done] = '\0';
}

TEST(clients_take_turns_and_a_newcomer_goes_first) {
    start_busy();
    static const char clients[] = "aaaabbc";
    struct job jobs[COUNT_OF(clients) - 1];
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        jobs[i] = (struct job){note, .share = clients[i]};
        assert_true(workers_submit(&jobs[i], LANE_REQUEST, INT_MAX));
    }
    finish();
    assert_string_equal(order, "bcabaaa");
}

TEST(a_full_queue_is_its_own_client_s) {
    start_busy();
    struct job first = {note, .share = 'x'}, second = first, other = {note, .share = 'y'};
    assert_true(workers_submit(&first, LANE_REQUEST, 1));
    assert_false(workers_submit(&second, LANE_REQUEST, 1));
    assert_true(workers_submit(&other, LANE_REQUEST, 1));
    finish();
    assert_string_equal(order, "xy");
}

TEST(a_busy_lane_holds_up_no_other) {
    start_busy();
    struct job jobs[LANES];
    for (enum lane lane = 0; lane < LANES; lane++) {
        if (lane == LANE_REQUEST) continue;
        jobs[lane] = (struct job){block, .share = 'a'};
        assert_true(workers_submit(&jobs[lane], lane, 1));
        sem_wait(&has_begun);
        assert_int_equal(workers_waiting(lane), 0);
    }
    for (int others = 1; others < LANES; others++) sem_post(&may_end);
    finish();
}
