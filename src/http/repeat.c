#include "http/repeat.h"

#include "base/memory.h"
#include "http/router.h"

#include <ctype.h>
#include <string.h>

enum { KEY_CHARACTERS = 255 };

/* The draft has a string in quotes, with \" and \\ in it. Most clients send it bare. */
static bool read_key(const char *value, char key[KEY_CHARACTERS + 1]) {
    const char *end = value + strlen(value);
    while (end > value && strchr(" \t\r", end[-1])) end--;
    bool is_quoted = *value == '"';
    if (is_quoted && (++value == end || *--end != '"')) return false;
    size_t size = 0;
    for (; value < end; value++) {
        if (is_quoted &&
            (*value == '"' || (*value == '\\' && (++value == end || !strchr("\"\\", *value)))))
            return false;
        if (!isprint((unsigned char)*value) || size == KEY_CHARACTERS) return false;
        key[size++] = *value;
    }
    key[size] = '\0';
    return size;
}

/* A client may write the same body again in another order. A record is taken as it is, since it is
 * not parsed until its client's rate allows. */
static bool describe(struct request *request, struct text *text) {
    char hash[HASH_SIZE];
    text_printf(text, "%s\n", request->path);
    for (int i = 0; request->route->parameters[i]; i++)
        text_printf(text, "%s\n", request->parameters[i] ? request->parameters[i] : "");
    if (request->route->body_limit && request->body.size) {
        text_add(text, secret_hash_bytes(request->body.data, request->body.size, hash));
        return true;
    }
    if (!request_optional_json(request)) return false;
    if (request->json)
        text_add_json_as(text, request->json, JSON_SORT_KEYS | JSON_ENCODE_ANY);
    else
        text_add(text, "{}");
    return true;
}

static bool begin(struct request *request) {
    struct error *error = &request->error;
    char key[KEY_CHARACTERS + 1];
    struct text text = {0};
    if (!read_key(request->idempotency_key, key))
        return invalid(error,
                       "Send one Idempotency-Key of 1 to %d printable ASCII characters, bare or in "
                       "double quotes. A random UUID is a good one.",
                       KEY_CHARACTERS);
    if (!*request->token.hash)
        return fail(error, ERROR_TOKEN_REQUIRED,
                    "An Idempotency-Key needs a bearer token. If you have none yet, make one up of "
                    "%d to %d random letters and digits.",
                    TOKEN_MIN, TOKEN_MAX);
    if (!token_require_form(&request->token, error) || !describe(request, &text)) {
        text_free(&text);
        return false;
    }
    request->receipt = memory_new(sizeof *request->receipt);
    receipt_begin(request->receipt, &request->token, key, text.data);
    text_free(&text);
    return true;
}

bool repeat_look_up(struct request *request) {
    const struct route *route = request->route;
    if (!request->idempotency_key || !route->repeat || request->handler != route->handler)
        return true;
    if ((!request->receipt && !begin(request)) ||
        !receipt_look_up(request->receipt, &request->token, &request->error))
        return false;
    if (!request->receipt->is_stored) return true;
    request->handler = route->repeat;
    request->is_loaded = true; /* the game in the path may be gone, and the repeat needs none */
    return true;
}

bool repeat_was_overtaken(struct request *request) {
    struct receipt *receipt = request->receipt;
    return receipt && !receipt->is_stored && request->handler == request->route->handler &&
           !store_refused_read() && receipt_look_up(receipt, &request->token, &(struct error){0}) &&
           receipt->is_stored;
}
