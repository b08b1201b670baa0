#include "console/player.h"

#include "base/text.h"
#include "console/api.h"
#include "console/console.h"

#include <stdlib.h>

enum { LENGTH_MIN = 2, LENGTH_MAX = 24 };

/* NULL, after saying why, if the name will not do. Registering is not repeated, since only its
 * first reply has the recovery key. */
static json_t *try_name(const char *name, bool is_registered) {
    json_t *body = json_pack("{ss}", "name", name);
    int length = text_count_characters(name);
    if (body && length >= LENGTH_MIN && length <= LENGTH_MAX)
        return is_registered ? api_send_once(TELL_CONFLICT, "PATCH", body, "/me")
                             : api_send_once(TELL_CONFLICT, "POST", body, "/players");
    json_decref(body);
    console_say(WORDS("A name has %d to %d characters.", "Un nombre tiene de %d a %d caracteres."),
                LENGTH_MIN, LENGTH_MAX);
    return NULL;
}

static json_t *ask_first_name(void) {
    const char *why =
        WORDS("With a name, others can find you and challenge you. You keep your games.",
              "Con un nombre podrán encontrarte y retarte. Conservas tus partidas.");
    json_t *player = NULL;
    console_show(why);
    while (!player) player = try_name(console_ask(WORDS("Your name ", "Tu nombre "), why), false);
    return player;
}

/* NULL if the person keeps the old one. */
static json_t *ask_new_name(void) {
    const char *how =
        WORDS("Type a new name, or Enter to keep it. It can change three times a day.",
              "Escribe otro nombre, o Intro para dejarlo. Admite tres cambios al día.");
    console_show(how);
    for (;;) {
        const char *name = console_ask(WORDS("New name ", "Nombre nuevo "), how);
        json_t *player = *name ? try_name(name, true) : NULL;
        if (player || !*name) return player;
    }
}

static void introduce(const json_t *player) {
    console_say(WORDS("You are %s.", "Eres %s."), string_at(player, "name"));
    if (!*string_at(player, "recovery")) return;
    console_show(WORDS("This is your recovery key, which signs you in if you lose your devices. It "
                       "is shown only now: save it, and keep it secret.",
                       "Esta es tu clave de recuperación, con la que entrarás si pierdes tus "
                       "dispositivos. Solo se muestra ahora: guárdala y no la compartas."));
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
