#include "words/page.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

int page_item(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

bool page_is(const json_t *object, const char *member, const char *word) {
    return strcmp(string_at(object, member), word) == 0;
}

bool page_has_pairs(const struct page *page) {
    return json_is_true(member_get(page->voice.options, "pairs")) ||
           page_is(page->voice.options, "variant", "partners");
}

bool page_is_viewers(const struct page *page, int seat) {
    return page->viewer & SEAT((unsigned)seat % SEATS_MAX);
}

const char *page_keep(struct page *page, struct text text) {
    page->scraps = memory_grow(page->scraps, page->scrap_count, sizeof *page->scraps);
    page->scraps[page->scrap_count++] = text;
    return text.data ? text.data : "";
}

void page_drop_scraps(struct page *page) {
    while (page->scrap_count) text_free(&page->scraps[--page->scrap_count]);
    free(page->scraps);
    page->scraps = NULL;
}

const char *page_printf(struct page *page, const char *format, ...) {
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return page_keep(page, text);
}

const char *page_list(struct page *page, enum joining joining, const char *const items[],
                      int count) {
    struct text text = {0};
    voice_add_list(&text, page->voice, joining, items, count);
    return page_keep(page, text);
}

const char *page_key_or(struct page *page, const char *key, const char *otherwise) {
    return voice_phrase(page->voice, key) ? key : otherwise;
}

const char *page_key_for(struct page *page, bool is_reader, const char *key) {
    return is_reader ? page_key_or(page, page_printf(page, "%s.you", key), key) : key;
}

const char *page_phrase(struct page *page, const char *const key_and_blanks[]) {
    const char *key = *key_and_blanks;
    struct text text = {0};
    if (page->size) key = page_key_or(page, page_printf(page, "%s.lettered", key), key);
    voice_add(&text, page->voice, key, key_and_blanks + 1);
    return page_keep(page, text);
}

void page_add_sentence(struct page *page, const char *sentence) {
    if (*sentence && page->out->size) text_add(page->out, " ");
    text_add(page->out, sentence);
}
