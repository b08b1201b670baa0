/* The writer of snapshots, and the permits that filter what it writes. */
#include "table.h"

#include "base/member.h"
#include "engine/sight.h"

#include <limits.h>

TEST(values_are_written_compactly_and_in_order) {
    struct text text = {0};
    struct json_writer out = {.out = &text};
    write_object(&out, NULL);
    write_number(&out, "low", LLONG_MIN);
    write_number_unless(&out, "none", 4, 4);
    write_pair(&out, "pair", 9999, 10000);
    write_pair(&out, "more", 100, 1020);
    write_set(&out, "seats", SEAT(0) | SEAT(3));
    write_array(&out, "events");
    write_typed_object(&out, "passed");
    write_bool(&out, "last", true);
    write_end(&out);
    write_verbatim(&out, NULL, "[10]");
    write_word(&out, NULL, NULL);
    write_end(&out);
    write_jansson_members(&out, json_pack("{ss si}", "name", "\"Ñ\"", "zero", 0));
    write_word(&out, "place", "track-1");
    write_end(&out);
    assert_string_equal(text.data, "{\"low\":-9223372036854775808,\"none\":null,"
                                   "\"pair\":[9999,10000],\"more\":[100,1020],\"seats\":[0,3],"
                                   "\"events\":[{\"type\":\"passed\",\"last\":true},[10],null],"
                                   "\"name\":\"\\\"Ñ\\\"\",\"zero\":0,\"place\":\"track-1\"}");
    text_free(&text);
}

static json_t *copy_of(const char *quoted, const struct json_filter *filter) {
    struct text text = {0};
    json_t *json = quoted_json(quoted);
    write_copy(&(struct json_writer){&text, .filter = filter}, NULL, json);
    json_decref(json);
    return written_json(&text);
}

TEST(a_copy_of_a_damaged_row_is_still_json) {
    const char *odd = "{'a\\'\\n':['\\\\\\'\\u0001é',-0.5,false,null,{},[]],'':1}";
    assert_json(copy_of(odd, NULL), odd);
    assert_json(copy_of("[[[[[[[[[[[[1]]],2]]]]]]]]]", NULL), "[[[[[[[[[[null],2]]]]]]]]]");
}

static const struct permit permits[] = {
    {"snapshot", .members = NAMES("state", "events")},
    {"snapshot", NAMES("actions"), .audience = TO_TURN},
    {"state", NAMES("hands"), .phase = "shown"},
    {"state", NAMES("hands"), .audience = TO_OWNERS},
    {"state", .members = NAMES("rounds")},
    {"rounds", .members = NAMES("points")},
    {"events", .members = NAMES("type")},
    {"events", NAMES("tile"), .type = "played"},
    {"events", NAMES("tile"), .type = "drew", .audience = TO_ACTOR},
    {0},
};

static void assert_seen(struct viewpoint from, const char *snapshot, const char *seen) {
    struct sight sight = sight_of((struct permits){.own = permits}, from, "snapshot");
    assert_json(copy_of(snapshot, &sight.filter), seen);
}

static const struct viewpoint everybody = {.viewer = SEAT(SEATS_MAX) - 1};

TEST(a_member_without_a_permit_is_null_at_any_depth_and_to_anybody) {
    assert_seen(everybody,
                "{'new':{'state':[1]},'state':{'new':2,'rounds':[{'new':[3],'points':4}]}}",
                "{'new':null,'state':{'new':null,'rounds':[{'new':null,'points':4}]}}");
    assert_seen(everybody, "{'points':1,'state':{'rounds':[{'points':{'new':2}}]}}",
                "{'points':null,'state':{'rounds':[{'points':{'new':null}}]}}");
    assert_seen(everybody, "{'events':[{'tile':1,'type':'new'},{'tile':2}]}",
                "{'events':[{'tile':null,'type':'new'},{'tile':null}]}");
}

TEST(a_hand_is_seen_by_its_seat_or_in_a_phase_that_shows_it) {
    const char *state = "{'state':{'hands':[[[1,0]],[[2,0]],[[3,0]]]}}";
    assert_seen((struct viewpoint){SEAT(1), .phase = "play"}, state,
                "{'state':{'hands':[null,[[2,0]],null]}}");
    assert_seen((struct viewpoint){0}, state, "{'state':{'hands':[null,null,null]}}");
    assert_seen((struct viewpoint){.phase = "shown"}, state, state);
    assert_seen((struct viewpoint){0}, "{'state':{'hands':{'a':1}}}", "{'state':{'hands':null}}");
}

TEST(a_draw_is_seen_by_its_actor_and_the_actions_by_the_seat_on_turn) {
    const char *snapshot =
        "{'actions':[1],'events':[{'tile':2,'type':'drew'},{'type':'played','tile':3}]}";
    assert_seen((struct viewpoint){SEAT(0), .actor = 0, .turn = 1}, snapshot,
                "{'actions':[],'events':[{'tile':2,'type':'drew'},{'type':'played','tile':3}]}");
    assert_seen(
        (struct viewpoint){SEAT(1), .actor = NOBODY, .turn = 1}, snapshot,
        "{'actions':[1],'events':[{'tile':null,'type':'drew'},{'type':'played','tile':3}]}");
}
