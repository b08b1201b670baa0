#include "store/migrations.h"

#include "base/assets.h"
#include "store/store.h"

#include <stdatomic.h>
#include <string.h>

static atomic_bool stays_at_first;

const char *migration_from(const char *folder, int version) {
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strncmp(asset->path, folder, strlen(folder)) == 0 && version-- == 0)
            return asset->bytes;
    return NULL;
}

bool migration_accepts(const char *folder, int version, bool will_upgrade, struct error *error) {
    int latest = 0;
    while (migration_from(folder, latest)) latest++;
    if (version > latest)
        return fail(error, ERROR_UNAVAILABLE,
                    "It is from a newer version of Tapete (schema %d; this one knows up to %d). "
                    "Upgrade Tapete.",
                    version, latest);
    if (!version && !will_upgrade)
        return fail(error, ERROR_UNAVAILABLE, "It is empty. Start `tapete serve` on it first.");
    stays_at_first = version == 1 && !will_upgrade;
    return true;
}

bool store_is_of_first_release(void) {
    return stays_at_first;
}
