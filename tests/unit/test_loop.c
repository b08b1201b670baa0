/* A connection whose request another thread is using is resumed by that thread alone. */
#include "table.h"

#include "http/network/loop.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static struct peer *_Atomic lent;
static atomic_int resumptions;
static sem_t is_lent;

/* "/lend" is lent once before it is answered. */
static enum MHD_Result arrives(void *unused, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, /* NOLINT(readability-non-const-parameter) */
                               void **peer) {
    (void)unused, (void)method, (void)version, (void)upload, (void)upload_size;
    if (!*peer) {
        *peer = peer_begin_request(connection);
        return MHD_YES;
    }
    if (strcmp(path, "/lend") == 0 && !atomic_load(&lent)) {
        lent = *peer;
        peer_lend(*peer);
        sem_post(&is_lent);
        return MHD_YES;
    }
    resumptions += *peer == atomic_load(&lent);
    struct MHD_Response *reply = MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT);
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_NO_CONTENT, reply);
    MHD_destroy_response(reply);
    return result;
}

static void ends(void *unused, struct MHD_Connection *connection, void **peer,
                 enum MHD_RequestTerminationCode why) {
    (void)unused, (void)connection, (void)why;
    if (*peer) peer_end_request(*peer);
}

static int get(const char *path) {
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    loops_adopt(sockets[0], &(struct sockaddr_storage){.ss_family = AF_INET}, NULL);
    dprintf(sockets[1], "GET %s HTTP/1.1\r\nHost: test\r\n\r\n", path);
    return sockets[1];
}

static void await_reply(int socket) {
    char reply[200];
    assert_true(read(socket, reply, sizeof reply) > 0);
    close(socket);
}

TEST(a_wake_does_not_resume_a_lent_peer) {
    sem_init(&is_lent, 0, 0);
    loops_start(1, arrives, ends);
    int socket = get("/lend");
    sem_wait(&is_lent);
    peer_wake(atomic_load(&lent));
    /* The loop reads its mail in order, so after these it has acted on the wake. */
    for (int i = 0; i < 2; i++) await_reply(get("/other"));
    assert_int_equal(resumptions, 0);
    peer_return(atomic_load(&lent));
    await_reply(socket);
    assert_int_equal(resumptions, 1);
    loops_drain();
    loops_join();
}
