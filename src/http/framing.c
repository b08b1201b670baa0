#include "http/framing.h"

#include "http/network/daemon.h"

#include <string.h>

/* The library reads into one half of a connection's memory, and pipelined requests may fill that.
 * The other half must hold its copy of the cookies, a note of each field, and our reply's head. */
enum { NOTE_BYTES = 64, REPLY_HEAD_BYTES = 1024 };
enum { NOTES_ROOM = CONNECTION_BYTES / 2 - REPLY_HEAD_BYTES };

struct fields {
    size_t trailer_bytes, note_bytes;
    const char *coding, *malformed;
    int hosts, lengths, codings;
};

/* libmicrohttpd 0.9 joins a folded line to a copy of the name, which shows by lying after its value
 * in memory. A carriage return may end a value, as when a token is read from a file saved on
 * Windows. */
static bool is_well_formed(const char *name, const char *value) {
    const char *rest = strchrnul(value, '\r');
    bool was_folded = (uintptr_t)value < (uintptr_t)name;
    return *name && !strpbrk(name, " \t\r\v\f") && !was_folded && !rest[strspn(rest, " \t\r")];
}

static void read_header(struct fields *fields, const char *name, const char *value) {
    if (!is_well_formed(name, value)) fields->malformed = name;
    if (strcasecmp(name, "Host") == 0) fields->hosts++;
    if (strcasecmp(name, "Cookie") == 0) fields->note_bytes += strlen(value);
    if (strcasecmp(name, "Content-Length") == 0) fields->lengths++;
    if (strcasecmp(name, "Transfer-Encoding") == 0) {
        fields->codings++;
        fields->coding = value;
    }
}

static enum MHD_Result read_field(void *context, enum MHD_ValueKind kind, const char *name,
                                  const char *value) {
    struct fields *fields = context;
    fields->note_bytes += NOTE_BYTES;
    if (kind == MHD_HEADER_KIND) read_header(fields, name, value);
    if (kind == MHD_FOOTER_KIND) fields->trailer_bytes += strlen(name) + strlen(value);
    return MHD_YES;
}

static struct fields read_fields(struct MHD_Connection *connection) {
    struct fields fields = {0};
    MHD_get_connection_values(
        connection, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND | MHD_FOOTER_KIND,
        read_field, &fields);
    return fields;
}

/* A request that left no room for its reply would be carried out and never answered. */
static bool check_size(struct MHD_Connection *connection, const struct fields *fields,
                       struct error *error) {
    size_t size =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    if (size + fields->trailer_bytes > HEAD_BYTES_MAX)
        return fail(error, ERROR_HEAD_TOO_LARGE,
                    "A request's line and headers may be at most %d KiB.", HEAD_BYTES_MAX / 1024);
    return fields->note_bytes <= NOTES_ROOM ||
           fail(error, ERROR_HEAD_TOO_LARGE, "Send fewer headers, cookies or query parameters.");
}

/* A proxy in front could frame any of these differently. */
static bool check_body(const struct fields *fields, bool is_old, struct error *error) {
    if (fields->lengths > 1 || (fields->lengths && fields->coding))
        return invalid(error, "Send one Content-Length, or else Transfer-Encoding, but no more.");
    if (!fields->coding) return true;
    if (is_old) return invalid(error, "HTTP/1.0 has no Transfer-Encoding. Send Content-Length.");
    if (fields->codings == 1 && strcasecmp(fields->coding, "chunked") == 0) return true;
    const char *last = strrchr(fields->coding, ',');
    last = last ? last + 1 + strspn(last + 1, " \t") : fields->coding;
    return fail(error,
                strcasecmp(last, "chunked") == 0 ? ERROR_NOT_IMPLEMENTED : ERROR_INVALID_REQUEST,
                "The only Transfer-Encoding is \"chunked\", alone.");
}

bool framing_check_head(struct MHD_Connection *connection, const char *path, const char *version,
                        struct error *error) {
    struct fields fields = read_fields(connection);
    bool is_old = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    if (strlen(path) > HEAD_BYTES_MAX)
        return fail(error, ERROR_TARGET_TOO_LONG, "The path is far longer than any route.");
    if (!check_size(connection, &fields, error)) return false;
    if (fields.malformed)
        return invalid(error,
                       "The header \"%.60s\" must be one line, with no space before its colon.",
                       fields.malformed);
    if (fields.hosts > 1 || (!fields.hosts && !is_old))
        return invalid(error, "Send exactly one Host header.");
    return check_body(&fields, is_old, error);
}

bool framing_check_end(struct MHD_Connection *connection, struct error *error) {
    if (!MHD_get_connection_values(connection, MHD_FOOTER_KIND, NULL, NULL)) return true;
    struct fields fields = read_fields(connection);
    return check_size(connection, &fields, error);
}

const char *framing_path_of(const char *target) {
    if (strncasecmp(target, "http://", strlen("http://")) != 0 &&
        strncasecmp(target, "https://", strlen("https://")) != 0)
        return target;
    const char *path = strchr(strstr(target, "//") + strlen("//"), '/');
    return path ? path : "/";
}
