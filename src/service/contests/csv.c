/* Standings for a spreadsheet, as RFC 4180 has them. */
#include "service/contests/report.h"

#include "base/member.h"

#include <string.h>

static const char *const columns[] = {"rank",     "entry",     "name",   "points",   "games",
                                      "wins",     "draws",     "losses", "tiebreak", "scored",
                                      "conceded", "withdrawn", NULL};

static bool starts_formula(const char *text) {
    text += strspn(text, " \"");
    for (const char *const *sign = NAMES("=", "+", "-", "@", "＝", "＋", "－", "＠"); *sign; sign++)
        if (strncmp(text, *sign, strlen(*sign)) == 0) return true;
    return false;
}

/* Such as 007, 1-2 or 3/4, which would be shown as something else. */
static bool is_like_number(const char *text) {
    return strpbrk(text, "0123456789") && !text[strspn(text, "0123456789 .,:/+-%$()eE")];
}

/* An apostrophe keeps a cell as text. Where a spreadsheet splits at semicolons, as in Spain, one in
 * a name starts a cell too. */
static void add_name(struct text *out, const char *name) {
    text_add(out, starts_formula(name) || is_like_number(name) ? "\"'" : "\"");
    for (const char *at = name; *at; at++) {
        text_add_bytes(out, at, 1);
        if (*at == '"') text_add(out, "\"");
        if (*at == ';' && starts_formula(at + 1)) text_add(out, "'");
    }
    text_add(out, "\"");
}

static void add_cell(struct text *out, const json_t *value) {
    if (json_is_string(value)) add_name(out, json_string_value(value));
    if (json_is_number(value)) text_printf(out, "%.15g", json_number_value(value));
    if (json_is_boolean(value)) text_add(out, json_is_true(value) ? "true" : "false");
}

/* Without the byte order mark, Excel would misread every accent. */
void report_csv(const struct progress *progress, struct text *out) {
    json_t *standings = report_standings(progress);
    text_add(out, "\xEF\xBB\xBF");
    for (const char *const *name = columns; *name; name++)
        text_printf(out, "%s%s", *name, name[1] ? "," : "\r\n");
    for (size_t i = 0; i < json_array_size(standings); i++)
        for (const char *const *name = columns; *name; name++) {
            add_cell(out, member_get(json_array_get(standings, i), *name));
            text_add(out, name[1] ? "," : "\r\n");
        }
    json_decref(standings);
}
