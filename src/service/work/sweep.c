/* The sweep keeps two places in the list of due games. One follows the present, so a clock is seen
 * on time however many games are overdue. The other cycles through those, a page at a time. */
#include "service/work/sweep.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/resource.h"
#include "service/contests/contest.h"
#include "service/game/load.h"
#include "service/game/outages.h"
#include "service/tables/presence.h"
#include "service/tables/tables.h"
#include "service/work/chores.h"
#include "service/work/pulse.h"

#include <stdatomic.h>

enum {
    PAGE_GAMES = 256,
    REST_FACTOR = 10, /* after a page of overdue games, it rests so many times as long */
};

struct page {
    struct due_game {
        struct due_place place;
        int seq;
        char id[ID_SIZE];
    } games[PAGE_GAMES];
    int count;
    int64_t now;
    int64_t next_due; /* the earliest deadline after `now`, or the next pulse */
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t stopping = PTHREAD_COND_INITIALIZER;
static atomic_bool is_running;
static pthread_t thread;

static void add_to_page(void *context, const struct head_row *row) {
    struct page *page = context;
    if (row->head.due_at > page->now) {
        if (row->head.due_at < page->next_due) page->next_due = row->head.due_at;
        return;
    }
    struct due_game *due = &page->games[page->count++];
    *due = (struct due_game){{row->head.due_at, row->game}, .seq = row->head.seq};
    COPY_STRING(due->id, row->id);
}

/* An outage may have put the deadline back, and only a pulse after the deadline can rule that
 * out. */
static void start_game(const struct game *game) {
    int64_t deadline = game_deadline(game);
    if (deadline > clock_now()) return;
    if (deadline > outages_known_until()) pulse_beat();
    chores_start_game(game);
}

/* Starts the game's turn. One that cannot be played is added to `unplayable`, to be due no more. */
static void consider(const struct due_game *due, struct append *unplayable) {
    struct game game = {0};
    struct error error = {0};
    if (chores_restart(due->id)) return;
    bool is_loaded = game_load_cached(&game, due->id, &error);
    if (is_loaded && (!game.is_frozen || game_expires_at(&game))) {
        start_game(&game);
    } else if (is_loaded || error.code == ERROR_DAMAGED) {
        log_line("Game %s cannot be played on. `tapete verify` says why.", due->id);
        append_not_due(unplayable, due->place.game, due->seq);
    }
    game_free(&game);
}

/* Starts the next games that are due after this place, and moves it on. Returns whether there may
 * be more. Whatever a fault makes it miss is found later among the overdue games. */
static bool sweep_page(struct page *page, struct due_place *place, int64_t until) {
    struct error ignored;
    struct append unplayable = {.error = &ignored};
    page->count = 0;
    store_list_due(*place, until, PAGE_GAMES, add_to_page, page, &ignored);
    for (int i = 0; i < page->count && is_running; i++) {
        consider(&page->games[i], &unplayable);
        *place = page->games[i].place;
    }
    if (unplayable.rows) store_append_and_wait(&unplayable);
    append_free(&unplayable);
    return page->count == PAGE_GAMES && is_running;
}

/* Returns when the next page is due. */
static int64_t sweep_overdue(struct page *page, struct due_place *place) {
    int64_t began = clock_now();
    if (sweep_page(page, place, page->now)) return began + (clock_now() - began + 1) * REST_FACTOR;
    *place = (struct due_place){0};
    return began + SECOND;
}

struct contest_page {
    int64_t before;
    int count;
};

static void start_contest(void *context, const struct contest_row *row) {
    struct contest_page *page = context;
    struct contest contest = {0};
    if (!chores_restart(row->id) && contest_read_row(&contest, row, &(struct error){0}))
        chores_start_contest(row->id, contest.share);
    contest_free(&contest);
    page->before = row->number;
    page->count++;
}

/* Starts the ratings, and the next page of contests that are due, or the first after the last. */
static void sweep_results(struct contest_page *page) {
    if (page->count < PAGE_GAMES) page->before = INT64_MAX;
    page->count = 0;
    store_list_due_contests(page->before, PAGE_GAMES, start_contest, page, &(struct error){0});
    chores_start_ratings();
}

/* Where a list goes on, which starts again after a page that is not full. */
struct cursor {
    char after[HASH_SIZE];
    int count;
};

static const char *go_on(struct cursor *cursor, char after[HASH_SIZE]) {
    text_copy(after, HASH_SIZE, cursor->count == PAGE_GAMES ? cursor->after : "");
    cursor->count = 0;
    return after;
}

static void start_departure(void *context, const struct account_row *row) {
    struct cursor *cursor = context;
    COPY_STRING(cursor->after, row->id);
    cursor->count++;
    chores_start_departure(row->id);
}

struct pairings {
    struct cursor cursor;
    char ids[PAGE_GAMES][ID_SIZE];
};

static void add_pairing(void *context, const struct head_row *row) {
    struct pairings *pairings = context;
    COPY_STRING(pairings->cursor.after, row->head.pairing);
    head_keep_id(pairings->ids[pairings->cursor.count++], row);
}

/* What depends on people's coming and going, a page of each. */
static void sweep_people(void) {
    static struct cursor departures;
    static struct pairings pairings;
    struct error ignored;
    struct game game = {0};
    char after[HASH_SIZE];
    presence_tick();
    store_list_due_accounts(go_on(&departures, after), PAGE_GAMES, start_departure, &departures,
                            &ignored);
    store_list_pairings(go_on(&pairings.cursor, after), "~", PAGE_GAMES, add_pairing, &pairings,
                        &ignored);
    for (int i = 0; i < pairings.cursor.count; i++)
        if (game_load_cached(&game, pairings.ids[i], &ignored) && pairing_absent(&game))
            chores_start_game(&game);
    game_free(&game);
}

/* Whether a task's time has come, which is then put off by that long. */
static bool is_time_for(int64_t *next, int64_t milliseconds) {
    int64_t now = clock_steady_micros() / 1000;
    if (now < *next) return false;
    *next = now + milliseconds;
    return true;
}

static void rest_until(int64_t time) {
    pthread_mutex_lock(&lock);
    if (is_running) clock_wait(&stopping, &lock, time - clock_now());
    pthread_mutex_unlock(&lock);
}

/* No clock is shorter than a second, so looking a second ahead sees each deadline in time. */
static void *sweep_until_stopped(void *unused) {
    struct page page = {.now = clock_now()};
    struct due_place present = {.due_at = page.now}, overdue = {0};
    struct contest_page contests = {0};
    for (int64_t next_page = 0, next_people = 0, next_pruning = 0; is_running;) {
        if (clock_now() >= pulse_due_at()) pulse_beat();
        int64_t now = clock_now();
        if (now < page.now) { /* the time has been set back */
            present = (struct due_place){.due_at = now};
            next_page = now;
        }
        page.now = now;
        page.next_due = pulse_due_at();
        bool has_more = sweep_page(&page, &present, now + SECOND);
        if (now >= next_page) {
            sweep_results(&contests);
            next_page = sweep_overdue(&page, &overdue);
        }
        if (is_time_for(&next_people, SECOND / 2)) sweep_people();
        if (is_time_for(&next_pruning, MINUTE)) chores_start_pruning();
        if (!has_more) rest_until(page.next_due < next_page ? page.next_due : next_page);
    }
    return unused;
}

/* The first pulse comes before any request, so that no deadline is shown before it is moved. */
void sweep_start(void) {
    pulse_beat();
    is_running = true;
    thread = resource_start_thread(sweep_until_stopped, NULL);
}

void sweep_stop(void) {
    pthread_mutex_lock(&lock);
    is_running = false;
    pthread_cond_signal(&stopping);
    pthread_mutex_unlock(&lock);
    pthread_join(thread, NULL);
}
