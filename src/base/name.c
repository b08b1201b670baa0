#include "base/name.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/utf8.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>

enum { MARKS_MAX = 8 }; /* on one base: enough for a Tibetan stack or a region's flag */

enum role {
    VISIBLE,
    MARK,   /* kept only on something visible */
    SPACE,  /* kept only between visible things */
    BLANK,  /* as a space, and written as the plain one */
    UNSEEN, /* dropped */
};

/* Where a character's Unicode properties would mislead. */
static const struct {
    int32_t first, last;
    enum role role;
} exceptions[] = {
    {0x180E, 0x180E, MARK},    /* the Mongolian vowel separator */
    {0x200C, 0x200D, MARK},    /* the joiners of Persian, Indic scripts and emoji */
    {0xE0020, 0xE007F, MARK},  /* the tags that spell a flag */
    {0x2800, 0x2800, BLANK},   /* Braille with no dots */
    {0x1D159, 0x1D159, BLANK}, /* a musical note with no head */
    {0xFFFC, 0xFFFC, UNSEEN},  /* stands for an object that is not there */
};

static enum role role_of(int32_t character) {
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (character >= exceptions[i].first && character <= exceptions[i].last)
            return exceptions[i].role;
    if (character == NOT_UTF8) return UNSEEN;
    if (u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
        return u_hasBinaryProperty(character, UCHAR_VARIATION_SELECTOR) ? MARK : UNSEEN;
    switch (u_charType(character)) {
    case U_CONTROL_CHAR:
    case U_FORMAT_CHAR: return UNSEEN;
    case U_NON_SPACING_MARK:
    case U_COMBINING_SPACING_MARK:
    case U_ENCLOSING_MARK: return MARK;
    case U_SPACE_SEPARATOR: return SPACE;
    case U_LINE_SEPARATOR:
    case U_PARAGRAPH_SEPARATOR: return BLANK;
    default: return VISIBLE;
    }
}

bool name_has_controls(const char *name) {
    while (*name)
        if (utf8_is_control(utf8_take(&name))) return true;
    return false;
}

void name_clean(char *name) {
    char *out = name, *end = name; /* `end` stays before any trailing spaces */
    int room = 0;                  /* for marks on the last character */
    for (const char *in = name; *in;) {
        int32_t character = utf8_take(&in);
        enum role role = role_of(character);
        bool is_space = role == SPACE || role == BLANK;
        if (role == UNSEEN || (role == MARK && !room) || (is_space && out == name)) continue;
        out = utf8_put(out, role == BLANK ? ' ' : character);
        room = role == VISIBLE ? MARKS_MAX : role == MARK ? room - 1 : 0;
        if (!is_space) end = out;
    }
    *end = '\0';
}

typedef int32_t hider(int32_t character); /* gives it back, or 0 */

static int32_t hide_blank(int32_t character) {
    enum role role = role_of(character);
    bool is_seen = role == VISIBLE || role == MARK;
    return is_seen && !u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)
               ? character
               : 0;
}

/* The marks of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Those without
 * which a word is another word, as in Japanese, Thai and the scripts of India, are in the classes
 * between. */
static int32_t hide_accent(int32_t character) {
    int class = u_getCombiningClass(character);
    bool is_accent = class == 1 || (class >= 10 && class <= 36) || class >= 200;
    return is_accent ? 0 : hide_blank(character);
}

static char *without_blanks(const char *name) {
    return unicode_map(memory_must_have(strdup(name)), hide_blank);
}

char *name_key(const char *name) {
    return unicode_map(unicode_fold(without_blanks(name)), hide_accent);
}

/* Folding hides that I looks like l, and keeping case that O is o, so a name has a shape for each.
 * One shape for both would join Ian to Lan. The third is of the name as it is written, since a few
 * letters decompose to ones that they do not look like, as the long s does. */
static void make_shapes(const char *name, hider *hide, char *shapes[NAME_SHAPES]) {
    shapes[0] = unicode_map(unicode_fold(without_blanks(name)), hide);
    shapes[1] = unicode_map(unicode_decompose(without_blanks(name)), hide);
    shapes[2] = without_blanks(name);
    for (int i = 0; i < NAME_SHAPES; i++) shapes[i] = unicode_skeleton(shapes[i]);
}

void name_shapes(const char *name, char *shapes[NAME_SHAPES]) {
    make_shapes(name, hide_accent, shapes);
}

static char version[U_MAX_VERSION_STRING_LENGTH];

static void read_version(void) {
    UVersionInfo numbers;
    u_getVersion(numbers);
    u_versionToString(numbers, version);
}

/* ICU's own, since its confusables can be corrected within one version of Unicode. */
const char *name_shapes_version(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_version);
    return version;
}

int name_length(const char *name) {
    int length = 0;
    while (*name) length += role_of(utf8_take(&name)) != MARK;
    return length;
}

/* Frees both. */
static bool are_equal(char *one, char *other) {
    bool are = strcmp(one, other) == 0;
    free(one);
    free(other);
    return are;
}

bool names_share_key(const char *one, const char *other) {
    return are_equal(name_key(one), name_key(other));
}

static bool share_shape(const char *one, const char *other, hider *hide) {
    char *ones[NAME_SHAPES], *others[NAME_SHAPES];
    make_shapes(one, hide, ones);
    make_shapes(other, hide, others);
    bool is_shared = false;
    for (int i = 0; i < NAME_SHAPES; i++) is_shared |= are_equal(ones[i], others[i]);
    return is_shared;
}

bool names_are_confusable(const char *one, const char *other) {
    return share_shape(one, other, hide_accent);
}

bool names_look_alike(const char *one, const char *other) {
    return share_shape(one, other, hide_blank);
}
