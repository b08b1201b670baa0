#include "console/scene.h"

#include "base/columns.h"
#include "base/memory.h"
#include "console/api.h"
#include "console/console.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_SIZE_HEIGHT = 50 };             /* what a turn takes with the tallest table */
enum { BLANK_LINES = 3, PROMPT_LINES = 1 }; /* a blank goes before each section */
enum { HALF_LINE = LINE_COLUMNS / 2 };

static char *cut_last_section(char *text) {
    for (size_t end = strlen(text); end >= 2; end--) {
        if (strncmp(text + end - 2, "\n\n", 2) != 0) continue;
        text[end - 1] = '\0';
        return text + end;
    }
    return strchr(text, '\0');
}

struct scene scene_fetch(const char *game, int since, int seq) {
    const char *size = console_height() < FULL_SIZE_HEIGHT ? "compact" : "full";
    struct text path = {0};
    text_printf(&path, "/games/%s/states/%d?format=text&lang=%s&steps=%d&size=%s", game, seq,
                language_codes[console_language], seq - since, size);
    char *text = api_get_text(path.data);
    text_free(&path);
    char *choices = cut_last_section(text);
    const char *steps = seq > since ? cut_last_section(text) : "";
    const char *verdict = strsep(&choices, "\n");
    return (struct scene){text, steps, verdict, choices ? choices : ""};
}

void scene_free(struct scene *scene) {
    free(scene->table);
}

/* Two choices to a line, across and then down, where both are narrow enough. */
static char *pair_up(const char *choices) {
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
    return paired.data;
}

static char *run_together(const char *steps) {
    char *paragraph = memory_must_have(strdup(steps));
    for (char *end = paragraph; (end = strchr(end, '\n')) && end[1];) *end = ' ';
    return paragraph;
}

/* The latest steps that fit, as one paragraph if need be. Those before them are shown at once. */
static char *fit_steps(const char *steps, int room) {
    if (console_height_of(steps) <= room) return memory_must_have(strdup(steps));
    char *latest = run_together(steps);
    const char *first = steps;
    while (*first && console_height_of(latest + (first - steps)) > room) {
        first = strchrnul(first, '\n');
        if (*first) first++;
    }
    free(latest);
    char *earlier = memory_must_have(strndup(steps, (size_t)(first - steps)));
    console_show(earlier);
    free(earlier);
    return run_together(first);
}

static int room_for_steps(struct scene scene) {
    return console_height() - console_height_of(scene.table) - console_height_of(scene.verdict) -
           console_height_of(scene.choices) - BLANK_LINES - PROMPT_LINES;
}

void scene_show(struct scene scene) {
    char *paired = pair_up(scene.choices);
    if (console_height_of(scene.steps) > room_for_steps(scene)) scene.choices = paired;
    char *steps = fit_steps(scene.steps, *scene.table ? room_for_steps(scene) : INT_MAX);
    console_show(scene.table);
    console_show(steps);
    console_show(scene.verdict);
    console_list(scene.choices);
    free(steps);
    free(paired);
}
