#include "store/space.h"

#include "base/log.h"
#include "store/driver.h"

#include <stdatomic.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

/* So much is kept for the games in play, or a quarter of a small disk. */
enum { MEBIBYTE = 1024 * 1024, RESERVE_BYTES = 256 * MEBIBYTE, RESERVE_PART = 4 };

static const char *_Atomic path;
static int64_t first_size, first_unused; /* of the file, as it was opened */

static void read_sizes(void *unused, const char *const columns[]) {
    (void)unused;
    first_size = column_number(columns[0]);
    first_unused = column_number(columns[1]);
}

void space_watch(const char *location) {
    static const char sql[] = "SELECT page_count * page_size, freelist_count * page_size "
                              "FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    if (store_is_shared()) return;
    store_query(&(struct query){sql, .read_row = read_sizes}, &(struct error){0});
    path = location;
}

/* Pruning leaves room inside the file, which grows again only when that is used up. */
static int64_t room_inside(void) {
    struct stat file;
    return stat(path, &file) == 0 && file.st_size <= first_size ? first_unused : 0;
}

bool space_is_ample(struct error *error) {
    static atomic_bool was_short;
    struct statvfs disk;
    if (!path || statvfs(path, &disk) != 0) return true;
    int64_t left = (int64_t)(disk.f_bavail * disk.f_frsize);
    int64_t reserve = (int64_t)(disk.f_blocks * disk.f_frsize / RESERVE_PART);
    if (reserve > RESERVE_BYTES) reserve = RESERVE_BYTES;
    bool is_short = left < reserve && left + room_inside() < reserve;
    if (atomic_exchange(&was_short, is_short) != is_short)
        log_line("The disk has %lld MiB left, so new games are %s.", (long long)left / MEBIBYTE,
                 is_short ? "refused" : "taken again");
    return !is_short || fail(error, ERROR_UNAVAILABLE,
                             "The server's disk is nearly full, so it takes no new games. Those in "
                             "play go on.");
}
