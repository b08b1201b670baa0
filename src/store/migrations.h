/* The numbered SQL files of one folder of schema/. A database's version is how many it has run. */
#ifndef TAPETE_MIGRATIONS_H
#define TAPETE_MIGRATIONS_H

#include "store/store.h"

/* The SQL that takes a database from this version to the next, or NULL if it is the latest. */
const char *migration_from(const char *folder, int version);

int migration_latest(const char *folder);

/* Refuses a version from the future, and an empty or older database that will not do as it is. */
bool migration_accepts(const char *folder, int version, enum purpose purpose, bool will_upgrade,
                       struct error *error);

#endif
