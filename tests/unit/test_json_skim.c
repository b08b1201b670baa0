/* Finding values in JSON text. */
#include "table.h"

#include "base/json_skim.h"

#include <stdlib.h>
#include <string.h>

static const char ROW[] = "{\"note\":\"\\\"last\\\":{]\\\\\",\"state\":{\"last\":1,\"a\":[[],{}]},"
                          "\"lastly\":2, \"last\" : { \"events\": [ 7 , \"x\",null ] } }";

static void assert_value(const char *value, const char *expected) {
    assert_non_null(skim_end(value));
    assert_int_equal(skim_end(value) - value, strlen(expected));
    assert_memory_equal(value, expected, strlen(expected));
}

TEST(a_member_is_found_past_strings_nesting_and_longer_names) {
    assert_value(skim_member(ROW, "last"), "{ \"events\": [ 7 , \"x\",null ] }");
    assert_value(skim_member(skim_member(ROW, "state"), "a"), "[[],{}]");
    assert_null(skim_member(ROW, "events"));
    assert_null(skim_member("[\"last\",1]", "last"));
}

TEST(items_come_in_turn) {
    const char *item = skim_first(skim_member(skim_member(ROW, "last"), "events"));
    assert_value(item, "7");
    assert_true(skim_is(item = skim_next(item), "x"));
    assert_value(item = skim_next(item), "null");
    assert_null(skim_next(item));
    assert_null(skim_first("[ ]"));
    assert_null(skim_first("{}"));
}

/* Each cut is a block of its own, so that a sanitizer sees any read past its end. */
TEST(text_that_is_cut_short_has_no_end) {
    for (size_t size = 0; size < strlen(ROW); size++) {
        char *cut = strndup(ROW, size);
        assert_null(skim_end(cut));
        assert_int_equal(skim_end(skim_member(cut, "last")) != NULL, size >= strlen(ROW) - 2);
        free(cut);
    }
}
