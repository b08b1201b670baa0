#include "service/records/compare.h"

#include "base/member.h"
#include "service/game/snapshot.h"

static bool describe(const json_t *stored, const json_t *replayed, struct error *error) {
    struct text texts[2] = {0};
    text_add_json(&texts[0], stored ? json_deep_copy(stored) : json_string("nothing"));
    text_add_json(&texts[1], replayed ? json_deep_copy(replayed) : json_string("nothing"));
    error_set(error, ERROR_INVALID_REQUEST, "%.100s is stored, but a replay gives %.100s.",
              texts[0].data, texts[1].data);
    text_free(&texts[0]);
    text_free(&texts[1]);
    return false;
}

static bool compare(const struct ruleset *ruleset, json_t *stored, json_t *replayed,
                    struct error *error);

static bool is_an_addition(const struct ruleset *ruleset, const char *member) {
    return names_find(snapshot_first_members, member) < 0 &&
           names_find(ruleset->storage->first_members, member) < 0;
}

static bool compare_objects(const struct ruleset *ruleset, json_t *stored, json_t *replayed,
                            struct error *error) {
    const char *name;
    json_t *value;
    json_object_foreach (replayed, name, value) {
        json_t *kept = json_object_get(stored, name);
        if (!kept && is_an_addition(ruleset, name)) continue;
        if (!compare(ruleset, kept, value, error)) return fail_in(error, name);
    }
    json_object_foreach (stored, name, value)
        if (!json_object_get(replayed, name))
            return describe(value, NULL, error) || fail_in(error, name);
    return true;
}

static bool compare(const struct ruleset *ruleset, json_t *stored, json_t *replayed,
                    struct error *error) {
    if (json_equal(stored, replayed)) return true;
    if (json_is_object(stored) && json_is_object(replayed))
        return compare_objects(ruleset, stored, replayed, error);
    size_t size = json_array_size(stored);
    if (!size || size != json_array_size(replayed)) return describe(stored, replayed, error);
    for (size_t i = 0; i < size; i++)
        if (!compare(ruleset, json_array_get(stored, i), json_array_get(replayed, i), error))
            return fail_at(error, i);
    return true;
}

/* A wrong die or deal is the cause of whatever else differs, so "last" is compared first. */
bool snapshots_agree(const struct ruleset *ruleset, json_t *stored, json_t *replayed,
                     struct error *error) {
    json_t *last = json_object_get(stored, "last");
    return (compare(ruleset, last, json_object_get(replayed, "last"), error) ||
            fail_in(error, "last")) &&
           compare(ruleset, stored, replayed, error);
}
