#include "words/text_format.h"

#include "words/page.h"

static void add_steps(struct text *out, const json_t *steps, bool is_compact) {
    size_t line = 0;
    int previous = NOBODY;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        size_t start = out->size + 1;
        text_printf(out, "\n%s", string_at(step, "text"));
        if (is_compact && number_at(step, "seat") == previous &&
            columns_of(out->data + line) < LINE_COLUMNS)
            out->data[start - 1] = ' ';
        else
            line = start;
        previous = number_at(step, "seat");
    }
    if (json_array_size(steps)) text_add(out, "\n");
}

/* Only the lines of actions start with spaces, so a clean name cannot pass for one. */
void text_format_add(struct text *out, const json_t *snapshot, bool is_compact) {
    const json_t *actions = member_get(snapshot, "actions");
    text_add(out, string_at(snapshot, "table"));
    add_steps(out, member_get(snapshot, "steps"), is_compact);
    text_printf(out, "\n%s\n", string_at(snapshot, "prompt"));
    for (size_t i = 0; i < json_array_size(actions); i++) {
        const json_t *action = json_array_get(actions, i);
        text_printf(out, "  %zu. %s  %s\n", i + 1, string_at(action, "id"),
                    string_at(action, "text"));
    }
}
