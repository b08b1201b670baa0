/* Many games at once: a page of them, or the records of them all. */
#include "http/routes/handlers.h"

#include "base/log.h"
#include "base/member.h"
#include "base/memory.h"
#include "http/budget.h"
#include "http/input.h"
#include "http/stream.h"
#include "service/contests/contest.h"
#include "service/records/bulk.h"

#include <stdlib.h>
#include <string.h>

/* With commas between, and any spaces after them. */
static bool read_statuses(struct request *request, unsigned *statuses) {
    const char *list = input_parameter(request, "status");
    *statuses = list ? 0 : ~0U;
    while (list) {
        char word[PATH_VALUE_SIZE];
        size_t size = strcspn(list, ",");
        int status;
        text_copy(word, size < sizeof word ? size + 1 : sizeof word, list);
        if (!value_choice(word, "status", status_names, &status, &request->error)) return false;
        *statuses |= 1U << status;
        list = list[size] ? list + size + 1 + strspn(list + size + 1, " ") : NULL;
    }
    return true;
}

static bool read_turn(struct request *request, struct listing *listing) {
    return input_flag(request, "turn", &listing->is_on_turn) &&
           (!listing->is_on_turn || listing->account ||
            invalid(&request->error,
                    "\"turn\" is where your token is on turn, so it needs mine=true."));
}

/* The filters that both routes take. */
static bool read_filters(struct request *request, struct search *search, struct account *player) {
    struct listing *listing = &search->listing;
    listing->ruleset = input_parameter(request, "ruleset");
    listing->contest = input_parameter(request, "contest");
    bool is_read =
        input_mine(request, &listing->account) &&
        list_narrow(search, player, input_parameter(request, "player"), &request->error) &&
        (!listing->contest ||
         contest_admit_guest(listing->contest, input_parameter(request, "invite"), &request->token,
                             &request->error));
    listing->has_private = request->token.is_operator || *request->token.guest_of;
    return is_read;
}

bool listing_games(struct request *request) {
    struct search search = {.listing.limit = PAGE_USUAL};
    struct listing *listing = &search.listing;
    struct account player;
    struct found found;
    return read_statuses(request, &search.statuses) &&
           input_flag(request, "open", &listing->is_open) &&
           input_number(request, "limit", 1, PAGE_MAX, &listing->limit) &&
           input_cursor(request, &listing->before) && read_filters(request, &search, &player) &&
           read_turn(request, listing) && list_find(search, &found, &request->error) &&
           list_write(&found, &request->token, &request->reply.body, &request->error);
}

bool listing_results(struct request *request) {
    const char *cursor = input_parameter(request, "after");
    long long after = 0;
    int limit = PAGE_USUAL;
    struct found found;
    if (cursor && *cursor && !text_to_number(cursor, 0, INT64_MAX, &after))
        return invalid(&request->error, "\"after\" must be the \"next\" of an earlier page.");
    return token_require(&request->token, &request->error) &&
           input_number(request, "limit", 1, PAGE_MAX, &limit) &&
           list_find_results(&request->token, after, limit, &found, &request->error) &&
           list_write(&found, &request->token, &request->reply.body, &request->error);
}

static void log_damage(const char *id, const struct error *why) {
    log_line("Game %s is left out of an export. %s", id, why->detail);
}

struct download {
    struct bulk bulk;
    struct account player; /* which its search may point into */
};

/* A part that the budget has no room for is dropped, and the download is broken off. */
static bool add_records(struct request *request) {
    struct download *download = request->state;
    struct bulk bulk = download->bulk; /* which must not move on if a read is refused */
    struct text *part = &request->reply.body;
    budget_release(request);
    if (loops_are_draining() || !bulk_read(&bulk, part, &request->error)) return false;
    download->bulk = bulk;
    request->stream.is_whole = !part->size;
    if (!budget_hold(request, part->size)) text_free(part);
    return part->size;
}

bool listing_records(struct request *request) {
    const char *after = input_parameter(request, "after");
    struct download *download = request->state;
    if (!download) download = request_keep(request, memory_new(sizeof *download), free);
    download->bulk = (struct bulk){{.statuses = ~0U}, &request->token, .left_out = log_damage};
    return read_filters(request, &download->bulk.search, &download->player) &&
           (!after || bulk_resume(&download->bulk, after, &request->error)) &&
           stream_begin_download(request, "application/x-ndjson", add_records);
}
