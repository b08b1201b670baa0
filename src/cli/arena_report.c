#include "cli/arena_report.h"

#include "base/columns.h"
#include "base/member.h"
#include "base/wilson.h"

#include <math.h>
#include <stdio.h>

enum { NAME_COLUMNS = 9 }; /* at least */

/* A command may hold any bytes. */
static json_t *name_json(const char *name) {
    struct text text = {0};
    text_add(&text, name);
    text_make_printable(text.data);
    json_t *json = json_string(text.data);
    text_free(&text);
    return json;
}

static json_t *level_json(const struct arena *arena, const struct tally *tally, int nth) {
    const struct contender_tally *level = &tally->contenders[nth];
    int seats = 0;
    for (int i = 0; i < arena->seats; i++) seats += arena_first_named(arena, i) == nth;
    double wins = (double)level->wins, size = arena_set_size(arena);
    struct interval likely = wilson_interval_of(wins / size, (double)level->squares / (size * size),
                                                (double)tally->sets);
    return json_pack("{s:o, s:i, s:I, s:f, s:f, s:f, s:I, s:f, s:f}", "level",
                     name_json(arena->contenders[nth].name), "seats", seats, "wins",
                     (json_int_t)level->wins, "rate", wins / (double)tally->games, "low",
                     likely.low, "high", likely.high, "decisions", (json_int_t)level->choices,
                     "mean_ms", 1000 * level->seconds / fmax(1, (double)level->choices),
                     "longest_ms", 1000 * level->longest);
}

static json_t *calibration_json(const struct tally *tally) {
    json_t *bands = json_array();
    for (const struct band *band = tally->bands; band < tally->bands + CALIBRATION_BANDS; band++) {
        double count = (double)band->forecasts;
        if (band->forecasts)
            json_array_append_new(bands, json_pack("{s:I, s:f, s:f}", "forecasts",
                                                   (json_int_t)band->forecasts, "predicted",
                                                   band->predicted / count, "observed",
                                                   (double)band->wins / count));
    }
    return bands;
}

static json_t *report_json(const struct arena *arena, const struct tally *tally) {
    json_t *levels = json_array();
    for (int nth = 0; nth < arena->seats; nth++)
        if (arena_first_named(arena, nth) == nth)
            json_array_append_new(levels, level_json(arena, tally, nth));
    return json_pack(
        "{s:s, s:o, s:I, s:o*, s:I, s:o, s:o*}", "ruleset", arena->start.ruleset->name, "options",
        match_options_json(&arena->start), "games", (json_int_t)tally->games, "sets",
        arena->is_duplicate ? json_integer(tally->sets) : NULL, "draws", (json_int_t)tally->ties,
        "levels", levels, "calibration", arena->calibrates ? calibration_json(tally) : NULL);
}

static double figure(const json_t *row, const char *name) {
    return json_number_value(member_get(row, name));
}

static void print_levels(const json_t *levels) {
    size_t i;
    json_t *row;
    int width = NAME_COLUMNS;
    json_array_foreach (levels, i, row)
        if (columns_of(member_text(row, "level")) > width)
            width = columns_of(member_text(row, "level"));
    printf("%-*s seats      wins   rate   95%% interval  ms a decision  longest\n", width, "level");
    json_array_foreach (levels, i, row)
        printf("%s%*.0f%10.0f%6.1f%%%7.1f -%5.1f%%%15.3f%9.1f\n", member_text(row, "level"),
               width - columns_of(member_text(row, "level")) + 6, figure(row, "seats"),
               figure(row, "wins"), 100 * figure(row, "rate"), 100 * figure(row, "low"),
               100 * figure(row, "high"), figure(row, "mean_ms"), figure(row, "longest_ms"));
}

static void print_tables(const json_t *report) {
    size_t i;
    json_t *row;
    printf("%.0f games", figure(report, "games"));
    if (member_get(report, "sets"))
        printf(" in sets of %.0f", figure(report, "games") / figure(report, "sets"));
    printf(", %.0f drawn\n\n", figure(report, "draws"));
    print_levels(member_get(report, "levels"));
    if (member_get(report, "calibration")) puts("\npredicted  observed  forecasts");
    json_array_foreach (member_get(report, "calibration"), i, row)
        printf("%8.1f%%%9.1f%%%11.0f\n", 100 * figure(row, "predicted"),
               100 * figure(row, "observed"), figure(row, "forecasts"));
}

void arena_report(const struct arena *arena, const struct tally *tally, bool as_json) {
    json_t *report = report_json(arena, tally);
    if (as_json) {
        json_dumpf(report, stdout, JSON_REAL_PRECISION(6));
        puts("");
    } else {
        print_tables(report);
    }
    json_decref(report);
}
