#include "fuzz_targets.h"

#include "base/member.h"
#include "service/contests/entries.h"
#include "service/contests/report.h"
#include "service/contests/rounds.h"
#include "service/game/history.h"
#include "service/game/snapshot.h"
#include "service/game/stored_setup.h"
#include "service/play/action.h"
#include "service/players/players.h"
#include "service/records/record.h"
#include "service/tables/summary.h"
#include "service/tables/tables.h"
#include "store/limit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 40, FEW_TILES_BYTES = 250 };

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

/* What would be stored must load again, and be playable. */
static void check_reloads(const struct change *change) {
    struct game loaded = {0};
    struct text setup = {0}, snapshot = {0};
    struct error error = {0};
    stored_setup_write(&change->game, &setup);
    require(stored_setup_read(&loaded, setup.data, false, &error) && !loaded.is_frozen,
            "its setup does not load", &error);
    if (change->game.latest.seq != NO_STATE) {
        snapshot_add_latest(&snapshot, &change->game, LEDGER_IN_FULL);
        require(history_read_latest(&loaded, snapshot.data, &error) && !loaded.is_frozen,
                snapshot.data, &error);
    }
    text_free(&setup);
    text_free(&snapshot);
    game_free(&loaded);
}

static void play_on(struct change *change, bool asks_expert) {
    const struct game *game = &change->game;
    check_reloads(change);
    for (int i = 0; i < STEPS && game->latest.status == STATUS_PLAYING; i++) {
        const struct ruleset *ruleset = game->ruleset;
        const struct level *level = asks_expert && !i ? ruleset_expert(ruleset) : ruleset->levels;
        struct action action = ruleset_choose(ruleset, level, &game->latest.state, game->seed, i);
        struct step step = step_of(game, action, BY_PLAYER);
        change_step(change, &step);
        if (i % 8 == 0 || game->latest.status != STATUS_PLAYING) check_reloads(change);
    }
}

static bool create(struct change *change, json_t *body, struct token *token, struct error *error) {
    token_read(token, TOKEN, strlen(TOKEN));
    if (!member_get(body, "seed")) json_object_set_new(body, "seed", json_string("fuzz"));
    return plan_game(change, body, token, error);
}

static void show(const struct game *game) {
    struct text summary = {0};
    struct token nobody = {0};
    summary_write((struct view){game, .token = &nobody}, false,
                  &(struct json_writer){.out = &summary});
    text_free(&summary);
}

static void check_plan(bool is_planned, const struct change *change, const struct error *error) {
    if (is_planned)
        show(&change->game);
    else
        check_refusal(error);
}

/* The same body is tried on every route of a game, each on what the ones before it have left. */
static void try_on_game(const char *setup, json_t *body) {
    struct change change = {0};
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
    change_free(&change);
}

/* There is no store, so these two go as far as their first read. */
static void try_on_nobody(json_t *body) {
    struct change change = {0};
    struct pairing pairing;
    struct error error = {0};
    if (pairing_read(&pairing, body, &error)) {
        game_copy(&change.game, &pairing.table);
        check_reloads(&change);
    } else {
        check_refusal(&error);
    }
    require(!plan_registration(&change, body, &(struct token){0}, &error), "it read nothing",
            &error);
    check_refusal(&error);
    change_free(&change);
}

/* The body sets up a contest or, failing that, is tried on each route of one with two CPUs. */
static void try_on_contest(json_t *body) {
    struct change change = {0};
    struct contest contest = {0};
    struct token token = {.player = {.id = "a-player", .name = "North"}};
    struct error error = {0};
    json_t *usual = json_pack("[{s:s, s:s}, {s:s}, {s:i}]", "name", "Cup", "ruleset", "parchis",
                              "level", "random", "round", 1);
    if (!plan_contest(&change, &contest, body, &token, &error)) {
        check_refusal(&error);
        contest_free(&contest);
        require(plan_contest(&change, &contest, json_array_get(usual, 0), &token, &error),
                "the usual contest", &error);
    }
    for (int i = 0; i < 2; i++)
        require(plan_entry(&change, &contest, json_array_get(usual, 1), &token, &error),
                "a CPU cannot enter", &error);
    if (!plan_entry(&change, &contest, body, &token, &error)) check_refusal(&error);
    if (!plan_round(&change, &contest, body, &token, &error)) check_refusal(&error);
    if (!plan_round(&change, &contest, json_array_get(usual, 2), &token, &error))
        check_refusal(&error);
    if (change.next_game) check_reloads(change.next_game);
    json_decref(report_contest(&contest, &token));
    json_decref(usual);
    contest_free(&contest);
    change_free(&change);
}

static void feed_creation(json_t *body, bool plays_on, bool asks_expert) {
    struct change change = {0};
    struct error error = {0};
    if (!create(&change, body, &(struct token){0}, &error))
        check_refusal(&error);
    else if (plays_on)
        play_on(&change, asks_expert);
    else
        check_reloads(&change);
    change_free(&change);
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
    try_on_contest(body);
    feed_creation(body, false, false);
}

static void feed_record(json_t *record) {
    struct change change = {0};
    struct error error = {0};
    if (record_read(&change, record, &(struct token){0}, false, &error))
        check_reloads(&change);
    else
        check_refusal(&error);
    change_free(&change);
}

void fuzz_feed(const char *name, const char *bytes, size_t size) {
    struct error error = {0};
    store_limit_reads(READ_NOTHING);
    json_t *json = member_parse(bytes, size, &error);
    if (!json)
        check_refusal(&error);
    else if (strcmp(name, "records") == 0)
        feed_record(json);
    else if (strcmp(name, "positions") == 0) /* the experts are slow, so few inputs meet them */
        feed_creation(json, true, size < FEW_TILES_BYTES && size % 8 == 0);
    else
        feed_body(json);
    json_decref(json);
}
