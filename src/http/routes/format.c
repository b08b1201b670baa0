#include "http/routes/format.h"

#include "base/member.h"
#include "http/input.h"
#include "service/play/text_format.h"

enum { STEPS_USUAL = 6, STEPS_MOST = 1000 };

struct format {
    int is_text, language, steps, is_compact;
};

static bool read_format(struct request *request, struct format *format) {
    *format = (struct format){.language = ENGLISH, .steps = STEPS_USUAL};
    if (!input_choice(request, "format", NAMES("json", "text"), &format->is_text)) return false;
    for (const char *const *name = NAMES("lang", "steps", "size"); *name; name++)
        if (!format->is_text && input_parameter(request, *name))
            return invalid(&request->error, "\"%s\" applies only with format=text.", *name);
    return input_choice(request, "lang", language_codes, &format->language) &&
           input_number(request, "steps", 0, STEPS_MOST, &format->steps) &&
           input_choice(request, "size", NAMES("full", "compact"), &format->is_compact);
}

bool format_check(struct request *request) {
    return read_format(request, &(struct format){0});
}

bool format_is_text(struct request *request) {
    struct format format;
    return read_format(request, &format) && format.is_text;
}

bool format_json(struct request *request, enum part part, int seq) {
    struct json_writer out = {.out = &request->reply.body};
    return view_write(request_view(request), part, seq, seq, &out, &request->error);
}

bool format_snapshot(struct request *request, int seq) {
    struct format format;
    if (!read_format(request, &format)) return false;
    if (!format.is_text) return format_json(request, PART_SNAPSHOT, seq);
    request->reply.type = "text/plain; charset=utf-8";
    struct text_format text = {(enum language)format.language, format.steps, format.is_compact};
    return text_format_write(request_view(request), seq, text, &request->reply.body,
                             &request->error);
}
