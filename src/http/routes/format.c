#include "http/routes/format.h"

#include "base/member.h"
#include "http/input.h"
#include "service/play/text_format.h"

enum { STEPS_USUAL = 6, STEPS_MOST = 1000 };

struct format {
    int is_text, language, steps;
};

static bool read_format(struct request *request, struct format *format) {
    *format = (struct format){.language = ENGLISH, .steps = STEPS_USUAL};
    if (!input_choice(request, "format", NAMES("json", "text"), &format->is_text)) return false;
    if (!format->is_text && (input_parameter(request, "lang") || input_parameter(request, "steps")))
        return invalid(&request->error, "\"lang\" and \"steps\" apply only with format=text.");
    return input_choice(request, "lang", language_codes, &format->language) &&
           input_number(request, "steps", 0, STEPS_MOST, &format->steps);
}

bool format_check(struct request *request) {
    return read_format(request, &(struct format){0});
}

bool format_is_text(struct request *request) {
    struct format format;
    return read_format(request, &format) && format.is_text;
}

bool format_snapshot(struct request *request, int seq) {
    struct view view = request_view(request);
    struct format format;
    if (!read_format(request, &format)) return false;
    if (!format.is_text) return view_each(view, seq, seq, view_snapshot, &request->error);
    request->reply.type = "text/plain; charset=utf-8";
    return text_format_write(view, seq, (enum language)format.language, format.steps,
                             &request->error);
}
