#include "console/token.h"

#include "base/command.h"
#include "base/text.h"
#include "console/console.h"
#include "console/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RANDOM_BYTES = 24 };

const char *token_given;

bool token_is_well_formed(const char *token) {
    size_t size = strspn(token, ID_ALPHABET ".~");
    return !token[size] && size >= TOKEN_MIN && size <= TOKEN_MAX;
}

static const char *checked(const char *token, const char *source) {
    if (!token_is_well_formed(token))
        console_fail(EXIT_USAGE, phrase("console.bad-token", "source", source, "min",
                                        DIGITS(TOKEN_MIN), "max", DIGITS(TOKEN_MAX)));
    return token;
}

_Noreturn static void fail_to_keep(const char *path) {
    console_fail(EXIT_FAILURE,
                 phrase("console.cannot-keep", "path", path, "cause", strerror(errno)));
}

static const char *path_for(const char *host) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (!state || *state != '/') state = words_printf("%s/.local/state", home ? home : "");
    return words_printf("%s/tapete/token-%s", state, host);
}

static void make_folders(const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *folder = words_printf("%.*s", (int)(slash - path), path);
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) fail_to_keep(folder);
    }
}

/* Put in place only once whole. */
static void store(const char *path, const char *token,
                  int (*place)(const char *from, const char *to)) {
    make_folders(path);
    struct text draft = {0};
    text_printf(&draft, "%s.XXXXXX", path);
    int file = mkstemp(draft.data); /* with mode 600 */
    if (file < 0) fail_to_keep(path);
    bool is_saved = dprintf(file, "%s\n", token) > 0 && fsync(file) == 0 &&
                    (place(draft.data, path) == 0 || errno == EEXIST);
    unlink(draft.data);
    if (!is_saved) fail_to_keep(path);
    close(file);
    text_free(&draft);
}

const char *token_make(void) {
    char hex[2 * RANDOM_BYTES + 1];
    unsigned char bytes[RANDOM_BYTES];
    if (getentropy(bytes, sizeof bytes) != 0) console_fail(EXIT_FAILURE, strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++) snprintf(hex + 2 * i, 3, "%02x", bytes[i]);
    return words_printf("%s", hex);
}

void token_save(const char *host, const char *token) {
    store(path_for(host), token, rename);
}

const char *token_for(const char *host) {
    static char saved[2 * TOKEN_MAX];
    if (token_given) return checked(token_given, "--token");
    const char *path = path_for(host);
    /* A link replaces nothing, so two consoles starting together agree on one token. */
    if (access(path, F_OK) != 0) store(path, token_make(), link);
    FILE *file = fopen(path, "r");
    if (!file) fail_to_keep(path);
    saved[fread(saved, 1, sizeof saved - 1, file)] = '\0';
    fclose(file);
    return checked(console_trim(saved), path);
}
