#include "console/words.h"

#include "base/catalogue.h"
#include "base/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const struct catalogue *spoken;
static json_t *game_at_hand;

const char *words_keep(char *string) {
    static json_t *kept;
    if (!kept) kept = json_object();
    json_object_set_new_nocheck(kept, string, json_null());
    const char *copy = json_object_iter_key(json_object_iter_at(kept, string));
    free(string);
    return copy;
}

const char *words_printf(const char *format, ...) {
    char *string;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&string, format, arguments);
    va_end(arguments);
    return words_keep(memory_must_have(size < 0 ? NULL : string));
}

const char *words_of_value(const json_t *value) {
    return json_is_string(value) ? json_string_value(value)
           : value               ? words_keep(json_dumps(value, JSON_ENCODE_ANY))
                                 : "null";
}

static const char *locale(void) {
    for (const char *const *name = NAMES("LC_ALL", "LC_MESSAGES", "LANG"); *name; name++) {
        const char *value = getenv(*name);
        if (value && *value) return words_printf("%.*s", (int)strcspn(value, ".@"), value);
    }
    return NULL;
}

void words_set_up(void) {
    spoken = catalogue_for(locale());
}

const char *words_language(void) {
    return spoken->code;
}

void words_set_game(json_t *game) {
    json_decref(game_at_hand);
    game_at_hand = game;
}

const json_t *words_game(void) {
    return game_at_hand;
}

static struct voice voice_of(const struct catalogue *catalogue) {
    return (struct voice){catalogue, member_text(game_at_hand, "ruleset"),
                          member_get(game_at_hand, "options")};
}

bool words_have(const char *key) {
    return voice_phrase(voice_of(spoken), key);
}

const char *words_phrase(const char *const key_and_blanks[]) {
    const char *key = *key_and_blanks, *dot = strrchr(key, '.');
    struct text filled = {0};
    text_add(&filled, "");
    if (!voice_add(&filled, voice_of(spoken), key, key_and_blanks + 1))
        text_add(&filled, dot ? dot + 1 : key);
    return words_keep(filled.data);
}

const char *words_either(const char *const items[], int count) {
    struct text list = {0};
    voice_add_list(&list, voice_of(spoken), JOIN_OR, items, count);
    return words_keep(list.data);
}

json_t *words_keys(const char *start) {
    json_t *keys = json_array(), *words;
    const char *key;
    json_object_foreach (catalogue_for(NULL)->phrases, key, words)
        if (strncmp(key, start, strlen(start)) == 0) json_array_append_new(keys, json_string(key));
    return keys;
}

void words_add_translations(json_t *phrases, const char *key) {
    size_t first = json_array_size(phrases);
    for (const struct catalogue *each = catalogues(); each->code; each++)
        json_array_insert_new(phrases, each == spoken ? first : json_array_size(phrases),
                              json_string(voice_phrase(voice_of(each), key)));
}

/* Only the server can say which rule or which member a request has offended. */
const char *words_refusal(const json_t *problem) {
    const char *code = member_text(problem, "code"), *detail = member_text(problem, "detail");
    if (code && names_find(NAMES("illegal-action", "invalid-request"), code) < 0) {
        const char *key = words_printf("console.refused.%s", code);
        if (!words_have(key)) key = words_printf("refused.%s", code);
        if (words_have(key)) return phrase(key);
    }
    return detail ? detail : "";
}
