#include "fuzz_targets.h"

#include "base/clock.h"
#include "base/member.h"
#include "engine/critique.h"
#include "service/accounts/players.h"
#include "service/accounts/recovery.h"
#include "service/accounts/tokens.h"
#include "service/contests/plan/plan.h"
#include "service/contests/report.h"
#include "service/game/history.h"
#include "service/game/snapshot.h"
#include "service/game/stored_setup.h"
#include "service/play/action.h"
#include "service/play/worded.h"
#include "service/records/record.h"
#include "service/tables/summary.h"
#include "service/tables/tables.h"
#include "store/limit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 24, SLOW_EVERY = 8 };

#define TOKEN "a-token-of-more-than-thirty-two-characters"

static void require(bool holds, const char *what, const struct error *error) {
    if (holds) return;
    fprintf(stderr, "%s: %s %s\n", what, error->pointer, error->detail);
    abort();
}

/* A refusal goes out as JSON, so it must be UTF-8, and must say something. */
static void check_refusal(const struct error *error) {
    json_t *problem = json_pack("[s, s]", error->detail, error->pointer);
    require(error->code && *error->detail && problem, "an unfit refusal", error);
    json_decref(problem);
}

/* There is no store, so its account is put where it will be looked up. */
static struct token usual_token(void) {
    struct token token = {0};
    token_read(&token, TOKEN, strlen(TOKEN));
    COPY_STRING(token.account.id, token.hash);
    lookup_note_new(&token.account);
    return token;
}

/* What is accepted must be playable. */

/* What would be stored must load again, and not be frozen. Gives the state that was loaded. */
static struct state reload(const struct game *game) {
    struct game loaded = {0};
    struct text setup = {0}, snapshot = {0};
    struct error error = {0};
    stored_setup_write(game, &setup);
    require(stored_setup_read(&loaded, setup.data, false, &error) && !loaded.is_frozen,
            "its setup does not load", &error);
    if (game->latest.seq != NO_STATE) {
        snapshot_add_latest(&snapshot, game, LEDGER_IN_FULL);
        require(history_read_latest(&loaded, snapshot.data, &error) && !loaded.is_frozen,
                snapshot.data, &error);
    }
    struct state state = loaded.latest.state;
    text_free(&setup);
    text_free(&snapshot);
    game_free(&loaded);
    return state;
}

static void check_same(const struct game *game, const struct state *state) {
    struct game twin = *game;
    struct text texts[2] = {0};
    match_restore(&twin.latest, state);
    snapshot_add_latest(&texts[0], game, LEDGER_IN_FULL);
    snapshot_add_latest(&texts[1], &twin, LEDGER_IN_FULL);
    if (strcmp(texts[0].data, texts[1].data) != 0) {
        fprintf(stderr, "%s\nis read back as\n%s\n", texts[0].data, texts[1].data);
        abort();
    }
    text_free(&texts[0]);
    text_free(&texts[1]);
}

/* The languages and the sizes of page take turns. */
static void check_text(const struct game *game) {
    int seq = game->latest.seq;
    struct style style = {catalogue_for(seq % 2 ? "es" : "en"), .size = (enum page_size)(seq % 3)};
    struct token holder = usual_token();
    struct error error = {0};
    json_t *worded =
        worded_with_steps((struct view){game, .token = &holder}, style, seq ? seq : 1, seq, &error);
    require(*string_at(worded, "prompt"), "it has no text", &error);
    json_decref(worded);
}

static struct state check_state(const struct game *game) {
    struct state loaded = reload(game);
    check_same(game, &loaded);
    check_text(game);
    return loaded;
}

static void check_finite(const double values[], int count, const char *whose) {
    for (int i = 0; i < count; i++)
        require(isfinite(values[i]), whose, &(struct error){.detail = "gives no number"});
}

/* What analysis and a review ask of the expert: about a state, and about the step from it. */
static void judge(const struct match *before, struct action action, const struct state *after) {
    const struct ruleset *ruleset = before->ruleset;
    double values[ACTIONS_MAX] = {0}, luck[SEATS_MAX] = {0};
    if (before->offer.count == 1 && critique_can_rank(before)) /* else as below */
        critique_rank(before, values);
    check_finite(values, before->offer.count, "analysis");
    struct appraisal appraisal = ruleset->cpu->appraise(after);
    check_finite(appraisal.chances, SEATS_MAX, "an appraisal");
    struct critique critique = critique_step(before, action, after);
    check_finite((double[]){critique.value, critique.loss, critique.luck}, 3, "a critique");
    if (ruleset->cpu->appraise_deal) ruleset->cpu->appraise_deal(&before->state, luck);
    check_finite(luck, SEATS_MAX, "a deal's luck");
}

/* Every level that there is time for chooses, and one of them at random has its way. */
static struct action choose(const struct game *game, bool thinks) {
    struct action choices[ACTIONS_MAX];
    int count = 0, seq = game->latest.seq + 1;
    for (const struct level *level = game->latest.ruleset->cpu->levels; level->name; level++)
        if (thinks || level->is_quick) choices[count++] = step_choose(game, level);
    struct chance chance = chance_of_cpu("level", seq);
    return choices[chance_below(&chance, count)];
}

/* The state that was loaded takes each step too, so that what its JSON leaves out shows. */
static void play_on(struct game *game, struct effort effort) {
    if (game->latest.seq == NO_STATE) step_begin(game, clock_now());
    struct state loaded = check_state(game);
    for (int i = 0; i < effort.steps && game->latest.status == STATUS_PLAYING; i++) {
        struct match before = game->latest;
        struct step step = step_of(game, choose(game, i < effort.slow_steps), BY_PLAYER);
        step_take(game, &step, game->clocks.at);
        if (i < effort.slow_steps) judge(&before, step.action, &game->latest.state);
        game->latest.ruleset->rules->apply(&loaded, step.action, &step.luck, NULL);
        check_same(game, &loaded);
        loaded = check_state(game);
    }
}

/* Bodies. */

/* A seed makes a failure repeatable, but a table that is open to anyone may not be given one. */
static bool create(struct game_change *change, json_t *body, struct token *token,
                   struct error *error) {
    *token = usual_token();
    if (!member_get(body, "seed") && !member_get(body, "open_to"))
        json_object_set_new(body, "seed", json_string("fuzz"));
    return plan_game(change, body, token, error);
}

static void show(const struct game *game) {
    struct text summary = {0};
    struct token nobody = {0};
    summary_write((struct view){game, .token = &nobody}, &(struct json_writer){.out = &summary},
                  &(struct error){0});
    text_free(&summary);
}

static void check_plan(bool is_planned, const struct game_change *change,
                       const struct error *error) {
    if (is_planned)
        show(&change->game);
    else
        check_refusal(error);
}

/* The same body is tried on every route of a game, each on what the ones before it have left. */
static void try_on_game(const char *setup, json_t *body) {
    struct game_change change = {0};
    struct token token = {0}, guest = {0};
    struct error error = {0};
    json_t *request = json_loads(setup, 0, NULL);
    require(create(&change, request, &token, &error), setup, &error);
    json_decref(request);
    int result;
    COPY_STRING(change.game.invite, "invite");
    check_plan(plan_action(&change, body, &token, &result, &error), &change, &error);
    check_plan(plan_resignation(&change, body, &token, &error), &change, &error);
    check_plan(plan_join(&change, body, &guest, &result, &error), &change, &error);
    check_plan(plan_reseating(&change, "1", body, &token, &error), &change, &error);
    check_plan(plan_leaving(&change, body, &guest, &error), &change, &error);
    plan_resignation(&change, NULL, &token, &error);
    check_plan(plan_rematch(&change, body, &token, &error), &change, &error);
    game_change_free(&change);
}

/* There is no store, so these two go as far as their first read. */
static void try_on_nobody(json_t *body) {
    struct change change = {0};
    struct pairing pairing;
    struct error error = {0};
    if (pairing_read(&pairing, body, &error)) {
        game_copy(&change_add_game(&change)->game, &pairing.table);
        reload(&change.games->game);
    } else {
        check_refusal(&error);
    }
    json_t *secrets = json_object();
    require(!plan_registration(&change, body, &(struct token){0}, secrets, &error),
            "it read nothing", &error);
    check_refusal(&error);
    json_decref(secrets);
    change_free(&change);
}

static void check_reply(bool is_planned, json_t *reply, const struct error *error) {
    if (is_planned)
        require(json_object_size(reply), "it has nothing to tell", error);
    else
        check_refusal(error);
    json_object_clear(reply);
}

/* Each is tried on an account that has no row, and so needs no read but for a name or a sign-in. */
static void try_on_account(json_t *body) {
    struct token token = usual_token();
    struct account player = {.player = {.id = "a-player", .name = "North"}};
    struct account accounts[] = {token.account, token.account, token.account, player, player};
    struct change change = {0};
    struct error error = {0};
    json_t *reply = json_object();
    check_reply(plan_own_token(&change, body, &accounts[0], "", reply, &error), reply, &error);
    check_reply(plan_rescue(&change, body, &accounts[1], "", reply, &error), reply, &error);
    check_reply(plan_code(&change, body, &token, reply, &error), reply, &error);
    check_reply(plan_sign_in(&change, body, "", reply, &error), reply, &error);
    recovery_make(&accounts[2], "", reply);
    require(!recovery_check(&accounts[2], body, &error), "it guessed the key", &error);
    check_refusal(&error);
    if (!plan_renaming(&change, body, &accounts[3], &error)) check_refusal(&error);
    if (!plan_moderation(&change, body, &accounts[4], &error)) check_refusal(&error);
    json_decref(reply);
    change_free(&change);
}

static void try_on_contest_in_play(struct change *change, struct progress *progress, json_t *body,
                                   const struct token *token) {
    struct error error = {0};
    if (!plan_ruling(change, progress, "1", "1", body, token, &error)) check_refusal(&error);
    json_decref(report_contest(progress, token));
    if (!plan_new_terms(change, progress, body, token, &error)) check_refusal(&error);
}

/* The body sets up a contest or, failing that, is tried on each route of one with two CPUs. */
static void try_on_contest(json_t *body) {
    struct change change = {0};
    struct progress progress = {0};
    struct contest *contest = &progress.contest;
    struct token token = usual_token();
    token.account.player = (struct player){.id = "a-player", .name = "North"};
    struct error error = {0};
    json_t *usual = json_pack("[{s:s, s:s, s:s}, {s:i}, {s:s}, {s:s}, {s:s}]", "name", "Cup",
                              "ruleset", "parchis", "advance", "manual", "round", 1, "level",
                              "random", "name", "East", "name", "West");
    if (!plan_contest(&change, contest, body, &token, &error)) {
        check_refusal(&error);
        contest_free(contest);
        require(plan_contest(&change, contest, json_array_get(usual, 0), &token, &error),
                "the usual contest", &error);
    }
    for (size_t i = 0; i < 2; i++)
        require(plan_entry(&change, contest,
                           json_array_get(usual, contest->is_at_tables ? 3 + i : 2), &token,
                           &error),
                "the usual entrants", &error);
    if (!plan_entry(&change, contest, body, &token, &error)) check_refusal(&error);
    if (!plan_round(&change, &progress, body, &token, &error)) check_refusal(&error);
    if (!plan_round(&change, &progress, json_array_get(usual, 1), &token, &error))
        check_refusal(&error);
    if (change.games) reload(&change.games->game);
    try_on_contest_in_play(&change, &progress, body, &token);
    json_decref(usual);
    progress_free(&progress);
    change_free(&change);
}

static void feed_creation(json_t *body, struct effort effort) {
    struct game_change change = {0};
    struct error error = {0};
    if (create(&change, body, &(struct token){0}, &error))
        play_on(&change.game, effort);
    else
        check_refusal(&error);
    game_change_free(&change);
}

/* And as a stored setup, which may be damaged in any way. */
static void try_as_stored(json_t *setup) {
    struct game game = {0};
    struct text text = {0};
    text_add_json(&text, json_incref(setup));
    if (stored_setup_read(&game, text.data, false, &(struct error){0})) show(&game);
    text_free(&text);
    game_free(&game);
}

static void feed_body(json_t *body) {
    try_as_stored(body);
    try_on_game("{\"ruleset\":\"parchis\",\"options\":{\"dice\":\"manual\"}}", body);
    try_on_game("{\"ruleset\":\"parchis\",\"options\":{\"dice\":\"manual\",\"dice_count\":2}}",
                body);
    try_on_game("{\"ruleset\":\"dominoes\",\"options\":{\"variant\":\"draw\"}}", body);
    try_on_game("{\"ruleset\":\"parchis\",\"seats\":[{\"kind\":\"human\"},{\"kind\":\"open\"}]}",
                body);
    try_on_game("{\"ruleset\":\"parchis\",\"open_to\":\"anyone\",\"seats\":[{\"kind\":\"human\"},"
                "{\"kind\":\"open\",\"name\":\"South\"},{\"kind\":\"open\"}]}",
                body);
    try_on_game("{\"ruleset\":\"dominoes\",\"seats\":[{\"kind\":\"human\"},{\"kind\":\"cpu\"}]}",
                body);
    try_on_nobody(body);
    try_on_account(body);
    try_on_contest(body);
    feed_creation(body, (struct effort){0});
}

/* Records. */

static void check_steps(const struct game_change *change) {
    struct game past = change->game;
    for (int i = 0; i < change->made_count; i++) {
        past.latest = change->made[i].match;
        check_state(&past);
    }
}

bool fuzz_record(json_t *record, struct effort effort) {
    struct game_change change = {0};
    struct token token = usual_token();
    struct error error = {0};
    bool is_accepted = record_read(&change, record, &token, false, &error);
    if (is_accepted) {
        COPY_STRING(change.game.seed, "fuzz");
        check_steps(&change);
        play_on(&change.game, effort);
    } else {
        check_refusal(&error);
    }
    game_change_free(&change);
    return is_accepted;
}

/* The experts are slow, so the fuzzer shows them few of its inputs. */
void fuzz_feed(const char *name, const char *bytes, size_t size) {
    struct error error = {0};
    struct effort effort = {STEPS, .slow_steps = size % SLOW_EVERY == 0};
    store_limit_reads(READ_NOTHING);
    json_t *json = member_parse(bytes, size, &error);
    if (!json)
        check_refusal(&error);
    else if (strcmp(name, "records") == 0)
        fuzz_record(json, effort);
    else if (strcmp(name, "positions") == 0)
        feed_creation(json, effort);
    else
        feed_body(json);
    json_decref(json);
}
