/* Reading a die back from a record. */
#include "base/member.h"
#include "games/parchis/parchis.h"
#include "games/parchis/rules.h"

const char *parchis_luck_member(const void *state, struct action action) {
    (void)state;
    return action.type == PARCHIS_ROLL ? "die" : NULL;
}

bool parchis_read_luck(const void *state, struct action action, const json_t *value,
                       struct luck *luck, struct error *error) {
    (void)state;
    int reported = action.subject, face = reported;
    if ((value || !reported) && !value_int(value, "die", 1, DIE_FACES, &face, error)) return false;
    luck->values[0] = face;
    return !reported || face == reported ||
           invalid(error, "The action reports a %d, so the die cannot be %d.", reported, face);
}
