/* Requests to the server, with this person's token. Once the server has answered, a request that
 * is safe to repeat is repeated for a minute, which carries a game across a restart. A failure that
 * the caller is not given ends the program with its cause. */
#ifndef TAPETE_API_H
#define TAPETE_API_H

#include <jansson.h>
#include <stdbool.h>

#define USUAL_SERVER "http://127.0.0.1:8080"

/* Chooses the server: a URL, or HOST:PORT. A fragment is dropped, so a browser's link will do. */
void api_use(const char *address);
const char *api_server(void); /* without a final slash, and safe to paste into a shell */

void api_keep_token(const char *token); /* saves it for this server, and sends it from now on */

/* Called when the token is revoked or is no member's. If it gives true, the request is sent again.
 */
extern bool (*api_offer_sign_in)(const char *why);

/* The refusals that are no failure, and give NULL. */
enum tolerance {
    TOLERATE_NOTHING,
    IGNORE_NOT_FOUND,
    IGNORE_NO_ACCOUNT, /* not found, or a token that is turned away */
    IGNORE_NO_STATE,   /* not found, or not started */
    TELL_WRONG_KEY,    /* to the person */
    TELL_CONFLICT,     /* likewise. An action against the rules (422) then gives its problem. */
};

/* A GET, or a POST if there is a body, which must be safe to repeat. It takes the reference to the
 * body. Here and below, the result is the caller's to release. */
json_t *api_send(enum tolerance tolerance, json_t *body, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define api_get(...) api_send(TOLERATE_NOTHING, NULL, __VA_ARGS__)
#define api_find(...) api_send(IGNORE_NOT_FOUND, NULL, __VA_ARGS__)
#define api_post(body, ...) api_send(TOLERATE_NOTHING, body, __VA_ARGS__)
#define api_try(body, ...) api_send(TELL_CONFLICT, body, __VA_ARGS__)

/* A POST that makes something. Its Idempotency-Key makes it safe to repeat. */
json_t *api_make(enum tolerance tolerance, json_t *body, const char *path);
#define api_create(body, path) api_make(TOLERATE_NOTHING, body, path)

json_t *api_patch(json_t *body, const char *path); /* is not repeated, and tells a conflict */

/* These two do not send this person's token, and give NULL if the secret opens no account. */
json_t *api_redeem(json_t *body); /* a code or a recovery key, for a token */
json_t *api_get_as(const char *token, const char *path);

/* The game's latest snapshot, once it is no longer state `after`, however long that takes. It is an
 * earlier one if the server was restored from a backup, and NULL if the game is gone. `attend`,
 * unless NULL, must read each line that is typed meanwhile. */
json_t *api_await_state(const char *game, int after, void (*attend)(void));

bool api_could_be_id(const char *string); /* or an invite */

#endif
