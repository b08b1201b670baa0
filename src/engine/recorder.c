/* A record is a few members of each snapshot, so they are skimmed and not parsed. */
#include "engine/record.h"

#include "base/clock.h"
#include "base/json_skim.h"
#include "base/member.h"

static bool copy_until(struct text *out, const char *start, const char *end) {
    if (end) text_add_bytes(out, start, (size_t)(end - start));
    return end;
}

static bool copy_member(struct text *out, const char *lead, const char *value) {
    text_add(out, lead);
    return copy_until(out, value, skim_end(value));
}

static bool is_chance(const struct ruleset *ruleset, const char *event) {
    const char *type = skim_member(event, "type");
    for (const char *const *name = ruleset->notation->chance_events; *name; name++)
        if (skim_is(type, *name)) return true;
    return false;
}

static bool copy_chance(struct recorder *recorder, const char *events) {
    for (const char *event = skim_first(events); event; event = skim_next(event)) {
        if (!is_chance(recorder->ruleset, event)) continue;
        for (const char *name = skim_first(event); name; name = skim_next(skim_value_of(name))) {
            if (skim_is(name, "type")) continue;
            text_add(&recorder->body, ",");
            if (!copy_until(&recorder->body, name, skim_end(skim_value_of(name)))) return false;
        }
    }
    return events;
}

/* "by" is left out where the seat implies it, so that the longest game fits the limit on size. */
static bool add_step(struct recorder *recorder, const char *last) {
    struct text *out = &recorder->body;
    const char *seat = skim_member(last, "seat"), *by = skim_member(last, "by");
    if (!seat || *seat < '0' || *seat >= '0' + recorder->seats) return false;
    enum actor usual = recorder->cpus & SEAT(*seat - '0') ? BY_CPU : BY_PLAYER;
    if (recorder->count > 1) text_add(out, ",");
    if (!recorder->is_one_line) text_add(out, "\n");
    bool is_sound = copy_member(out, "{\"seat\":", seat) &&
                    copy_member(out, ",\"action\":", skim_member(last, "action")) &&
                    (skim_is(by, actor_names[usual]) || copy_member(out, ",\"by\":", by)) &&
                    copy_chance(recorder, skim_member(last, "events"));
    text_add(out, "}");
    return is_sound;
}

static bool add_start(struct recorder *recorder, const char *state) {
    bool is_sound = copy_member(&recorder->body, ",\"start\":", state);
    text_add(&recorder->body, ",\"steps\":[");
    return is_sound;
}

bool recorder_add(struct recorder *recorder, const char *snapshot) {
    bool is_sound = recorder->count ? add_step(recorder, skim_member(snapshot, "last"))
                                    : add_start(recorder, skim_member(snapshot, "state"));
    recorder->count += is_sound;
    return is_sound;
}

json_t *recorder_about(const struct match *match, const char *id, int64_t created_at, int64_t at,
                       json_t *players, const char *contest) {
    char created[TIME_SIZE], finished[TIME_SIZE];
    bool is_over = match->status == STATUS_FINISHED;
    return json_pack("{s:s, s:s, s:s?, s:o, s:o, s:s?}", "game", id, "created_at",
                     clock_format(created_at, created), "finished_at",
                     is_over ? clock_format(at, finished) : NULL, "winners",
                     member_set_json(match->winners), "players", players, "contest", contest);
}

static void add_scores(json_t *about, const struct ruleset *ruleset, const char *snapshot) {
    const char *name = ruleset->notation->score_member;
    const char *scores = name ? skim_member(skim_member(snapshot, "state"), name) : NULL;
    if (skim_end(scores))
        json_object_set_new(about, "scores",
                            json_loadb(scores, skim_end(scores) - scores, 0, NULL));
}

void recorder_write(const struct recorder *recorder, const char *last, json_t *members,
                    struct text *out) {
    json_t *about = member_get(members, "about");
    json_t *head = json_pack("{s:s, s:i, s:O, s:s}", "format", RECORD_FORMAT, "version",
                             RECORD_VERSION, "about", about, "ruleset", recorder->ruleset->name);
    add_scores(about, recorder->ruleset, last);
    json_object_update_new(head, members);
    text_add(out, "{");
    text_add_json_members(out, head);
    text_add_bytes(out, recorder->body.data, recorder->body.size);
    text_add(out, "]}");
}

void recorder_free(struct recorder *recorder) {
    text_free(&recorder->body);
}
