/* The one content coding that the server sends. */
#ifndef TAPETE_GZIP_H
#define TAPETE_GZIP_H

#include "base/text.h"

bool gzip_is_accepted(const char *accept_encoding); /* which may be NULL */
struct text gzip_compress(const char *bytes, size_t size);

#endif
