#include "store/migrations.h"

#include "base/assets.h"

#include <string.h>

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

bool migration_accepts(const char *folder, int version, enum purpose purpose, bool will_upgrade,
                       struct error *error) {
    int latest = migration_latest(folder);
    if (version > latest)
        return fail(error, ERROR_UNAVAILABLE,
                    "It is from a newer version of Tapete (schema %d; this one knows up to %d). "
                    "Upgrade Tapete.",
                    version, latest);
    if (!version && purpose != TO_SERVE && purpose != TO_FILL)
        return fail(error, ERROR_UNAVAILABLE, "It is empty. Start `tapete serve` on it first.");
    return version == latest || will_upgrade || purpose == TO_BACK_UP ||
           fail(error, ERROR_UNAVAILABLE,
                "It is from an older version of Tapete (schema %d). Back it up, and run "
                "`tapete serve` or `tapete rebuild` to upgrade it.",
                version);
}
