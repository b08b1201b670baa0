#include "http/network/loop.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/resource.h"
#include "http/network/client.h"
#include "http/network/daemon.h"
#include "http/network/quota.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 250,
    TICKS_A_SECOND = SECOND / TICK_MILLISECONDS,
    WHEEL_TICKS = 256,
    WORK_SECONDS = 2,  /* once draining: for requests that are waiting for a worker */
    DRAIN_SECONDS = 4, /* and for clients that are still sending, or not reading */
    DAEMONS_MAX = 256,
    HANG_UPS_AT_ONCE = 64,
    CROWD_NICENESS = 5,
};

struct loop {
    pthread_t thread;
    struct daemon *daemons[DAEMONS_MAX];
    int daemon_count;
    int doorbell, hang_ups;
    pthread_mutex_t lock; /* of the mail */
    TAILQ_HEAD(, peer) mail;
    LIST_HEAD(, peer) wheel[WHEEL_TICKS]; /* timers, by the tick at which they ring */
    int64_t tick;
    int peers, requests, suspended;
};

static struct daemon_callbacks callbacks;
static struct loop *loops, *crowd_loops; /* which are the second half */
static int loop_count;
static atomic_int connections;
static _Atomic int64_t drain_began; /* a tick, once draining */

static int64_t current_tick(void) {
    return clock_steady_micros() / 1000 / TICK_MILLISECONDS;
}

static void clear_timer(struct peer *peer) {
    if (peer->has_timer) LIST_REMOVE(peer, timer_link);
    peer->has_timer = peer->timer_has_rung = false;
}

void peer_set_timer(struct peer *peer, int seconds) {
    clear_timer(peer);
    int64_t tick = peer->loop->tick + 1 + (int64_t)seconds * TICKS_A_SECOND;
    LIST_INSERT_HEAD(&peer->loop->wheel[tick % WHEEL_TICKS], peer, timer_link);
    peer->has_timer = true;
}

void peer_await_client(struct peer *peer) {
    peer->is_being_answered = false;
    peer_set_timer(peer, PATIENCE_SECONDS);
}

void peer_suspend(struct peer *peer) {
    MHD_suspend_connection(peer->connection);
    peer->is_suspended = true;
    peer->loop->suspended++;
}

void peer_lend(struct peer *peer) {
    peer_suspend(peer);
    peer->is_lent = true;
}

static void resume(struct peer *peer) {
    if (!peer->is_suspended || peer->is_lent) return;
    peer->is_suspended = false;
    peer->loop->suspended--;
    peer->daemon->is_due = true;
    MHD_resume_connection(peer->connection);
}

static void ring(struct peer *peer) {
    clear_timer(peer);
    peer->timer_has_rung = true;
    if (!peer->is_being_answered) shutdown(peer->socket, SHUT_RDWR);
    resume(peer);
}

static void ring_timers(struct loop *loop) {
    int64_t now = current_tick();
    if (!loop->peers) loop->tick = now;
    while (loop->tick < now) {
        loop->tick++;
        for (struct peer *peer; (peer = LIST_FIRST(&loop->wheel[loop->tick % WHEEL_TICKS]));)
            ring(peer);
    }
}

void peer_watch_for_hang_up(struct peer *peer) {
    struct epoll_event event = {EPOLLRDHUP | EPOLLET, {peer}};
    epoll_ctl(peer->loop->hang_ups, EPOLL_CTL_ADD, peer->socket, &event);
    peer->is_watched_for_hang_up = true;
}

/* Only a peer that is being answered has its timer rung. Any other would be closed, though it may
 * have only stopped sending, and still be reading its reply. */
static void ring_for_hang_ups(const struct loop *loop) {
    struct epoll_event events[HANG_UPS_AT_ONCE];
    for (int i = epoll_wait(loop->hang_ups, events, HANG_UPS_AT_ONCE, 0); i-- > 0;) {
        struct peer *peer = events[i].data.ptr;
        if (peer->is_being_answered) ring(peer);
    }
}

static void leave_mail(struct peer *peer, bool returns_it) {
    struct loop *loop = peer->loop;
    pthread_mutex_lock(&loop->lock);
    bool is_first = TAILQ_EMPTY(&loop->mail);
    if (!peer->has_mail) TAILQ_INSERT_TAIL(&loop->mail, peer, mail_link);
    peer->has_mail = true;
    peer->is_returned |= returns_it;
    pthread_mutex_unlock(&loop->lock);
    if (is_first) eventfd_write(loop->doorbell, 1);
}

void peer_wake(struct peer *peer) {
    leave_mail(peer, false);
}

void peer_return(struct peer *peer) {
    leave_mail(peer, true);
}

bool peer_has_hung_up(const struct peer *peer) {
    return poll(&(struct pollfd){peer->socket, .events = POLLRDHUP}, 1, 0) > 0;
}

/* Takes this peer's mail or, given NULL, the first. */
static struct peer *take_mail(struct loop *loop, struct peer *peer) {
    pthread_mutex_lock(&loop->lock);
    if (!peer) peer = TAILQ_FIRST(&loop->mail);
    if (peer && peer->has_mail) {
        TAILQ_REMOVE(&loop->mail, peer, mail_link);
        if (peer->is_returned) peer->is_lent = false;
        peer->has_mail = peer->is_returned = false;
    }
    pthread_mutex_unlock(&loop->lock);
    return peer;
}

static void forget(struct peer *peer) {
    clear_timer(peer);
    peer->loop->peers--;
    quota_give_back(peer->quota, QUOTA_CONNECTION);
    connections--;
    free(peer);
}

/* The first with room, else a new one or, failing that, any. */
static struct daemon *choose_daemon(struct loop *loop) {
    for (int i = 0; i < loop->daemon_count; i++)
        if (loop->daemons[i]->peers < DAEMON_PEERS_MAX) return loop->daemons[i];
    struct daemon *daemon = loop->daemon_count < DAEMONS_MAX ? daemon_start(&callbacks) : NULL;
    if (daemon) loop->daemons[loop->daemon_count++] = daemon;
    return daemon ? daemon : loop->daemons[0];
}

static void welcome(struct loop *loop, struct peer *peer) {
    loop->peers++;
    peer_await_client(peer);
    daemon_adopt(choose_daemon(loop), peer);
}

static void read_mail(struct loop *loop) {
    for (struct peer *peer; (peer = take_mail(loop, NULL));) {
        if (peer->connection)
            resume(peer);
        else
            welcome(loop, peer);
    }
}

struct peer *peer_begin_request(struct MHD_Connection *connection) {
    struct peer *peer =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    peer->loop->requests++;
    peer_await_client(peer);
    return peer;
}

void peer_begin_answer(struct peer *peer) {
    peer->is_being_answered = true;
    clear_timer(peer);
}

void peer_end_request(struct peer *peer) {
    take_mail(peer->loop, peer); /* or it would wake the next request */
    if (peer->is_watched_for_hang_up)
        epoll_ctl(peer->loop->hang_ups, EPOLL_CTL_DEL, peer->socket, NULL);
    peer->is_watched_for_hang_up = false;
    peer->loop->requests--;
    peer_await_client(peer);
}

static void wait_for_work(struct loop *loop) {
    struct pollfd waits[DAEMONS_MAX + 2];
    int count = loop->daemon_count, timeout = loop->peers ? TICK_MILLISECONDS : -1;
    for (int i = 0; i < count; i++) {
        waits[i] = (struct pollfd){loop->daemons[i]->descriptor, POLLIN, 0};
        loop->daemons[i]->is_due = daemon_is_due(loop->daemons[i]);
        if (loop->daemons[i]->is_due) timeout = 0;
    }
    waits[count] = (struct pollfd){loop->doorbell, POLLIN, 0};
    waits[count + 1] = (struct pollfd){loop->hang_ups, POLLIN, 0};
    poll(waits, count + 2, timeout);
    for (int i = 0; i < count; i++) loop->daemons[i]->is_due |= waits[i].revents != 0;
    if (waits[count].revents) eventfd_read(loop->doorbell, &(eventfd_t){0});
    if (waits[count + 1].revents) ring_for_hang_ups(loop);
}

static bool has_drained_for(int seconds) {
    return drain_began && current_tick() - drain_began >= (int64_t)seconds * TICKS_A_SECOND;
}

/* Stopping a daemon that has a suspended connection would abort the process. */
static bool has_drained(const struct loop *loop) {
    return drain_began && (!loop->requests || (!loop->suspended && has_drained_for(DRAIN_SECONDS)));
}

static void *run(void *context) {
    struct loop *loop = context;
    id_t thread = (id_t)gettid();
    if (loop >= crowd_loops)
        setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + CROWD_NICENESS);
    do {
        wait_for_work(loop);
        ring_timers(loop);
        read_mail(loop);
        for (int i = 0; i < loop->daemon_count; i++)
            if (loop->daemons[i]->is_due) daemon_run(loop->daemons[i]);
    } while (!has_drained(loop));
    read_mail(loop);
    for (int i = 0; i < loop->daemon_count; i++) daemon_stop(loop->daemons[i]);
    return NULL;
}

static void start(struct loop *loop) {
    pthread_mutex_init(&loop->lock, NULL);
    TAILQ_INIT(&loop->mail);
    loop->doorbell = resource_must_open(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
    loop->hang_ups = resource_must_open(epoll_create1(EPOLL_CLOEXEC));
    struct daemon *daemon = daemon_start(&callbacks);
    resource_must_open(daemon ? daemon->descriptor : -1);
    loop->daemons[loop->daemon_count++] = daemon;
    loop->thread = resource_start_thread(run, loop);
}

void loops_start(int count, MHD_AccessHandlerCallback arrives, MHD_RequestCompletedCallback ends) {
    callbacks = (struct daemon_callbacks){arrives, ends, forget};
    loop_count = 2 * count;
    loops = memory_new((size_t)loop_count * sizeof *loops);
    crowd_loops = loops + count;
    for (int i = 0; i < loop_count; i++) start(&loops[i]);
}

static struct loop *choose_loop(const struct peer *peer) {
    static uint64_t turn;
    uint64_t count = (uint64_t)loop_count / 2;
    return quota_is_crowd(peer->quota)
               ? &crowd_loops[client_hash(client_address(&peer->address, NULL)) % count]
               : &loops[turn++ % count];
}

void loops_adopt(int socket, const struct sockaddr_storage *address, struct quota *quota) {
    struct peer *peer = memory_new(sizeof *peer);
    *peer = (struct peer){.socket = socket, .address = *address, .quota = quota};
    peer->loop = choose_loop(peer);
    connections++;
    peer_wake(peer);
}

int loops_connections(void) {
    return connections;
}

bool loops_are_draining(void) {
    return drain_began;
}

bool loops_are_out_of_time(void) {
    return has_drained_for(WORK_SECONDS);
}

void loops_drain(void) {
    drain_began = current_tick();
    for (int i = 0; i < loop_count; i++) eventfd_write(loops[i].doorbell, 1);
}

void loops_join(void) {
    for (int i = 0; i < loop_count; i++) pthread_join(loops[i].thread, NULL);
}
