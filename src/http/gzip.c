#define ZLIB_CONST
#include "http/gzip.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { WITH_GZIP_HEADER = 16 };

/* The weight that the list gives to a coding, or -1 if it does not name it. */
static double weight_of(const char *list, const char *coding) {
    for (; *(list += strspn(list, ", \t")); list += strcspn(list, ",")) {
        size_t size = strcspn(list, ",; \t");
        if (size != strlen(coding) || strncasecmp(list, coding, size) != 0) continue;
        const char *rest = list + size + strspn(list + size, "; \t");
        return strncasecmp(rest, "q=", 2) == 0 ? strtod(rest + 2, NULL) : 1;
    }
    return -1;
}

bool gzip_is_accepted(const char *accept_encoding) {
    if (!accept_encoding) return false;
    double weight = weight_of(accept_encoding, "gzip");
    if (weight < 0) weight = weight_of(accept_encoding, "*");
    return weight > 0 && weight >= weight_of(accept_encoding, "identity");
}

struct text gzip_compress(const char *bytes, size_t size) {
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)size};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                              MAX_WBITS + WITH_GZIP_HEADER, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    memory_must_have(status == Z_OK ? &stream : NULL);
    struct text packed = {0};
    stream.avail_out = (uInt)deflateBound(&stream, size);
    stream.next_out = (Bytef *)text_make_room(&packed, stream.avail_out);
    deflate(&stream, Z_FINISH); /* which cannot fail, given that much room */
    text_end_at(&packed, (char *)stream.next_out);
    deflateEnd(&stream);
    return packed;
}
