#include "console/scene.h"

#include "base/columns.h"
#include "base/memory.h"
#include "console/api.h"
#include "console/console.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>

enum { FULL_SIZE_HEIGHT = 50 };             /* what a turn takes with the tallest table */
enum { BLANK_LINES = 3, PROMPT_LINES = 1 }; /* a blank goes before each section */
enum { HALF_LINE = LINE_COLUMNS / 2 };

/* The person's, unless the server lacks it. */
static const char *language_of_server(void) {
    static json_t *words;
    if (!words) words = api_get("/words/rules");
    return string_at(words, "language");
}

json_t *scene_fetch(const char *game, int since, int seq) {
    return api_get("/games/%s/states/%d?lang=%s&steps=%d&size=%s", game, seq, language_of_server(),
                   seq - since, console_height() < FULL_SIZE_HEIGHT ? "compact" : "full");
}

/* A line for each run of steps by one seat. */
static const char *lines_of_steps(const json_t *scene) {
    struct text lines = {0};
    const json_t *steps = member_get(scene, "steps");
    text_add(&lines, "");
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i), *next = json_array_get(steps, i + 1);
        bool goes_on = next && number_at(next, "seat") == number_at(step, "seat");
        text_printf(&lines, "%s%c", string_at(step, "text"), goes_on ? ' ' : '\n');
    }
    return words_keep(lines.data);
}

void scene_tell_steps(const json_t *scene) {
    console_list(lines_of_steps(scene));
}

/* Two choices to a line, across and then down, where both are narrow enough. */
static const char *pair_up(const char *choices) {
    struct text paired = {0};
    char *copy = memory_must_have(strdup(choices));
    int gap = 0; /* to the second column, while that is free */
    text_add(&paired, "");
    for (char *rest = copy, *line; (line = strsep(&rest, "\n")) && *line;) {
        int spare = HALF_LINE - columns_of(line);
        if (spare < 0) gap = 0;
        text_printf(&paired, "%s%*s%s", paired.size && !gap ? "\n" : "", gap, "", line);
        gap = gap || spare < 0 ? 0 : spare + 1;
    }
    free(copy);
    return words_keep(paired.data);
}

static const char *run_together(const char *steps) {
    char *paragraph = memory_must_have(strdup(steps));
    for (char *end = paragraph; (end = strchr(end, '\n')) && end[1];) *end = ' ';
    return words_keep(paragraph);
}

/* The latest steps that fit, as one paragraph if need be. Those before them are shown at once. */
static const char *fit_steps(const char *steps, int room) {
    if (console_height_of(steps) <= room) return steps;
    const char *latest = run_together(steps), *first = steps;
    while (*first && console_height_of(latest + (first - steps)) > room) {
        first = strchrnul(first, '\n');
        if (*first) first++;
    }
    console_show(words_printf("%.*s", (int)(first - steps), steps));
    return run_together(first);
}

void scene_show(const json_t *scene, const char *choices) {
    const char *table = string_at(scene, "table"), *prompt = string_at(scene, "prompt");
    int room = console_height() - console_height_of(table) - console_height_of(prompt) -
               BLANK_LINES - PROMPT_LINES;
    const char *steps = lines_of_steps(scene);
    if (console_height_of(steps) + console_height_of(choices) > room) choices = pair_up(choices);
    if (*choices) steps = fit_steps(steps, room - console_height_of(choices));
    console_show(table);
    console_show(steps);
    console_show(prompt);
    console_list(choices);
}
