#include "base/unicode.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

enum { REPLACEMENT = 0xFFFD, BYTES_A_UNIT = 3 };

static pthread_once_t once = PTHREAD_ONCE_INIT;
static const UNormalizer2 *decomposer, *folder;
static const USpoofChecker *checker;

/* ICU fails only for want of memory or of its own data. */
static void must_succeed(UErrorCode status) {
    if (U_SUCCESS(status)) return;
    fprintf(stderr, "ICU failed: %s\n", u_errorName(status));
    abort();
}

static void load_tables(void) {
    UErrorCode status = U_ZERO_ERROR;
    decomposer = unorm2_getNFKDInstance(&status);
    folder = unorm2_getInstance(NULL, "nfkc_cf", UNORM2_DECOMPOSE, &status);
    checker = uspoof_open(&status);
    must_succeed(status);
}

char *unicode_map(char *string, int32_t (*map)(int32_t character)) {
    char *mapped = memory_new(strlen(string) * U8_MAX_LENGTH + 1), *end = mapped;
    for (const char *in = string; *in;) {
        int32_t character = map(utf8_take(&in));
        if (character > 0) end = utf8_put(end, character);
    }
    free(string);
    return mapped;
}

/* As ICU's functions do, it gives the length of the whole result, whatever the room. */
typedef int32_t rewriter(const UChar *in, UChar *out, int32_t room, UErrorCode *status);

static char *rewrite(char *string, rewriter *write) {
    pthread_once(&once, load_tables);
    UErrorCode status = U_ZERO_ERROR, measuring = U_ZERO_ERROR;
    int32_t room = (int32_t)strlen(string) + 1;
    UChar *in = memory_new(room * sizeof *in);
    u_strFromUTF8WithSub(in, room, NULL, string, -1, REPLACEMENT, NULL, &status);

    room = write(in, NULL, 0, &measuring) + 1;
    UChar *out = memory_new(room * sizeof *out);
    write(in, out, room, &status);

    room *= BYTES_A_UNIT;
    string = u_strToUTF8(memory_resize(string, room), room, NULL, out, -1, &status);
    must_succeed(status);
    free(in);
    free(out);
    return string;
}

static int32_t write_decomposed(const UChar *in, UChar *out, int32_t room, UErrorCode *status) {
    return unorm2_normalize(decomposer, in, -1, out, room, status);
}

static int32_t write_folded(const UChar *in, UChar *out, int32_t room, UErrorCode *status) {
    return unorm2_normalize(folder, in, -1, out, room, status);
}

static int32_t write_skeleton(const UChar *in, UChar *out, int32_t room, UErrorCode *status) {
    return uspoof_getSkeleton(checker, 0, in, -1, out, room, status);
}

char *unicode_decompose(char *string) {
    return rewrite(string, write_decomposed);
}

char *unicode_fold(char *string) {
    return rewrite(string, write_folded);
}

char *unicode_skeleton(char *string) {
    return rewrite(string, write_skeleton);
}
