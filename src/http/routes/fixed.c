#include "http/routes/fixed.h"

#include "base/memory.h"
#include "http/reply.h"

#include <pthread.h>

/* It only grows, and at its head, so reading it needs no lock. */
static struct made {
    struct recipe recipe;
    struct fixed_body body;
    struct made *next;
} * _Atomic all_made;

static bool is_same(const struct recipe *one, const struct recipe *other) {
    return one->make == other->make && one->subject == other->subject && one->form == other->form &&
           one->catalogue == other->catalogue;
}

static const struct made *find(const struct recipe *recipe) {
    const struct made *it = all_made;
    while (it && !is_same(&it->recipe, recipe)) it = it->next;
    return it;
}

static void add(const struct recipe *recipe) {
    struct text text = {0};
    text_add_json(&text, recipe->make(recipe));
    text_add(&text, "\n");
    struct made *made = memory_new(sizeof *made);
    *made = (struct made){*recipe, reply_fix(text.data, text.size), all_made};
    all_made = made;
}

/* The first time takes milliseconds, but needs no worker: they may all be waiting for the database.
 */
bool fixed_send(struct request *request, struct recipe recipe) {
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    recipe.catalogue = catalogue_for(request->languages);
    if (!find(&recipe)) {
        pthread_mutex_lock(&turn);
        if (!find(&recipe)) add(&recipe);
        pthread_mutex_unlock(&turn);
    }
    request->reply.caching = CACHE_IF_UNCHANGED;
    request->reply.fixed = &find(&recipe)->body;
    return true;
}
