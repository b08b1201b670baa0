#include "base/name.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MARKS_MAX = 8 }; /* on one base: enough for a Tibetan stack or a region's flag */
enum { NOT_UTF8 = -1, ZERO_WIDTH_SPACE = 0x200B };

enum role {
    VISIBLE,
    MARK,   /* kept only on something visible */
    SPACE,  /* kept only between visible things */
    BLANK,  /* as a space, and written as the plain one */
    UNSEEN, /* dropped */
};

/* Where a character's Unicode properties would mislead. The first match counts. */
static const struct {
    int32_t first, last;
    enum role role;
} exceptions[] = {
    {0x180B, 0x180F, MARK},    /* Mongolian variation selectors and vowel separator */
    {0x200C, 0x200D, MARK},    /* the joiners of Persian, Indic scripts and emoji */
    {0xFE00, 0xFE0F, MARK},    /* variation selectors */
    {0xE0100, 0xE01EF, MARK},  /* and those of ideographs */
    {0xE0020, 0xE007F, MARK},  /* the tags that spell a flag */
    {0x2800, 0x2800, BLANK},   /* Braille with no dots */
    {0x1D159, 0x1D159, BLANK}, /* a musical note with no head */
    {0xFFFC, 0xFFFC, UNSEEN},  /* stands for an object that is not there */
    {0x2065, 0x2065, UNSEEN},  /* these three are ignorable though unassigned, */
    {0xFFF0, 0xFFF8, UNSEEN},  /* which utf8proc does not record */
    {0xE0000, 0xE0FFF, UNSEEN},
};

static enum role role_of(int32_t character) {
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (character >= exceptions[i].first && character <= exceptions[i].last)
            return exceptions[i].role;
    if (character == NOT_UTF8 || utf8proc_get_property(character)->ignorable) return UNSEEN;
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF: return UNSEEN;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME: return MARK;
    case UTF8PROC_CATEGORY_ZS: return SPACE;
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return BLANK;
    default: return VISIBLE;
    }
}

/* Takes one character, or one byte that is NOT_UTF8. */
static int32_t take(const char **string) {
    int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*string, -1, &character);
    *string += size > 0 ? size : 1;
    return size > 0 ? character : NOT_UTF8;
}

bool name_has_controls(const char *name) {
    while (*name)
        if (utf8proc_category(take(&name)) == UTF8PROC_CATEGORY_CC) return true;
    return false;
}

void name_clean(char *name) {
    char *out = name, *end = name; /* `end` stays before any trailing spaces */
    int room = 0;                  /* for marks on the last character */
    for (const char *in = name; *in;) {
        int32_t character = take(&in);
        enum role role = role_of(character);
        bool is_space = role == SPACE || role == BLANK;
        if (role == UNSEEN || (role == MARK && !room) || (is_space && out == name)) continue;
        out += utf8proc_encode_char(role == BLANK ? ' ' : character, (uint8_t *)out);
        room = role == VISIBLE ? MARKS_MAX : role == MARK ? room - 1 : 0;
        if (!is_space) end = out;
    }
    *end = '\0';
}

/* utf8proc_map cannot be told to drop a character, but it drops an ignorable one. */
static int32_t hide_blank(int32_t character, void *unused) {
    (void)unused;
    enum role role = role_of(character);
    return role == VISIBLE || role == MARK ? character : ZERO_WIDTH_SPACE;
}

/* The marks of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Those without
 * which a word is another word, as in Japanese, Thai and the scripts of India, are in the classes
 * between. */
static int32_t hide_accent(int32_t character, void *unused) {
    int class = utf8proc_get_property(character)->combining_class;
    bool is_accent = class == 1 || (class >= 10 && class <= 36) || class >= 200;
    return is_accent ? ZERO_WIDTH_SPACE : hide_blank(character, unused);
}

/* Without case, compatibility forms and what `hide` hides, and with every mark apart from its
 * letter. The caller frees it. */
static char *fold(const char *name, utf8proc_custom_func hide) {
    utf8proc_option_t folding = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    uint8_t *folded;
    utf8proc_ssize_t size =
        utf8proc_map_custom((const uint8_t *)name, 0, &folded,
                            UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | folding, hide, NULL);
    return size < 0 ? memory_must_have(strdup(name)) : (char *)folded;
}

/* The first pass takes the accents off their letters, so that the second can see them. */
char *name_key(const char *name) {
    char *apart = fold(name, hide_blank), *key = fold(apart, hide_accent);
    free(apart);
    return key;
}

int name_length(const char *name) {
    int length = 0;
    while (*name) length += role_of(take(&name)) != MARK;
    return length;
}

/* Frees both. */
static bool are_equal(char *one, char *other) {
    bool are = strcmp(one, other) == 0;
    free(one);
    free(other);
    return are;
}

bool names_look_alike(const char *one, const char *other) {
    return are_equal(fold(one, hide_blank), fold(other, hide_blank));
}

bool names_share_key(const char *one, const char *other) {
    return are_equal(name_key(one), name_key(other));
}
