#include "store/migrations.h"

#include "base/assets.h"
#include "store/store.h"

#include <stdatomic.h>
#include <string.h>

enum { FIRST_RELEASE = 1 };

static atomic_int older_version; /* of a database that is behind and will stay so, or 0 */

const char *migration_from(const char *folder, int version) {
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strncmp(asset->path, folder, strlen(folder)) == 0 && version-- == 0)
            return asset->bytes;
    return NULL;
}

int migration_latest(const char *folder) {
    int latest = 0;
    while (migration_from(folder, latest)) latest++;
    return latest;
}

bool migration_accepts(const char *folder, int version, bool will_upgrade, struct error *error) {
    int latest = migration_latest(folder);
    if (version > latest)
        return fail(error, ERROR_UNAVAILABLE,
                    "It is from a newer version of Tapete (schema %d; this one knows up to %d). "
                    "Upgrade Tapete.",
                    version, latest);
    if (!version && !will_upgrade)
        return fail(error, ERROR_UNAVAILABLE, "It is empty. Start `tapete serve` on it first.");
    older_version = version < latest && !will_upgrade ? version : 0;
    return true;
}

bool migration_require_readable(struct error *error) {
    return older_version <= FIRST_RELEASE ||
           fail(error, ERROR_UNAVAILABLE,
                "The database is from an older version of Tapete (schema %d). Back it up, and "
                "start `tapete serve` on it to upgrade it.",
                (int)older_version);
}

bool store_is_of_first_release(void) {
    return older_version == FIRST_RELEASE;
}
