#include "engine/sight.h"

#include "base/member.h"
#include "base/memory.h"

#include <string.h>

static bool fits(const char *required, const char *found) {
    return !required || (found && strcmp(required, found) == 0);
}

static bool holds(seat_set viewer, int seat) {
    return seat >= 0 && seat < SEATS_MAX && viewer & SEAT(seat);
}

static enum showing show_to(enum audience audience, const struct viewpoint *from) {
    switch (audience) {
    case TO_EVERYBODY: return SHOW_VALUE;
    case TO_ACTOR: return holds(from->viewer, from->actor) ? SHOW_VALUE : SHOW_NULL;
    case TO_TURN: return holds(from->viewer, from->turn) ? SHOW_VALUE : SHOW_EMPTY_ARRAY;
    case TO_OWNERS: return SHOW_SOME_ITEMS;
    }
    return SHOW_NULL;
}

static const struct permit *find(const struct permit *permit, const char *phase, const char *object,
                                 const char *type, const char *member) {
    for (; permit && permit->object; permit++)
        if (fits(permit->object, object) && fits(permit->type, type) &&
            fits(permit->phase, phase) && names_find(permit->members, member) >= 0)
            return permit;
    return NULL;
}

static enum showing show(const struct json_filter *filter, const char *object, const char *type,
                         const char *member) {
    const struct sight *sight = OWNER_OF(filter, struct sight, filter);
    const char *phase = sight->viewpoint.phase;
    const struct permit *permit = find(sight->permits.shared, phase, object, type, member);
    if (!permit) permit = find(sight->permits.own, phase, object, type, member);
    return permit ? show_to(permit->audience, &sight->viewpoint) : SHOW_NULL;
}

struct sight sight_of(struct permits permits, struct viewpoint viewpoint, const char *root) {
    return (struct sight){{show, root, .items = viewpoint.viewer}, permits, viewpoint};
}
