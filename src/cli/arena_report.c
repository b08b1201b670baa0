#include "cli/arena_report.h"

#include "base/member.h"
#include "base/wilson.h"
#include "games/option.h"

#include <math.h>
#include <stdio.h>

static json_t *level_json(const struct match *match, int place, const struct level_tally *level,
                          double games) {
    int seats = 0;
    for (int i = 0; i < match->seats; i++) seats += match->levels[i] == match->levels[place];
    double rate = (double)level->wins / games;
    struct interval likely = wilson_interval((double)level->wins, games);
    return json_pack("{s:s, s:i, s:I, s:f, s:f, s:f, s:I, s:f, s:f}", "level",
                     match->levels[place]->name, "seats", seats, "wins", (json_int_t)level->wins,
                     "rate", rate, "low", likely.low, "high", likely.high, "decisions",
                     (json_int_t)level->choices, "mean_ms",
                     1000 * level->seconds / fmax(1, (double)level->choices), "longest_ms",
                     1000 * level->longest);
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

static json_t *report_json(const struct match *match, const struct tally *tally, long games) {
    json_t *levels = json_array();
    for (int place = 0; place < match->seats; place++)
        if (arena_place_of(match, match->levels[place]) == place)
            json_array_append_new(levels,
                                  level_json(match, place, &tally->levels[place], (double)games));
    return json_pack("{s:s, s:o, s:I, s:I, s:o, s:o*}", "ruleset", match->ruleset->name, "options",
                     options_json(match->ruleset->options, &match->start), "games",
                     (json_int_t)games, "draws", (json_int_t)tally->ties, "levels", levels,
                     "calibration", match->calibrates ? calibration_json(tally) : NULL);
}

static double figure(const json_t *row, const char *name) {
    return json_number_value(member_get(row, name));
}

static void print_tables(const json_t *report) {
    size_t i;
    json_t *row;
    printf("%.0f games, %.0f drawn\n\n", figure(report, "games"), figure(report, "draws"));
    puts("level     seats      wins   rate   95% interval  ms a decision  longest");
    json_array_foreach (member_get(report, "levels"), i, row)
        printf("%-10s%5.0f%10.0f%6.1f%%%7.1f -%5.1f%%%15.3f%9.1f\n", member_text(row, "level"),
               figure(row, "seats"), figure(row, "wins"), 100 * figure(row, "rate"),
               100 * figure(row, "low"), 100 * figure(row, "high"), figure(row, "mean_ms"),
               figure(row, "longest_ms"));
    if (member_get(report, "calibration")) puts("\npredicted  observed  forecasts");
    json_array_foreach (member_get(report, "calibration"), i, row)
        printf("%8.1f%%%9.1f%%%11.0f\n", 100 * figure(row, "predicted"),
               100 * figure(row, "observed"), figure(row, "forecasts"));
}

void arena_report(const struct match *match, const struct tally *tally, long games, bool as_json) {
    json_t *report = report_json(match, tally, games);
    if (as_json) {
        json_dumpf(report, stdout, JSON_REAL_PRECISION(6));
        puts("");
    } else {
        print_tables(report);
    }
    json_decref(report);
}
