/* Preloaded into a server, this makes its machine fail on demand.
 *
 * The test and the server share a panel of numbers, in the file that FAULTS_PANEL names;
 * tests/support/faults.js is the other side. Only SQLite calls pwrite64 and the syncs. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static struct {
    atomic_int descriptors, mebibytes, stalls_log; /* read once, at the start */
    atomic_int write_errno, sync_errno, spared;    /* so many calls still succeed first */
    atomic_int holds_syncs;
    atomic_int thread_errno;
    atomic_int disk_mebibytes, free_mebibytes; /* which statvfs reports, if there is a size */
    atomic_int skipped_seconds;                /* by the steady clock */
    atomic_int pid, failed, held, synced;      /* what the test is told */
} * panel;

static void limit(int resource, rlim_t most) {
    if (most && setrlimit(resource, &(struct rlimit){most, most}) != 0) abort();
}

/* The reading end stays open, so that the pipe fills instead of breaking. */
static void stall_log(void) {
    int ends[2];
    if (pipe(ends) != 0 || dup2(ends[1], STDERR_FILENO) < 0) abort();
}

__attribute__((constructor)) static void start(void) {
    const char *path = getenv("FAULTS_PANEL");
    int file = path ? open(path, O_RDWR) : -1;
    if (file < 0) abort();
    panel = mmap(NULL, sizeof *panel, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    panel->pid = getpid();
    limit(RLIMIT_NOFILE, (rlim_t)panel->descriptors);
    limit(RLIMIT_DATA, (rlim_t)panel->mebibytes << 20);
    if (panel->stalls_log) stall_log();
}

static bool fails(int cause) {
    if (!cause || panel->spared-- > 0) return false;
    panel->failed++;
    errno = cause;
    return true;
}

static int sync_with(long call, int file) {
    if (panel->holds_syncs) panel->held++;
    while (panel->holds_syncs) poll(NULL, 0, 1);
    if (fails(panel->sync_errno)) return -1;
    int result = (int)syscall(call, file);
    panel->synced++;
    return result;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */
ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset) {
    return fails(panel->write_errno) ? -1 : syscall(SYS_pwrite64, file, bytes, size, offset);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *context) {
    __typeof__(pthread_create) *create = dlsym(RTLD_NEXT, "pthread_create");
    return fails(panel->thread_errno) ? errno : create(thread, attributes, run, context);
}

int statvfs(const char *path, struct statvfs *disk) {
    __typeof__(statvfs) *ask = dlsym(RTLD_NEXT, "statvfs");
    int result = ask(path, disk);
    if (!panel->disk_mebibytes) return result;
    disk->f_frsize = 1 << 20;
    disk->f_blocks = (fsblkcnt_t)panel->disk_mebibytes;
    disk->f_bavail = (fsblkcnt_t)panel->free_mebibytes;
    return result;
}

/* A sanitizer asks before there is a panel. */
int clock_gettime(clockid_t clock, struct timespec *now) {
    int result = (int)syscall(SYS_clock_gettime, clock, now);
    if (panel && clock == CLOCK_MONOTONIC) now->tv_sec += panel->skipped_seconds;
    return result;
}

int fsync(int file) {
    return sync_with(SYS_fsync, file);
}

int fdatasync(int file) {
    return sync_with(SYS_fdatasync, file);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
