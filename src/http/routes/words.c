/* The catalogues, a section at a time, so that a page loads only the phrases that it needs. */
#include "http/routes/handlers.h"

#include "base/member.h"
#include "http/routes/fixed.h"

static json_t *languages_json(void) {
    json_t *names = json_object();
    for (const struct catalogue *it = catalogues(); it->code; it++)
        json_object_set(names, it->code, member_get(it->phrases, "language.name"));
    return names;
}

/* Its subject is the English section, which has every key. */
static json_t *section_json(const struct recipe *recipe) {
    json_t *phrases = json_deep_copy(recipe->subject);
    json_object_update_existing(phrases, recipe->catalogue->phrases);
    return json_pack("{s:s, s:o, s:o}", "language", recipe->catalogue->code, "languages",
                     languages_json(), "phrases", phrases);
}

bool words_get(struct request *request) {
    const json_t *section =
        member_get(member_get(phrase_files(), PHRASES_FALLBACK), request->path_values[0]);
    if (!section)
        return fail(&request->error, ERROR_NOT_FOUND, "There is no file %.100s.", request->path);
    return fixed_send(request, (struct recipe){section_json, .subject = section});
}
