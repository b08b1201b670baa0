#include "console/player.h"

#include "base/text.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/words.h"

#include <stdlib.h>

enum { LENGTH_MIN = 2, LENGTH_MAX = 24 };

/* NULL, after saying why, if the name will not do. */
static json_t *try_name(const char *name, bool is_registered) {
    json_t *body = json_pack("{ss}", "name", name);
    int length = text_count_characters(name);
    if (body && length >= LENGTH_MIN && length <= LENGTH_MAX)
        return is_registered ? api_patch(body, "/me") : api_make(TELL_CONFLICT, body, "/players");
    json_decref(body);
    console_say(
        phrase("console.name.length", "min", DIGITS(LENGTH_MIN), "max", DIGITS(LENGTH_MAX)));
    return NULL;
}

static json_t *ask_first_name(void) {
    const char *why = phrase("console.name.why");
    json_t *player = NULL;
    console_show(why);
    while (!player) player = try_name(ask_line(phrase("console.prompt.name"), why), false);
    return player;
}

/* NULL if the person keeps the old one. */
static json_t *ask_new_name(void) {
    const char *how = phrase("console.name.how");
    console_show(how);
    for (;;) {
        const char *name = ask_line(phrase("console.prompt.new-name"), how);
        json_t *player = *name ? try_name(name, true) : NULL;
        if (player || !*name) return player;
    }
}

static void introduce(const json_t *player) {
    console_say(phrase("console.name.is", "name", string_at(player, "name")));
    if (!*string_at(player, "recovery")) return;
    console_show(phrase("console.recovery"));
    console_quote(string_at(player, "recovery"));
}

void player_name(const char *name) {
    json_t *old = api_find("/me");
    if (old && !name) introduce(old);
    json_t *player = name ? try_name(name, old) : old ? ask_new_name() : ask_first_name();
    if (name && !player) console_leave(EXIT_FAILURE);
    if (player) introduce(player);
    json_decref(player);
    json_decref(old);
}
