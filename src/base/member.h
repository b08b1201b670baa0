/* Reading JSON. In what a client wrote, each failure names the member and points at it.
 * A member that is absent or null leaves its result untouched, so set the default first. */
#ifndef TAPETE_MEMBER_H
#define TAPETE_MEMBER_H

#include "base/error.h"

#include <jansson.h>

/* A list of names or choices, ended by NULL. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Parses a whole document, refusing duplicate members. NULL on failure. */
json_t *member_parse(const char *bytes, size_t size, struct error *error);

/* The member, or NULL if it is absent or null, or if `object` is NULL. */
json_t *member_get(const json_t *object, const char *name);
const char *member_text(const json_t *object, const char *name); /* NULL unless it is a string */

/* For JSON that Tapete wrote, and so unchecked: "" and 0 stand for what is missing. */
const char *string_of(const json_t *value);
const char *string_at(const json_t *object, const char *name);
int number_at(const json_t *object, const char *name);
int number_at_or(const json_t *object, const char *name, int otherwise);

/* Checks that `object` is an object whose members are all among `names`. NULL passes. */
bool member_only(json_t *object, const char *const names[], struct error *error);
bool member_required(const json_t *object, const char *name, struct error *error);

bool member_bool(const json_t *object, const char *name, bool *result, struct error *error);
bool member_int(const json_t *object, const char *name, int min, int max, int *result,
                struct error *error);
/* `min` and `max` count characters. The result is borrowed from the object. */
bool member_string(const json_t *object, const char *name, int min, int max, const char **result,
                   struct error *error);
/* The result is the choice's index. */
bool member_choice(const json_t *object, const char *name, const char *const choices[], int *result,
                   struct error *error);
/* The same for two, which stand for false and true. */
bool member_either(const json_t *object, const char *name, const char *const choices[],
                   bool *result, struct error *error);
/* `min` and `max` count items. The result is borrowed from the object. */
bool member_array(const json_t *object, const char *name, int min, int max, json_t **result,
                  struct error *error);

/* The same checks on a bare value, such as an array's item. `what` names it in the error, and the
 * caller adds the pointer. */
bool value_int(const json_t *value, const char *what, int min, int max, int *result,
               struct error *error);
bool value_choice(const char *value, const char *what, const char *const choices[], int *result,
                  struct error *error);

/* Sets a member of JSON that we write, taking the reference. A NULL value is null. */
void member_put(json_t *object, const char *name, json_t *value);

json_t *member_positive(int number); /* NULL for 0 */
json_t *member_numbers_json(const int numbers[], int count);

/* The numbers of the bits that are set, as an array. */
json_t *member_set_json(unsigned set);
bool member_set_has(const json_t *set, int number); /* in such an array */

/* The index of `name` among `names`, or -1. */
int names_find(const char *const names[], const char *name);
bool names_allow(const char *const names[], const char *name, struct error *error);
void names_offer(const char *const names[], struct error *error); /* to end its sentence */

#endif
