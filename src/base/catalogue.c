#include "base/catalogue.h"

#include "base/member.h"
#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ulistformatter.h>
#include <unicode/uloc.h>
#include <unicode/upluralrules.h>
#include <unicode/ustring.h>

enum { WANTED_SIZE = 256, KEY_SIZE = 128, CATEGORY_SIZE = 16, BLANKS_MAX = 16 };

static struct catalogue *all;
static const char **codes;
static int count_of_all;
static const struct catalogue *fallback;

static bool is_of_category(const void *rules, const char *category, int number) {
    UChar wide[CATEGORY_SIZE] = {0};
    char found[CATEGORY_SIZE];
    uplrules_select(rules, number, wide, CATEGORY_SIZE - 1, &(UErrorCode){U_ZERO_ERROR});
    return strcmp(u_austrcpy(found, wide), category) == 0;
}

static struct catalogue catalogue_of(const char *code, json_t *file) {
    UErrorCode status = U_ZERO_ERROR;
    json_t *phrases = json_object(), *section;
    const char *name;
    json_object_foreach (file, name, section) json_object_update(phrases, section);
    return (struct catalogue){
        code,
        phrases,
        {is_of_category, memory_must_have(uplrules_open(code, &status))},
        {ulistfmt_openForType(code, ULISTFMT_TYPE_AND, ULISTFMT_WIDTH_WIDE, &status),
         ulistfmt_openForType(code, ULISTFMT_TYPE_OR, ULISTFMT_WIDTH_WIDE, &status)}};
}

static void open_all(void) {
    const char *code;
    json_t *file;
    all = memory_new((json_object_size(phrase_files()) + 1) * sizeof *all);
    codes = memory_new((json_object_size(phrase_files()) + 1) * sizeof *codes);
    json_object_foreach ((json_t *)phrase_files(), code, file) {
        codes[count_of_all] = code;
        all[count_of_all++] = catalogue_of(code, file);
    }
    fallback = &all[names_find(codes, PHRASES_FALLBACK)];
}

const struct catalogue *catalogues(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_all);
    return all;
}

const char *const *catalogue_codes(void) {
    catalogues();
    return codes;
}

/* Only the first few choices of a very long list count, so that it cannot hold up a thread. */
const struct catalogue *catalogue_for(const char *wanted) {
    catalogues();
    if (!wanted) return fallback;
    char list[WANTED_SIZE], best[ULOC_FULLNAME_CAPACITY] = "";
    COPY_STRING(list, wanted);
    if (strlen(wanted) >= sizeof list && strchr(list, ',')) *strrchr(list, ',') = '\0';
    UErrorCode status = U_ZERO_ERROR;
    UEnumeration *spoken = uenum_openCharStringsEnumeration(codes, count_of_all, &status);
    uloc_acceptLanguageFromHTTP(best, sizeof best - 1, NULL, list, spoken, &status);
    uenum_close(spoken);
    int index = names_find(codes, best);
    return index < 0 ? fallback : &all[index];
}

static bool add_sentence(struct text *out, const struct catalogue *catalogue, char *fields) {
    const char *phrase = member_text(catalogue->phrases, strsep(&fields, "\t"));
    const char *blanks[BLANKS_MAX * 2 + 1] = {0};
    for (int i = 0; fields && i < BLANKS_MAX * 2; i++) blanks[i] = strsep(&fields, "\t");
    if (phrase) phrase_fill(out, phrase, blanks, &catalogue->plurals);
    return phrase;
}

void catalogue_add_detail(struct text *out, const struct catalogue *catalogue,
                          const struct error *error) {
    char wording[sizeof error->wording];
    size_t start = out->size;
    bool is_whole = true;
    COPY_STRING(wording, error->wording);
    for (char *lines = wording; lines && is_whole;) {
        text_add(out, out->size > start ? " " : "");
        is_whole = add_sentence(out, catalogue, strsep(&lines, "\n"));
    }
    if (is_whole) return;
    out->size = start;
    text_add(out, error->detail);
}

static const char *phrase_for_option(const json_t *phrases, const char *name, const json_t *value,
                                     const char *key) {
    char scoped[KEY_SIZE];
    const char *word = json_is_boolean(value)  ? json_is_true(value) ? "true" : "false"
                       : json_is_string(value) ? json_string_value(value)
                                               : DIGITS((int)json_integer_value(value));
    snprintf(scoped, sizeof scoped, "%s=%s:%s", name, word, key);
    return member_text(phrases, scoped);
}

static const char *phrase_in(const json_t *phrases, struct voice voice, const char *key) {
    const char *name, *phrase;
    json_t *value;
    json_object_foreach ((json_t *)voice.options, name, value) {
        if ((phrase = phrase_for_option(phrases, name, value, key))) return phrase;
    }
    char scoped[KEY_SIZE];
    snprintf(scoped, sizeof scoped, "%s:%s", voice.ruleset ? voice.ruleset : "", key);
    return (phrase = member_text(phrases, scoped)) ? phrase : member_text(phrases, key);
}

const char *voice_phrase(struct voice voice, const char *key) {
    const char *phrase = phrase_in(voice.catalogue->phrases, voice, key);
    return phrase || voice.catalogue == fallback ? phrase
                                                 : phrase_in(fallback->phrases, voice, key);
}

bool voice_add(struct text *out, struct voice voice, const char *key, const char *const blanks[]) {
    const char *phrase = voice_phrase(voice, key);
    if (phrase) phrase_fill(out, phrase, blanks, &voice.catalogue->plurals);
    return phrase;
}

static UChar *widened(const char *string) {
    int32_t room = (int32_t)strlen(string) + 1;
    return u_strFromUTF8WithSub(memory_new((size_t)room * sizeof(UChar)), room, NULL, string, -1,
                                '?', NULL, &(UErrorCode){U_ZERO_ERROR});
}

static void add_narrowed(struct text *out, const UChar *wide, int32_t length) {
    int32_t room = 3 * length + 1, size = 0; /* a unit of UTF-16 is at most three bytes */
    char *start = text_make_room(out, (size_t)room);
    u_strToUTF8(start, room, &size, wide, length, &(UErrorCode){U_ZERO_ERROR});
    text_end_at(out, start + size);
}

void voice_add_list(struct text *out, struct voice voice, enum joining joining,
                    const char *const items[], int count) {
    const UListFormatter *format = voice.catalogue->lists[joining];
    UChar **wide = memory_new((size_t)(count + 1) * sizeof *wide);
    for (int i = 0; i < count; i++) wide[i] = widened(items[i]);
    const UChar *const *list = (const UChar *const *)wide;
    int32_t length =
        ulistfmt_format(format, list, NULL, count, NULL, 0, &(UErrorCode){U_ZERO_ERROR});
    UChar *joined = memory_new((size_t)(length + 1) * sizeof *joined);
    ulistfmt_format(format, list, NULL, count, joined, length + 1, &(UErrorCode){U_ZERO_ERROR});
    add_narrowed(out, joined, length);
    for (int i = 0; i < count; i++) free(wide[i]);
    free(wide);
    free(joined);
}
