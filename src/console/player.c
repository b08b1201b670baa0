#include "console/player.h"

#include "base/text.h"
#include "console/api.h"
#include "console/console.h"

#include <stdlib.h>

enum { LENGTH_MIN = 2, LENGTH_MAX = 24 };

/* NULL, after saying why, if the name will not do. */
static json_t *try_name(const char *name) {
    json_t *body = json_pack("{ss}", "name", name);
    int length = text_count_characters(name);
    if (body && length >= LENGTH_MIN && length <= LENGTH_MAX) return api_try(body, "/players");
    json_decref(body);
    console_say(WORDS("A name has %d to %d characters.", "Un nombre tiene de %d a %d caracteres."),
                LENGTH_MIN, LENGTH_MAX);
    return NULL;
}

static json_t *ask_name(void) {
    const char *why = WORDS("With a name, others can find you and challenge you. You keep your "
                            "games. A name cannot be changed.",
                            "Con un nombre podrán encontrarte y retarte. Conservas tus partidas. "
                            "El nombre no se puede cambiar.");
    json_t *player = NULL;
    console_show(why);
    while (!player) player = try_name(console_ask(WORDS("Your name ", "Tu nombre "), why));
    return player;
}

static void show_link(void) {
    console_show(WORDS("This link signs you in on a browser, and its last part is your --token. It "
                       "is also your recovery key: save it, and keep it secret.",
                       "Este enlace te identifica en un navegador, y su última parte es tu "
                       "--token. Es también tu clave de recuperación: guárdalo y no lo "
                       "compartas."));
    struct text link = {0};
    text_printf(&link, "%s/#/sign-in/%s", api_server(), api_token());
    console_quote(link.data);
    text_free(&link);
}

void player_name(const char *name) {
    json_t *player = name ? try_name(name) : api_find("/me");
    if (name && !player) console_leave(EXIT_FAILURE);
    if (!player) player = ask_name();
    console_say(WORDS("You are %s.", "Eres %s."), string_at(player, "name"));
    show_link();
    json_decref(player);
}
