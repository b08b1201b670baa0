#include "games/option.h"

json_t *option_choice(const char *const names[], const char *description) {
    json_t *choices = json_array();
    for (int i = 0; names[i]; i++) json_array_append_new(choices, json_string(names[i]));
    return json_pack("{ss ss ss so}", "type", "string", "default", names[0], "description",
                     description, "enum", choices);
}

json_t *option_number(json_t *usual, int min, int max, const char *description) {
    return json_pack("{ss so ss si si}", "type", "integer", "default", usual, "description",
                     description, "minimum", min, "maximum", max);
}

json_t *option_flag(const char *description) {
    return json_pack("{ss sb ss}", "type", "boolean", "default", 0, "description", description);
}
