#include "console/sign_in.h"

#include "base/command.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/token.h"
#include "console/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LINK_PATH "#/sign-in/"

enum { CODE_LENGTH = 12, KEY_LENGTH = 28 };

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
        console_say(phrase("console.loss.name", "name", string_at(player, "name")));
    else if (has_any("games") || has_any("contests"))
        console_say(phrase("console.loss.games"));
    else
        return;
    json_decref(player);
    if (!ask_yes(phrase("console.ask.sign-in"))) console_leave(EXIT_FAILURE);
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
        console_say(phrase("console.dead-link"));
        return false;
    }
    api_keep_token(token);
    json_decref(player);
    return true;
}

static bool try_secret(const char *typed) {
    const char *link = strstr(typed, LINK_PATH);
    /* A copy, since the next question overwrites an answer. */
    const char *secret = words_printf("%s", link ? link + strlen(LINK_PATH) : typed);
    const char *kind = kind_of(secret);
    bool is_token = link && token_is_well_formed(secret);
    if (!kind && !is_token) {
        console_say(phrase("console.help.code"));
        return false;
    }
    if (link) api_use(typed);
    confirm_loss();
    return is_token ? adopt(secret) : redeem(kind, secret);
}

static void greet(void) {
    json_t *player = api_find("/me");
    console_say(phrase(player ? "console.signed-in.as" : "console.signed-in", "server",
                       api_server(), "name", string_at(player, "name")));
    json_decref(player);
}

void sign_in(const char *secret) {
    if (token_given) console_fail(EXIT_USAGE, phrase("console.token-given"));
    const char *help = phrase("console.help.code");
    if (!secret) console_show(help);
    while (!try_secret(secret ? secret : ask_line(phrase("console.prompt.code"), help)))
        if (secret) console_leave(EXIT_FAILURE);
    greet();
}

bool sign_in_offer(const char *why) {
    if (token_given) return false;
    if (!console_is_typed_at())
        console_fail(EXIT_FAILURE,
                     phrase("console.must-sign-in", "why", why, "server", api_server()));
    console_allow_interrupts();
    console_show(why);
    const char *server = words_printf("%s", api_server());
    sign_in(NULL);
    /* A link may have led to another server, for which the request was not meant. */
    if (strcmp(server, api_server()) != 0) console_leave(EXIT_SUCCESS);
    return true;
}

void sign_in_elsewhere(const char *unused) {
    (void)unused;
    json_t *reply = api_create(json_object(), "/me/codes");
    console_say(phrase("console.code"));
    console_quote(string_at(reply, "code"));
    console_quote(words_printf("%s/" LINK_PATH "%s", api_server(), string_at(reply, "code")));
    json_decref(reply);
}
