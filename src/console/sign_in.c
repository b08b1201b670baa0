#include "console/sign_in.h"

#include "base/command.h"
#include "base/member.h"
#include "base/memory.h"
#include "base/text.h"
#include "console/api.h"
#include "console/console.h"
#include "console/token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LINK_PATH "#/sign-in/"

enum { CODE_LENGTH = 12, KEY_LENGTH = 28 };

static const char *what_to_type(void) {
    return WORDS("Type a code such as 7KQ2-M9XD-4TRB, your recovery key or a sign-in link.",
                 "Escribe un código como 7KQ2-M9XD-4TRB, tu clave de recuperación o un enlace.");
}

/* Its member in POST /tokens, or NULL if it is neither. */
static const char *kind_of(const char *secret) {
    int length = 0;
    for (; *secret; secret++) {
        if (!isalnum((unsigned char)*secret) && !strchr("- \t", *secret)) return NULL;
        length += isalnum((unsigned char)*secret) != 0;
    }
    return length == CODE_LENGTH ? "code" : length == KEY_LENGTH ? "recovery" : NULL;
}

static bool has_any(const char *what) {
    json_t *page = api_send(IGNORE_NO_ACCOUNT, NULL, "/%s?mine=true&limit=1", what);
    bool has_one = json_array_size(member_get(page, what));
    json_decref(page);
    return has_one;
}

static void confirm_loss(void) {
    json_t *player = api_send(IGNORE_NO_ACCOUNT, NULL, "/me");
    if (player)
        console_say(WORDS("You are %s here. To be so again, you will need your recovery key or "
                          "another device.",
                          "Aquí eres %s. Para volver a serlo necesitarás tu clave de recuperación "
                          "u otro dispositivo."),
                    string_at(player, "name"));
    else if (has_any("games") || has_any("contests"))
        console_say(WORDS("You have played here without a name. Those games will no longer be "
                          "yours, unless you have them on another device.",
                          "Aquí has jugado sin nombre. Esas partidas dejarán de ser tuyas, salvo "
                          "que las tengas en otro dispositivo."));
    else
        return;
    json_decref(player);
    if (!console_confirm(WORDS("Sign in even so?", "¿Iniciar sesión aun así?")))
        console_leave(EXIT_FAILURE);
}

/* Each of these gives whether it has replaced the token, and says why not. */

static bool redeem(const char *kind, const char *secret) {
    json_t *reply = api_redeem(json_pack("{ss ss}", kind, secret, "label", "tapete-play"));
    if (!reply) return false;
    api_keep_token(string_at(reply, "token"));
    json_decref(reply);
    return true;
}

/* A link from before there were codes holds a player's token. */
static bool adopt(const char *token) {
    json_t *player = api_get_as(token, "/me");
    if (!player) {
        console_say(WORDS("That link no longer works.", "Ese enlace ya no sirve."));
        return false;
    }
    api_keep_token(token);
    json_decref(player);
    return true;
}

static bool try_secret(const char *typed) {
    const char *link = strstr(typed, LINK_PATH);
    /* A copy, since the next question overwrites an answer. */
    char *secret = memory_must_have(strdup(link ? link + strlen(LINK_PATH) : typed));
    const char *kind = kind_of(secret);
    bool is_token = link && token_is_well_formed(secret), is_done = false;
    if (kind || is_token) {
        if (link) api_use(typed);
        confirm_loss();
        is_done = is_token ? adopt(secret) : redeem(kind, secret);
    } else {
        console_say("%s", what_to_type());
    }
    free(secret);
    return is_done;
}

static void greet(void) {
    json_t *player = api_find("/me");
    console_say(WORDS("You are signed in at %s%s%s.", "Has iniciado sesión en %s%s%s."),
                api_server(), player ? WORDS(" as ", " como ") : "", string_at(player, "name"));
    json_decref(player);
}

void sign_in(const char *secret) {
    if (token_given)
        console_fail(EXIT_USAGE, WORDS("Signing in replaces the saved token, so leave out --token.",
                                       "Iniciar sesión cambia el token guardado: quita --token."));
    if (!secret) console_show(what_to_type());
    while (!try_secret(secret ? secret : console_ask(WORDS("Code ", "Código "), what_to_type())))
        if (secret) console_leave(EXIT_FAILURE);
    greet();
}

bool sign_in_offer(const char *why) {
    if (token_given) return false;
    if (!console_is_typed_at())
        console_fail(EXIT_FAILURE,
                     WORDS("%s Sign in with `tapete-play --server %s sign-in`.",
                           "%s Inicia sesión con `tapete-play --server %s sign-in`."),
                     why, api_server());
    console_allow_interrupts();
    console_show(why);
    char *server = memory_must_have(strdup(api_server()));
    sign_in(NULL);
    /* A link may have led to another server, for which the request was not meant. */
    if (strcmp(server, api_server()) != 0) console_leave(EXIT_SUCCESS);
    free(server);
    return true;
}

void sign_in_elsewhere(const char *unused) {
    (void)unused;
    json_t *reply = api_create(json_object(), "/me/codes");
    console_say(WORDS("On the other device, type this code or open this link. Either works once, "
                      "within ten minutes.",
                      "En el otro dispositivo, escribe este código o abre este enlace. Sirve una "
                      "vez, durante diez minutos."));
    struct text link = {0};
    text_printf(&link, "%s/" LINK_PATH "%s", api_server(), string_at(reply, "code"));
    console_quote(string_at(reply, "code"));
    console_quote(link.data);
    text_free(&link);
    json_decref(reply);
}
