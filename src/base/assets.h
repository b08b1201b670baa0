/* The files that the build embeds in the binary, so that it needs nothing from the checkout. */
#ifndef TAPETE_ASSETS_H
#define TAPETE_ASSETS_H

#include <stddef.h>

struct asset {
    const char *path;  /* in the repository, such as "openapi.yaml" */
    const char *bytes; /* followed by a NUL */
    size_t size;
};

/* Each is sorted by path, and ended by a NULL path. The Makefile generates them apart, since the
 * library and the console need only the second. */
extern const struct asset assets[], catalogue_assets[];

const struct asset *asset_find(const char *path);

#endif
