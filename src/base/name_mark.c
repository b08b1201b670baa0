#include "base/name_mark.h"

#include "base/name.h"

#include <stdlib.h>
#include <string.h>

/* Anywhere in it, since "South and @North" would read as two names. */
static bool imitates_mark(const char *name) {
    bool imitates = strstr(name, "ⓐ"); /* whose shapes are a plain a */
    char *shapes[NAME_SHAPES];
    name_shapes(name, shapes);
    for (int i = 0; i < NAME_SHAPES; i++) {
        imitates |= strchr(shapes[i], '@') || strcasestr(shapes[i], CPU_MARK);
        free(shapes[i]);
    }
    return imitates;
}

void name_mark_add(struct text *text, const char *name, bool is_registered) {
    const char *quote = imitates_mark(name) ? "\"" : "";
    text_printf(text, "%s%s%s%s", is_registered ? "@" : "", quote, name, quote);
}
