/* Creating a contest, changing its terms, stopping it and deleting it. */
#include "service/contests/plan/plan.h"

#include "base/member.h"
#include "service/contests/plan/qualifiers.h"

static void add_contest(struct change *change, struct contest *contest, const struct token *token) {
    struct text stored = {0};
    contest->number = change_next_number();
    SECRET_FILL(contest->id);
    text_add_json(&stored, json_incref(contest->stored));
    append_contest(&change->append, &(struct contest_row){contest->number, contest->id, stored.data,
                                                          status_names[contest->status],
                                                          .is_private = contest->is_private});
    text_free(&stored);
    contest_add_deed(change, contest,
                     (struct entry_row){.deed = ORGANISED, .account = token->account.id});
}

/* A private contest's entrants are not made public unasked. */
static bool keep_private(struct contest *contest, const struct contest *source, const json_t *body,
                         struct error *error) {
    if (!source->is_private || member_get(body, "private")) return true;
    json_t *terms = json_pack("{s:b}", "private", true);
    bool is_sound = contest_read_changes(contest, terms, error);
    json_decref(terms);
    return is_sound;
}

bool plan_contest(struct change *change, struct contest *contest, json_t *body, struct token *token,
                  struct error *error) {
    struct qualifiers qualifiers = {0};
    bool is_sound = contest_read_request(contest, body, error) &&
                    qualifiers_read(&qualifiers, contest, token, error) &&
                    keep_private(contest, &qualifiers.source.contest, body, error) &&
                    token_provide(token, error);
    if (is_sound) {
        add_contest(change, contest, token);
        qualifiers_enter(change, contest, &qualifiers);
    }
    progress_free(&qualifiers.source);
    return is_sound;
}

static bool check_new_terms(const struct contest *contest, const json_t *before,
                            struct error *error) {
    for (const char *const *name = NAMES("rounds", "turn_seconds", "timeouts", "advance"); *name;
         name++)
        if (contest->status == STATUS_FINISHED &&
            !json_equal(json_object_get(before, *name), json_object_get(contest->setup, *name)))
            return fail(error, ERROR_GAME_OVER,
                        "The contest is over, so only its name can change.");
    if (contest->rounds && contest->rounds < contest->round)
        return invalid_member(error, "rounds", "Round %d has begun, so it has at least so many.",
                              contest->round);
    bool is_longer = contest->rounds > json_integer_value(member_get(before, "rounds"));
    return !contest->round || !is_longer || rounds_check_length(contest, error);
}

static bool take_new_terms(struct change *change, struct contest *contest, json_t *body,
                           struct error *error) {
    json_t *before = json_copy(contest->setup);
    bool is_sound =
        contest_read_changes(contest, body, error) && check_new_terms(contest, before, error);
    if (is_sound && !json_equal(before, contest->setup)) {
        struct text stored = {0};
        text_add_json(&stored, json_incref(contest->stored));
        append_contest_setup(&change->append, contest->id, stored.data);
        text_free(&stored);
    }
    json_decref(before);
    return is_sound;
}

bool plan_new_terms(struct change *change, struct progress *progress, json_t *body,
                    const struct token *token, struct error *error) {
    struct contest *contest = &progress->contest;
    int status = -1;
    if (!contest_require_organiser(contest, token, "change it", error) ||
        !member_only(body, NAMES("name", "rounds", "turn_seconds", "timeouts", "advance", "status"),
                     error) ||
        !member_choice(body, "status", NAMES("finished"), &status, error) ||
        !take_new_terms(change, contest, body, error))
        return false;
    bool stops = status >= 0 && contest->status != STATUS_FINISHED;
    if (!stops && change_is_empty(change)) return true;
    if (stops) contest->status = STATUS_FINISHED;
    if (contest->status == STATUS_PLAYING) rounds_go_on(change, progress);
    contest_seal(change, contest, contest->status == STATUS_PLAYING);
    if (stops) append_contest_stop(&change->append, contest->id);
    return true;
}

bool plan_no_contest(struct change *change, const struct contest *contest,
                     const struct token *token, struct error *error) {
    if (!contest_require_organiser(contest, token, "delete it", error)) return false;
    if (contest->round)
        return fail(error,
                    contest->status == STATUS_FINISHED ? ERROR_GAME_OVER : ERROR_GAME_IN_PROGRESS,
                    "The contest has started, so its results stay. A PATCH can stop it.");
    change->contest.version = contest->version;
    append_no_contest(&change->append,
                      &(struct contest_row){contest->number, .version = contest->version});
    return true;
}
