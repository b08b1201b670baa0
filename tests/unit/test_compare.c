/* What `verify` lets differ between a stored snapshot and its replay. */
#include "table.h"

#include "service/records/compare.h"

/* `pointer` is the difference that is named, or NULL if they agree. */
static void assert_difference(const char *stored, const char *replayed, const char *pointer) {
    json_t *old = quoted_json(stored), *new = quoted_json(replayed);
    struct error error = {0};
    bool agree = snapshots_agree(table_from("parchis", 0, NULL, NULL).ruleset, old, new, &error);
    assert_int_equal(agree, !pointer);
    if (pointer) assert_string_equal(error.pointer, pointer);
    json_decref(old);
    json_decref(new);
}

TEST(an_old_snapshot_may_lack_members_that_were_added_since) {
    assert_difference(
        "{'last':{'events':[{'count':4}]},'state':{'die':4}}",
        "{'added':1,'state':{'added':[2],'die':4},'last':{'events':[{'count':4,'added':3}]}}",
        NULL);
}

TEST(an_added_member_is_checked_where_it_was_stored) {
    assert_difference("{'last':null,'state':{'added':[1]}}", "{'last':null,'state':{'added':[2]}}",
                      "/state/added/0");
    assert_difference("{'last':null,'added':1}", "{'last':null}", "/added");
}

TEST(no_snapshot_may_lack_a_member_of_the_first_release_or_an_item) {
    assert_difference("{'last':null}", "{'last':null,'deadline':null}", "/deadline");
    assert_difference("{'last':null,'state':{}}", "{'last':null,'state':{'sixes':0}}",
                      "/state/sixes");
    assert_difference("{'last':{'events':[]}}", "{'last':{'events':[{}]}}", "/last/events");
}
