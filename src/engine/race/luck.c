/* Reading the faces of dice, from a record or a position. */
#include "engine/race/parts.h"

static bool read_list(const json_t *list, const char *name, int min, uint8_t faces[DICE_MAX],
                      struct error *error) {
    int count = (int)json_array_size(list);
    if (!json_is_array(list) || count < min || count > DICE_MAX)
        return invalid(error, "\"%s\" must be a list of %s2 faces.", name, min ? "" : "up to ");
    for (int i = 0, face; i < count; i++) {
        if (!value_int(json_array_get(list, i), "face", 1, DIE_FACES, &face, error))
            return fail_at(error, i);
        faces[i] = face;
    }
    return true;
}

bool race_read_faces(const json_t *object, const char *name, int min, uint8_t faces[DICE_MAX],
                     struct error *error) {
    const json_t *list = member_get(object, name);
    return !list || read_list(list, name, min, faces, error) || fail_in(error, name);
}

const char *const *race_luck_members(const void *state, struct action action) {
    static const char *const of_one[] = {"die", NULL}, *const of_two[] = {"dice", NULL};
    (void)action;
    return ((const struct race *)state)->dice_count == 2 ? of_two : of_one;
}

static bool read_die(int reported, const json_t *value, uint8_t faces[], struct error *error) {
    int face;
    if (!value_int(value, "die", 1, DIE_FACES, &face, error)) return false;
    faces[0] = face;
    return !reported || face == reported ||
           invalid(error, "The action reports a %d, so the die cannot be %d.", reported, face);
}

/* A report has the higher face first, whichever way round the record has them. */
static bool read_dice(struct action roll, const json_t *value, uint8_t faces[],
                      struct error *error) {
    uint8_t reported[DICE_MAX] = {0}, *given = roll.subject ? reported : faces;
    if (!read_list(value, "dice", DICE_MAX, given, error)) return false;
    int higher = given[1] > given[0];
    return !roll.subject || (given[higher] == roll.subject && given[!higher] == roll.place) ||
           invalid(error, "The action reports %d and %d, so the dice cannot be %d and %d.",
                   roll.subject, roll.place, given[0], given[1]);
}

bool race_read_luck(const void *state, struct action action, const json_t *chance,
                    struct luck *luck, struct error *error) {
    const struct race *game = state;
    const char *member = *race_luck_members(state, action);
    const json_t *value = member_get(chance, member);
    *luck = (struct luck){{action.subject, action.place}};
    if (action.subject && !value) return true;
    return (game->dice_count == 2 ? read_dice(action, value, luck->values, error)
                                  : read_die(action.subject, value, luck->values, error)) ||
           fail_in(error, member);
}
