#include "http/network/linger.h"

#include "base/clock.h"
#include "base/resource.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

/* Enough for the largest body that any route takes. */
enum { LINGER_MICROS = 2000000, DROP_BYTES_MAX = 2 * 1024 * 1024, READ_BYTES = 64 * 1024 };

static struct place {
    int64_t until; /* 0 if the place is free */
    int socket, dropped;
} places[LINGERING_MAX];
static int place_count, arrivals;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int linger_open(int room) {
    place_count = room;
    return arrivals = resource_must_open(epoll_create1(EPOLL_CLOEXEC));
}

/* Drops some of what has arrived, and returns whether more may come. */
static bool drop_input(struct place *place) {
    char bytes[READ_BYTES];
    ssize_t size = recv(place->socket, bytes, sizeof bytes, MSG_DONTWAIT);
    if (size <= 0) return size < 0 && errno == EAGAIN;
    place->dropped += (int)size;
    return place->dropped < DROP_BYTES_MAX;
}

static void let_go(struct place *place) {
    if (!place->until) return;
    drop_input(place);
    epoll_ctl(arrivals, EPOLL_CTL_DEL, place->socket, NULL);
    close(place->socket);
    place->until = 0;
}

void linger_before_closing(int socket) {
    struct place fresh = {clock_steady_micros() + LINGER_MICROS, .socket = socket};
    if (!place_count || !drop_input(&fresh)) return;
    shutdown(socket, SHUT_WR);
    if ((fresh.socket = fcntl(socket, F_DUPFD_CLOEXEC, 0)) < 0) return;
    pthread_mutex_lock(&lock);
    struct place *oldest = places;
    for (struct place *place = places; oldest->until && place < places + place_count; place++)
        if (place->until < oldest->until) oldest = place;
    let_go(oldest);
    *oldest = fresh;
    epoll_ctl(arrivals, EPOLL_CTL_ADD, fresh.socket, &(struct epoll_event){EPOLLIN, {oldest}});
    pthread_mutex_unlock(&lock);
}

void linger_tend(void) {
    struct epoll_event events[LINGERING_MAX];
    int64_t now = clock_steady_micros();
    pthread_mutex_lock(&lock);
    for (int i = epoll_wait(arrivals, events, LINGERING_MAX, 0); i-- > 0;)
        if (!drop_input(events[i].data.ptr)) let_go(events[i].data.ptr);
    for (struct place *place = places; place < places + place_count; place++)
        if (place->until < now) let_go(place);
    pthread_mutex_unlock(&lock);
}
