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

const char *api_token(void);

/* Each result is the caller's to release. Paths are printf formats. */
#define API_PATH(index) __attribute__((format(printf, index, (index) + 1)))
json_t *api_get(const char *path, ...) API_PATH(1);
json_t *api_find(const char *path, ...) API_PATH(1); /* NULL if there is no such thing */
char *api_get_text(const char *path, ...) API_PATH(1);

/* Both take the reference to the body. Only `api_post` repeats its request, which must be safe. */
json_t *api_post(json_t *body, const char *path, ...) API_PATH(2);
json_t *api_create(json_t *body, const char *path);

/* A GET, or a POST if there is a body, for which a conflict with the game's state (409) is no
 * failure: it is told to the person, and gives NULL. Nor is an action against the rules (422),
 * which gives the problem. */
json_t *api_try(json_t *body, const char *path, ...) API_PATH(2);

/* The game's latest snapshot, once it is no longer state `after`, however long that takes. It is an
 * earlier one if the server was restored from a backup. */
json_t *api_await_state(const char *game, int after);

bool api_could_be_id(const char *string); /* or an invite */

/* What the server sent, as "" and 0 where it is missing. */
const char *string_of(const json_t *value);
const char *string_at(const json_t *object, const char *name);
int number_at(const json_t *object, const char *name);

#endif
