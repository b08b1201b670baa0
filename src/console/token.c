#include "console/token.h"

#include "base/command.h"
#include "base/text.h"
#include "console/console.h"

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
        console_fail(EXIT_USAGE,
                     WORDS("%s must hold a token: %d to %d URL-safe characters.",
                           "%s debe contener un token: de %d a %d caracteres válidos en una URL."),
                     source, TOKEN_MIN, TOKEN_MAX);
    return token;
}

_Noreturn static void fail_to_keep(const char *path) {
    console_fail(EXIT_FAILURE,
                 WORDS("Cannot keep your token in %s: %s. Set XDG_STATE_HOME, or give --token.",
                       "No se puede guardar tu token en %s: %s. Define XDG_STATE_HOME o usa "
                       "--token."),
                 path, strerror(errno));
}

static struct text path_for(const char *host) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    struct text path = {0};
    if (state && *state == '/')
        text_add(&path, state);
    else
        text_printf(&path, "%s/.local/state", home ? home : "");
    text_printf(&path, "/tapete/token-%s", host);
    return path;
}

static void make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) fail_to_keep(path);
        *slash = '/';
    }
}

/* Put in place only once whole. */
static void store(char *path, const char *token, int (*place)(const char *from, const char *to)) {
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

/* A link replaces nothing, so two consoles starting together agree on one token. */
static void create(char *path) {
    unsigned char bytes[RANDOM_BYTES];
    char hex[2 * RANDOM_BYTES + 1];
    if (getentropy(bytes, sizeof bytes) != 0) fail_to_keep(path);
    for (size_t i = 0; i < sizeof bytes; i++) snprintf(hex + 2 * i, 3, "%02x", bytes[i]);
    store(path, hex, link);
}

void token_save(const char *host, const char *token) {
    struct text path = path_for(host);
    store(path.data, token, rename);
    text_free(&path);
}

const char *token_for(const char *host) {
    static char saved[2 * TOKEN_MAX];
    if (token_given) return checked(token_given, "--token");
    struct text path = path_for(host);
    if (access(path.data, F_OK) != 0) create(path.data);
    FILE *file = fopen(path.data, "r");
    if (!file) fail_to_keep(path.data);
    saved[fread(saved, 1, sizeof saved - 1, file)] = '\0';
    fclose(file);
    const char *token = checked(console_trim(saved), path.data);
    text_free(&path);
    return token;
}
