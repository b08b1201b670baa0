/* Reading UTF-8 with ICU's macros alone, so that the engine links no Unicode library. */
#ifndef TAPETE_UTF8_H
#define TAPETE_UTF8_H

#include <stdbool.h>
#include <unicode/utf8.h>

enum { NOT_UTF8 = U_SENTINEL };

/* Takes one character, or one byte that is NOT_UTF8. */
static inline int32_t utf8_take(const char **string) {
    int32_t character, size = 0;
    U8_NEXT(*string, size, -1, character);
    *string += character == NOT_UTF8 ? 1 : size;
    return character;
}

/* Gives the end of what it wrote, which is at most U8_MAX_LENGTH bytes. */
static inline char *utf8_put(char *out, int32_t character) {
    int32_t size = 0;
    U8_APPEND_UNSAFE(out, size, character);
    return out + size;
}

/* Unicode's category Cc, which is fixed for ever. */
static inline bool utf8_is_control(int32_t character) {
    return (character >= 0 && character < ' ') || (character >= 0x7F && character <= 0x9F);
}

#endif
