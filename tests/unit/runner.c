#include "table.h"

#include <sodium.h>
#include <stdlib.h>

static struct CMUnitTest tests[1000];
static size_t count;

void tests_add(const char *name, void (*test)(void **state), void *state) {
    if (count == COUNT_OF(tests)) abort();
    tests[count++] = (struct CMUnitTest){name, test, .initial_state = state};
}

int tests_run(int (*before_all)(void **unused), int (*after_all)(void **unused)) {
    if (!count || sodium_init() < 0) return 1;
    return _cmocka_run_group_tests("tests", tests, count, before_all, after_all);
}

__attribute__((weak)) int main(void) {
    return tests_run(NULL, NULL);
}
