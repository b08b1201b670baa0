#include "http/routes/format.h"

#include "http/input.h"
#include "words/text_format.h"

enum { STEPS_USUAL = 6, STEPS_MOST = 1000 };

static bool read_seat(struct request *request, struct view *view) {
    int seat = NOBODY;
    if (!input_number(request, "seat", 0, view->game->seat_count - 1, &seat)) return false;
    if (seat == NOBODY) return true;
    view->as_seat = SEAT(seat);
    return view->game->latest.status == STATUS_FINISHED ||
           fail(
               &request->error, ERROR_GAME_IN_PROGRESS,
               "\"seat\" is for a finished game. Until then, a token sees what its own seats may.");
}

static bool read_style(struct request *request, bool is_text, struct style *style) {
    int language = -1, size = is_text ? 0 : -1, is_blank = false;
    if (!input_choice(request, "lang", catalogue_codes(), &language) ||
        !input_choice(request, "names", NAMES("shown", "blank"), &is_blank) ||
        !input_choice(request, "size", NAMES("full", "compact"), &size))
        return false;
    style->catalogue = language >= 0 ? &catalogues()[language]
                       : is_text     ? catalogue_for(NULL)
                                     : NULL;
    style->leaves_names_blank = is_blank;
    style->size = size < 0 ? PAGE_SCREEN : size ? PAGE_COMPACT_TERMINAL : PAGE_TERMINAL;
    for (const char *const *name = NAMES("steps", "size", "names"); !style->catalogue && *name;
         name++)
        if (input_parameter(request, *name))
            return invalid(&request->error,
                           "\"%s\" applies only with format=text, or with \"lang\".", *name);
    return true;
}

bool format_read(struct request *request, struct format *format) {
    int is_text = false;
    if (!input_choice(request, "format", NAMES("json", "text"), &is_text)) return false;
    *format = (struct format){request_view(request), .is_text = is_text,
                              .steps = is_text ? STEPS_USUAL : NO_STEPS};
    if (!read_style(request, is_text, &format->style) || !read_seat(request, &format->view) ||
        !input_number(request, "steps", 0, STEPS_MOST, &format->steps))
        return false;
    if (format->style.catalogue && !is_text) request->reply.caching = CACHE_NEVER;
    return true;
}

bool format_check(struct request *request) {
    return format_read(request, &(struct format){0});
}

static bool write_part(struct request *request, const struct format *format, enum part part,
                       int seq) {
    struct json_writer out = {.out = &request->reply.body};
    return worded_write(format->view, format->style, part, seq, seq, &out, &request->error);
}

static bool write_with_steps(struct request *request, const struct format *format, int first,
                             int seq) {
    json_t *snapshot = worded_with_steps(format->view, format->style, first, seq, &request->error);
    if (!snapshot || !format->is_text) return request_show_json(request, snapshot);
    request->reply.type = "text/plain; charset=utf-8";
    text_format_add(&request->reply.body, snapshot, format->style.size == PAGE_COMPACT_TERMINAL);
    json_decref(snapshot);
    return true;
}

bool format_snapshot(struct request *request, int seq) {
    struct format format;
    if (!format_read(request, &format)) return false;
    if (format.steps == NO_STEPS) return write_part(request, &format, PART_SNAPSHOT, seq);
    return write_with_steps(request, &format, format.steps < seq ? seq - format.steps + 1 : 1, seq);
}

bool format_offer(struct request *request, int seq) {
    struct format format;
    return format_read(request, &format) && write_part(request, &format, PART_OFFER, seq);
}

static bool write_bare_outcome(struct request *request, struct view view, int first) {
    struct json_writer out = {.out = &request->reply.body};
    write_object(&out, NULL);
    view_add_latest(view, PART_SNAPSHOT, &out);
    write_array(&out, "steps");
    if (!worded_write(view, (struct style){0}, PART_STEP, first, view.game->latest.seq, &out,
                      &request->error))
        return false;
    write_end(&out);
    write_end(&out);
    return true;
}

bool format_outcome(struct request *request, int first) {
    int latest = request->target.game.latest.seq;
    struct format format;
    if (!format_read(request, &format)) return false;
    if (format.is_text) return format_snapshot(request, latest);
    return format.style.catalogue ? write_with_steps(request, &format, first, latest)
                                  : write_bare_outcome(request, format.view, first);
}
