/* The fuzzer's starting inputs, and every input with which it has found a fault. */
#include "table.h"

#include "fuzz_targets.h"

#include <glob.h>
#include <stdio.h>

static void replay(const char *name) {
    char pattern[64];
    static char bytes[1 << 16];
    glob_t found;
    snprintf(pattern, sizeof pattern, "tests/fuzz/%s/*", name);
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "rb");
        assert_non_null(file);
        fuzz_feed(name, bytes, fread(bytes, 1, sizeof bytes, file));
        fclose(file);
    }
    globfree(&found);
}

TEST(bodies_positions_and_records_find_no_fault) {
    replay("bodies");
    replay("positions");
    replay("records");
}
