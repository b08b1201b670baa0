#include "console/answer.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "console/words.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>

static bool is_utf8(const char *string) {
    while (*string)
        if (utf8_take(&string) == NOT_UTF8) return false;
    return true;
}

static int32_t blank_out_signs(int32_t character) {
    return U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK) ? character : ' ';
}

static int32_t hide_mark(int32_t character) {
    return U_GET_GC_MASK(character) & U_GC_M_MASK ? 0 : character;
}

/* An array of its words, in their plainest form. What is not UTF-8 has none. */
static json_t *words_of(const char *phrase) {
    json_t *words = json_array();
    if (!is_utf8(phrase)) return words;
    char *plain = unicode_map(memory_must_have(strdup(phrase)), blank_out_signs);
    plain = unicode_map(unicode_fold(plain), hide_mark);
    for (char *rest = plain, *word; (word = strsep(&rest, " "));)
        if (*word) json_array_append_new(words, json_string(word));
    free(plain);
    return words;
}

static bool compare(const char *answer, const char *phrase,
                    int (*agree)(const json_t *typed, const json_t *words)) {
    json_t *typed = words_of(answer), *words = words_of(phrase);
    bool agrees = json_array_size(typed) && agree(typed, words);
    json_decref(typed);
    json_decref(words);
    return agrees;
}

bool answer_is(const char *answer, const char *phrase) {
    return compare(answer, phrase, json_equal);
}

static bool has_word(const json_t *words, const json_t *word) {
    for (size_t i = 0; i < json_array_size(words); i++)
        if (json_equal(json_array_get(words, i), word)) return true;
    return false;
}

static int are_among(const json_t *typed, const json_t *words) {
    for (size_t i = 0; i < json_array_size(typed); i++)
        if (!has_word(words, json_array_get(typed, i))) return false;
    return true;
}

bool answer_is_within(const char *answer, const char *phrase) {
    return compare(answer, phrase, are_among);
}

bool answer_as_number(const char *answer, int min, int max, int *number) {
    bool has_mark = text_matches(answer, "*[.)]");
    char *figures = memory_must_have(strndup(answer, strlen(answer) - has_mark));
    long long value;
    bool is_number = text_to_number(figures, min, max, &value);
    if (is_number) *number = (int)value;
    free(figures);
    return is_number;
}

/* Which of these the answer is, or NULL. If languages disagree, the person's decides. */
static const char *meaning_of(const char *answer, const char *const meanings[]) {
    const char *found = NULL;
    size_t best = SIZE_MAX;
    for (; *meanings; meanings++) {
        json_t *typed = json_array();
        words_add_translations(typed, words_printf("typed.%s", *meanings));
        for (size_t i = 0; i < json_array_size(typed) && i < best; i++) {
            if (!answer_is_within(answer, json_string_value(json_array_get(typed, i)))) continue;
            found = *meanings;
            best = i;
        }
        json_decref(typed);
    }
    return found;
}

bool answer_means(const char *answer, const char *command) {
    const char *meaning =
        meaning_of(answer, NAMES("quit", "help", "rules", "auto", "yes", "no", "hint", "resign",
                                 "back", "next", "first", "last"));
    return meaning && strcmp(meaning, command) == 0;
}

/* The word that ids use for this one, which is "" if they leave it out. */
static const char *id_word(const char *word) {
    const char *meaning = meaning_of(word, NAMES("head", "tail", "up", "down", "pass", "draw",
                                                 "deal", "roll", "move", "filler"));
    if (!meaning) return word;
    return strcmp(meaning, "filler") == 0 ? "" : meaning;
}

bool answer_is_end(const char *word) {
    return names_find(NAMES("head", "tail", "up", "down"), word) >= 0;
}

/* An id has a tile's higher half first. */
static void turn_tile(char *id) {
    if (!text_matches(id, "[0-9]-[0-9]*") || id[0] >= id[2]) return;
    char low = id[0];
    id[0] = id[2];
    id[2] = low;
}

static void add_word(struct text *id, const char *word) {
    if (*word) text_printf(id, "%s%s", id->size ? "-" : "", word);
}

char *answer_as_action(const char *answer) {
    json_t *words = words_of(answer);
    struct text id = {0};
    const char *end = ""; /* goes last, wherever it was typed */
    text_add(&id, "");
    for (size_t i = 0; i < json_array_size(words); i++) {
        const char *word = id_word(json_string_value(json_array_get(words, i)));
        if (!*end && answer_is_end(word))
            end = word;
        else
            add_word(&id, word);
    }
    add_word(&id, end);
    json_decref(words);
    turn_tile(id.data);
    return id.data;
}
