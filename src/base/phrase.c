#include "base/phrase.h"

#include "base/assets.h"

#include <err.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { CODE_SIZE = 16 };

static json_t *files;

static void read_files(void) {
    files = json_object();
    for (const struct asset *asset = catalogue_assets; asset->path; asset++) {
        const char *name = strrchr(asset->path, '/') + 1;
        char code[CODE_SIZE];
        snprintf(code, sizeof code, "%.*s", (int)strcspn(name, "."), name);
        json_error_t fault;
        json_t *file = json_loadb(asset->bytes, asset->size, JSON_REJECT_DUPLICATES, &fault);
        if (!file) errx(EXIT_FAILURE, "%s, line %d: %s", asset->path, fault.line, fault.text);
        json_object_set_new(files, code, file);
    }
}

const json_t *phrase_files(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_files);
    return files;
}

const char *phrase_of(const json_t *file, const char *key) {
    const char *name, *phrase = NULL;
    json_t *section;
    json_object_foreach ((json_t *)file, name, section) {
        if ((phrase = json_string_value(json_object_get(section, key)))) break;
    }
    return phrase;
}

static const char *value_of(const char *const blanks[], const char *name) {
    for (; *blanks; blanks += 2)
        if (strcmp(*blanks, name) == 0) return blanks[1];
    return "";
}

static const char *form_for(const char *value, char *forms, const struct plurals *plurals) {
    for (char *form; (form = strsep(&forms, "|"));) {
        if (!forms) return form;
        const char *label = strsep(&form, ":");
        int number = (int)strtol(value, NULL, 10);
        if (form &&
            (strcmp(label, value) == 0 || (plurals && plurals->has(plurals->rules, label, number))))
            return form;
    }
    return value;
}

void phrase_fill(struct text *out, const char *phrase, const char *const blanks[],
                 const struct plurals *plurals) {
    struct text copy = {0};
    text_add(&copy, phrase);
    for (char *rest = copy.data; rest;) {
        text_add(out, strsep(&rest, "{"));
        char *forms = strsep(&rest, "}");
        if (!forms) break;
        const char *value = value_of(blanks, strsep(&forms, "|"));
        text_add(out, form_for(value, forms, plurals));
    }
    text_free(&copy);
}

const char *phrase_digits(char digits[DIGITS_SIZE], int number) {
    snprintf(digits, DIGITS_SIZE, "%d", number);
    return digits;
}
