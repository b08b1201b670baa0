/* Each TEST adds itself to its program's list, and they run in the order of their file. A file
 * needs a `main` only to add other tests, or to do something before them all. */
#ifndef TAPETE_TEST_RUNNER_H
#define TAPETE_TEST_RUNNER_H

/* Priorities up to 100 are the C library's. */
#define TEST(name)                                                                                 \
    static void name(void **unused);                                                               \
    __attribute__((constructor(100 + __LINE__))) static void add_##name(void) {                    \
        tests_add(#name, name, 0);                                                                 \
    }                                                                                              \
    static void name(void **unused __attribute__((unused)))

void tests_add(const char *name, void (*test)(void **state), void *state);

/* Gives the number that failed. Either function may be NULL. */
int tests_run(int (*before_all)(void **unused), int (*after_all)(void **unused));

#endif
