/* Appends are all or nothing, whichever of their rows meets a rival. They run on a SQLite file, or
 * on the empty database that TAPETE_TEST_POSTGRES names. */
#include "table.h"

#include "store/store.h"

#include <ftw.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/tapete-append-XXXXXX";
static sem_t is_done, may_go_on;
static struct text heard;
static struct error error;
static const char *url;
static int other_node = -1; /* a socket to it, on PostgreSQL */
static atomic_int syncs;

/* These stand in front of the C library's, for SQLite. */
int fsync(int fd) {
    syncs++;
    return (int)syscall(SYS_fsync, fd);
}

int fdatasync(int fildes) {
    return fsync(fildes);
}

static void describe(struct text *text, struct topic topic) {
    text_printf(text, "%d,%s,%s ", (int)topic.kind, topic.game, topic.account);
}

static void hear(struct topic topic) {
    describe(&heard, topic);
}

static void ignore(struct topic topic) {
    (void)topic;
}

static void pass_on(struct topic topic) {
    send(other_node, &topic, sizeof topic, 0);
}

/* It passes on what it hears until the socket closes. */
static bool start_other_node(void) {
    static const struct store_listener listener = {ignore, pass_on};
    int ends[2];
    char ready = 1;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0) return false;
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 60},
               sizeof(struct timeval));
    bool is_other = fork() == 0;
    other_node = ends[is_other];
    close(ends[!is_other]);
    if (!is_other) return recv(other_node, &ready, 1, 0) == 1;
    if (store_open(url, &listener, &error) && send(other_node, &ready, 1, 0) == 1)
        recv(other_node, &ready, 1, 0);
    _exit(0);
}

static int open_store(void **unused) {
    static const struct store_listener listener = {hear, ignore};
    static char path[sizeof folder + 8];
    (void)unused;
    url = getenv("TAPETE_TEST_POSTGRES");
    if (!mkdtemp(folder) || (url && !start_other_node())) return -1;
    snprintf(path, sizeof path, "%s/db", folder);
    sem_init(&is_done, 0, 0);
    sem_init(&may_go_on, 0, 0);
    return store_open(url ? url : path, &listener, &error) ? 0 : -1;
}

static int remove_file(const char *path, const struct stat *file, int type, struct FTW *walk) {
    (void)file, (void)type, (void)walk;
    return remove(path);
}

static int close_store(void **unused) {
    (void)unused;
    store_close();
    if (url && close(other_node) == 0) wait(NULL);
    return nftw(folder, remove_file, 1, FTW_DEPTH);
}

static void hold_writer(struct append *append) {
    (void)append;
    sem_post(&is_done);
    sem_wait(&may_go_on);
}

static void note_done(struct append *append) {
    (void)append;
    sem_post(&is_done);
}

/* In one batch, which gathers while the writer is held up. An empty append closes it, so that all
 * of the others' topics have been heard when this returns. */
static void commit_together(struct append appends[], int count) {
    struct append first = {.done = hold_writer, .error = &error};
    struct append last = {.done = note_done, .error = &error};
    store_append(&first);
    sem_wait(&is_done);
    text_free(&heard);
    for (int i = 0; i < count; i++) {
        appends[i].done = note_done;
        appends[i].error = &error;
        store_append(&appends[i]);
        assert_int_equal(appends[i].outcome, OUTCOME_PENDING);
    }
    store_append(&last);
    sem_post(&may_go_on);
    for (int i = 0; i <= count; i++) sem_wait(&is_done);
}

static void assert_outcome(struct append *append, enum outcome outcome) {
    assert_int_equal(append->outcome, outcome);
    append_free(append);
}

static const struct head head = {.ruleset = "parchis", .status = "playing"};

static void add_game(struct append *append, int64_t number, const char *id) {
    append_game(append, number, id, "{}", NULL);
    append_holder(append, number,
                  &(struct holder){.seat = CREATOR, .deed = "took", .account = "hash"});
    append_state(append, number, 0, NULL, id);
    append_new_head(append, number, &head);
}

static void add_snapshot(void *text, int seq, const char *action, const char *snapshot) {
    (void)seq, (void)action;
    text_printf(text, "%s ", snapshot);
}

static void assert_states(int64_t game, const char *expected) {
    struct text states = {0};
    assert_true(store_read_states(game, 0, STATES_MAX, add_snapshot, &states, &error));
    assert_string_equal(states.size ? states.data : "", expected);
    text_free(&states);
}

static void add_move(struct append *append, int64_t game, int seq, const char *snapshot) {
    append_head(append, game, &(struct head){.seq = seq, .version = seq});
    append_state(append, game, seq, "roll", snapshot);
}

TEST(an_append_overtaken_at_a_later_row_leaves_nothing_and_harms_no_other) {
    struct append batch[4] = {0};
    add_game(&batch[0], 1, "one");
    add_game(&batch[1], 2, "loser");
    add_move(&batch[1], 1, 1, "lost");
    add_game(&batch[1], 1, "taken");
    add_game(&batch[2], 3, "three");
    add_move(&batch[3], 3, 1, "later");
    commit_together(batch, 4);
    for (int i = 0; i < 4; i++)
        assert_outcome(&batch[i], i == 1 ? OUTCOME_OVERTAKEN : OUTCOME_STORED);
    assert_states(1, "one ");
    assert_states(2, "");
    assert_states(3, "three later ");

    add_game(&batch[0], 2, "loser"); /* none of its keys was left taken */
    commit_together(batch, 1);
    assert_outcome(&batch[0], OUTCOME_STORED);
}

/* Enough of them for SQLite to move its keys several times. */
TEST(of_two_moves_from_one_version_only_the_first_is_stored) {
    struct append batch[3] = {0};
    struct text expected = {0};
    add_game(&batch[0], 5, "five");
    commit_together(batch, 1);
    assert_outcome(&batch[0], OUTCOME_STORED);
    text_add(&expected, "five ");
    for (int seq = 1; seq < 3000; seq += 100) {
        for (int i = 0; i < 100; i++) {
            char snapshot[16];
            snprintf(snapshot, sizeof snapshot, "%d", seq + i);
            add_move(&batch[0], 5, seq + i, snapshot);
            text_printf(&expected, "%s ", snapshot);
        }
        add_move(&batch[1], 5, seq, "lost");
        add_move(&batch[2], 5, seq + 101, "too soon");
        commit_together(batch, 3);
        for (int i = 0; i < 3; i++)
            assert_outcome(&batch[i], i ? OUTCOME_OVERTAKEN : OUTCOME_STORED);
        assert_states(5, expected.data);
    }
    text_free(&expected);
}

TEST(a_state_whose_head_has_gone_is_not_stored) {
    struct append append = {0};
    add_move(&append, 10, 1, "orphan");
    commit_together(&append, 1);
    assert_outcome(&append, OUTCOME_OVERTAKEN);
    assert_states(10, "");
}

TEST(a_late_guest_at_a_pairing_harms_neither_its_next_table_nor_the_batch) {
    const struct head waiting = {"parchis", "waiting", .seq = NO_STATE, .pairing = "same"};
    const struct holder guest = {.nth = 1, .deed = "took", .account = "hash"};
    struct append batch[4] = {0};
    append_new_head(&batch[0], 30, &waiting);
    append_holder(&batch[1], 30, &guest);
    append_listing(&batch[1], 30, &head);
    append_new_head(&batch[2], 31, &waiting);
    append_holder(&batch[3], 30, &guest);
    append_listing(&batch[3], 30, &waiting);
    commit_together(batch, 4);
    for (int i = 0; i < 4; i++)
        assert_outcome(&batch[i], i == 3 ? OUTCOME_OVERTAKEN : OUTCOME_STORED);
}

static void assert_heard_on_every_node(struct text *expected) {
    struct text elsewhere = {0};
    assert_string_equal(heard.data, expected->data);
    for (struct topic topic; url && elsewhere.size < expected->size; describe(&elsewhere, topic))
        assert_int_equal(recv(other_node, &topic, sizeof topic, 0), sizeof topic);
    if (url) assert_string_equal(elsewhere.data, expected->data);
    text_free(&elsewhere);
    text_free(expected);
}

/* More than one notice of PostgreSQL's can hold. */
TEST(every_topic_is_announced) {
    struct append append = {0};
    struct text expected = {0};
    add_game(&append, 20, "twenty");
    for (int i = 0; i < 300; i++) {
        char id[ID_SIZE], hash[HASH_SIZE];
        snprintf(id, sizeof id, "%0*d", ID_SIZE - 1, i);
        snprintf(hash, sizeof hash, "%0*d", HASH_SIZE - 1, i);
        const struct topic topics[] = {topic_of_all(), topic_of_game(id), topic_of_account(hash),
                                       topic_of_feed(hash, id)};
        append_topic(&append, topics[i % 4]);
        describe(&expected, topics[i % 4]);
    }
    commit_together(&append, 1);
    assert_outcome(&append, OUTCOME_STORED);
    assert_heard_on_every_node(&expected);
}

TEST(a_notice_reaches_every_node_without_a_sync) {
    struct append append = {.error = &error};
    struct text expected = {0};
    syncs = 0;
    text_free(&heard);
    store_announce(topic_of_game("twenty"));
    store_append_and_wait(&append); /* which comes after it */
    describe(&expected, topic_of_game("twenty"));
    assert_heard_on_every_node(&expected);
    assert_int_equal(syncs, 0);

    add_game(&append, 21, "synced");
    append.outcome = OUTCOME_PENDING;
    commit_together(&append, 1);
    assert_outcome(&append, OUTCOME_STORED);
    assert_true(url || syncs > 0);
}

int main(void) {
    return tests_run(open_store, close_store);
}
