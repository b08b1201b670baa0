/* Writing JSON from start to end, with no tree in between. That is many times quicker than jansson,
 * and is meant for snapshots, which hold only the game's own words and small numbers. Whatever
 * holds users' text is built with jansson, and comes in through `write_jansson_members`.
 *
 * `name` is the member that a value becomes, or NULL for an array's item or the whole document.
 * Start from {.out = &text}. */
#ifndef TAPETE_JSON_WRITER_H
#define TAPETE_JSON_WRITER_H

#include "base/text.h"

#include <stdint.h>

enum { JSON_DEPTH_MAX = 10 };

enum showing {
    SHOW_NULL,
    SHOW_EMPTY_ARRAY,
    SHOW_SOME_ITEMS, /* of an array: those in the filter's `items`, and null for each other one */
    SHOW_VALUE,      /* but the filter is still asked about the members of any object inside it */
};

/* Decides what is written for each member. An object is known by the name of the member that holds
 * it, directly or in an array, and by its type if it has one. */
struct json_filter {
    enum showing (*show)(const struct json_filter *filter, const char *object, const char *type,
                         const char *member);
    const char *root; /* the name of the outermost object */
    unsigned items;   /* item N is among them if bit N is set */
};

struct json_writer {
    struct text *out;
    const struct json_filter *filter; /* NULL for none; it may change between the root's members */

    int depth;
    int skipped_depth; /* of the objects and arrays open inside a value that is not shown */
    struct json_level {
        const char *name, *type;
        int count; /* of its values so far */
        bool is_array, shows_some_items;
    } levels[JSON_DEPTH_MAX + 1];
};

/* Each opens a value, which `write_end` closes. A typed object begins with the member "type". */
void write_object(struct json_writer *writer, const char *name);
void write_typed_object(struct json_writer *writer, const char *type);
void write_array(struct json_writer *writer, const char *name);
void write_end(struct json_writer *writer);

void write_null(struct json_writer *writer, const char *name);
void write_bool(struct json_writer *writer, const char *name, bool value);
void write_number(struct json_writer *writer, const char *name, long long number);
void write_number_unless(struct json_writer *writer, const char *name, int number, int none);
/* Such as a tile. A filter shows both numbers or neither. */
void write_pair(struct json_writer *writer, const char *name, int first, int second);
void write_word(struct json_writer *writer, const char *name, const char *word); /* NULL is null */
void write_set(struct json_writer *writer, const char *name, unsigned set); /* the bits' numbers */
void write_bytes(struct json_writer *writer, const char *name, const uint8_t numbers[], int count);

/* A copy of a value that jansson has parsed, where NULL is null; and of an object's members. */
void write_copy(struct json_writer *writer, const char *name, json_t *value);
void write_copied_members(struct json_writer *writer, json_t *object);

/* Adds a value that is already JSON. No filter could see into it, so none may be set. */
void write_verbatim(struct json_writer *writer, const char *name, const char *json);

/* Has jansson write an object's members, and takes the reference. No filter may be set. */
void write_verbatim_members(struct json_writer *writer, const char *object);
void write_jansson_members(struct json_writer *writer, json_t *object);

#endif
