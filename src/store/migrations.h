/* The numbered SQL files of one folder of schema/. A database's version is how many it has run. */
#ifndef TAPETE_MIGRATIONS_H
#define TAPETE_MIGRATIONS_H

#include "base/error.h"

/* The SQL that takes a database from this version to the next, or NULL if it is the latest. */
const char *migration_from(const char *folder, int version);

int migration_latest(const char *folder);

/* Refuses a version from the future and, unless it is about to be upgraded, an empty database. */
bool migration_accepts(const char *folder, int version, bool will_upgrade, struct error *error);

/* Whether the store's queries fit the database that was accepted. They are written for the latest
 * version and for the first, and for none between. */
bool migration_require_readable(struct error *error);

#endif
