/* The fuzzer's starting inputs, and every input with which it has found a fault. */
#include "table.h"

#include "fuzz_targets.h"

#include <glob.h>
#include <sodium.h>
#include <stdio.h>

static void replay(void **name) {
    char pattern[64];
    static char bytes[1 << 16];
    glob_t found;
    snprintf(pattern, sizeof pattern, "tests/fuzz/%s/*", (const char *)*name);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "rb");
        assert_non_null(file);
        fuzz_feed(*name, bytes, fread(bytes, 1, sizeof bytes, file));
        fclose(file);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        {"bodies", replay, .initial_state = "bodies"},
        {"positions", replay, .initial_state = "positions"},
        {"records", replay, .initial_state = "records"},
    };
    return sodium_init() < 0 || cmocka_run_group_tests_name("fuzzed input", tests, NULL, NULL);
}
