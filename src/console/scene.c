#include "console/scene.h"

#include "console/api.h"
#include "console/console.h"

#include <stdlib.h>
#include <string.h>

static char *cut_last_section(char *text) {
    for (size_t end = strlen(text); end >= 2; end--) {
        if (strncmp(text + end - 2, "\n\n", 2) != 0) continue;
        text[end - 1] = '\0';
        return text + end;
    }
    return strchr(text, '\0');
}

struct scene scene_fetch(const char *game, int since, int seq) {
    char *text = api_get_text("/games/%s/states/%d?format=text&lang=%s&steps=%d", game, seq,
                              language_codes[console_language], seq - since);
    char *choices = cut_last_section(text);
    const char *steps = seq > since ? cut_last_section(text) : "";
    const char *verdict = strsep(&choices, "\n");
    return (struct scene){text, steps, verdict, choices ? choices : ""};
}

void scene_free(struct scene *scene) {
    free(scene->table);
}
