#include "service/tables/metadata.h"

#include "base/member.h"
#include "store/metadata.h"

#include <float.h>

enum { METADATA_BYTES = 1024 };

/* With as few digits as keep every number the same, so that 0.1 is not 0.10000000000000001. */
static void add_exactly(struct text *json, const json_t *value) {
    for (int digits = DBL_DIG; !json->size; digits++) {
        text_add_json_as(json, value, JSON_REAL_PRECISION(digits));
        json_t *copy = json_loads(json->data, 0, NULL);
        if (!json_equal(copy, value) && digits < DBL_DECIMAL_DIG) text_free(json);
        json_decref(copy);
    }
}

bool metadata_read(const json_t *body, struct text *json, struct error *error) {
    const json_t *value = member_get(body, "metadata");
    text_free(json);
    if (!value) return true;
    if (!json_is_object(value))
        return invalid_member(error, "metadata", "\"metadata\" must be a JSON object.");
    add_exactly(json, value);
    return json->size <= METADATA_BYTES ||
           invalid_member(error, "metadata",
                          "\"metadata\" may take %d bytes as compact JSON, but this takes %zu.",
                          METADATA_BYTES, json->size);
}

/* A row that is damaged is left out, since it would spoil the whole reply. */
bool metadata_load(const struct game *game, const struct token *token, struct text *json,
                   struct error *error) {
    if (!game->has_metadata || !(token->is_operator || game_is_creator(game, token))) return true;
    if (!store_read_metadata(game->number, json, error)) return false;
    json_t *parsed = json->size ? json_loads(json->data, 0, NULL) : NULL;
    if (!parsed) text_free(json);
    json_decref(parsed);
    return true;
}
