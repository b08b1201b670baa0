/* Appends are all or nothing, whichever of their rows meets a rival. They run on a SQLite file, or
 * on the empty database that TAPETE_TEST_POSTGRES names. */
#include "table.h"

#include "store/store.h"

#include <ftw.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[] = "/tmp/tapete-append-XXXXXX";
static sem_t is_done, may_go_on;
static struct text heard;
static struct error error;

static void hear(const char *topic) {
    text_printf(&heard, "%s ", topic);
}

static void ignore(const char *topic) {
    (void)topic;
}

static int open_store(void **unused) {
    static const struct store_listener listener = {hear, ignore};
    static char path[sizeof folder + 8];
    (void)unused;
    const char *url = getenv("TAPETE_TEST_POSTGRES");
    if (!mkdtemp(folder)) return -1;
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
                  &(struct holder){.seat = CREATOR, .deed = "took", .token_hash = "hash"});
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

TEST(an_append_overtaken_at_a_later_row_leaves_nothing_and_harms_no_other) {
    struct append batch[4] = {0};
    add_game(&batch[0], 1, "one");
    add_game(&batch[1], 2, "loser");
    append_state(&batch[1], 1, 1, "roll", "lost");
    append_state(&batch[1], 1, 0, NULL, "taken");
    append_state(&batch[2], 1, 2, "roll", "later");
    add_game(&batch[3], 3, "three");
    commit_together(batch, 4);
    for (int i = 0; i < 4; i++)
        assert_outcome(&batch[i], i == 1 ? OUTCOME_OVERTAKEN : OUTCOME_STORED);
    assert_states(1, "one later ");
    assert_states(2, "");
    assert_states(3, "three ");

    add_game(&batch[0], 2, "loser"); /* none of its keys was left taken */
    commit_together(batch, 1);
    assert_outcome(&batch[0], OUTCOME_STORED);
}

TEST(a_state_whose_head_has_gone_is_not_stored) {
    struct append append = {0};
    append_state(&append, 10, 1, "roll", "orphan");
    append_head(&append, 10, &head);
    commit_together(&append, 1);
    assert_outcome(&append, OUTCOME_OVERTAKEN);
    assert_states(10, "");
}

TEST(a_late_guest_at_a_pairing_harms_neither_its_next_table_nor_the_batch) {
    const struct head waiting = {"parchis", "waiting", .seq = NO_STATE, .pairing = "same"};
    const struct holder guest = {.nth = 1, .deed = "took", .token_hash = "hash"};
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

/* More than one notice of PostgreSQL's can hold. */
TEST(every_topic_is_announced) {
    struct append append = {0};
    struct text expected = {0};
    add_game(&append, 20, "twenty");
    for (int i = 0; i < 300; i++) {
        char topic[TOPIC_SIZE];
        snprintf(topic, sizeof topic, "token:%0*d", TOPIC_SIZE - (int)sizeof "token:", i);
        append_topic(&append, topic);
        text_printf(&expected, "%s ", topic);
    }
    commit_together(&append, 1);
    assert_outcome(&append, OUTCOME_STORED);
    assert_string_equal(heard.data, expected.data);
    text_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_append_overtaken_at_a_later_row_leaves_nothing_and_harms_no_other),
        cmocka_unit_test(a_state_whose_head_has_gone_is_not_stored),
        cmocka_unit_test(a_late_guest_at_a_pairing_harms_neither_its_next_table_nor_the_batch),
        cmocka_unit_test(every_topic_is_announced),
    };
    return cmocka_run_group_tests(tests, open_store, close_store);
}
