#include "service/play/review.h"

#include "base/clock.h"
#include "base/json_writer.h"
#include "base/member.h"
#include "base/memory.h"
#include "engine/critique.h"
#include "service/game/history.h"
#include "service/play/advice.h"
#include "service/play/reckoning.h"

#include <stdlib.h>
#include <string.h>

enum { STATES_A_BATCH = 8, MICROS_A_TURN = 20000 };

struct totals {
    int decisions, worst; /* a seq, or 0 while no choice has lost anything */
    double loss, worst_loss;
};

struct review {
    struct game past; /* its latest is the state judged last */
    bool is_sound;    /* today's rules allow that state */
    struct appraisal appraisal;
    int next, last;

    bool has_secrets;
    seat_set shown;            /* all of them, unless it has secrets */
    struct text states, deals; /* the items of those arrays, as JSON */
    struct totals totals[SEATS_MAX];
    struct reckoning reckoning;
};

bool review_require_allowed(struct view view, struct error *error) {
    return game_require_started(view.game, error) &&
           advice_require_allowed(view, ~0U, "a review needs the token of a seat", error);
}

struct review *review_begin(struct view view) {
    const struct game *game = view.game;
    struct review *review = memory_new(sizeof *review);
    game_copy(&review->past, game);
    review->last = game->latest.seq;
    review->has_secrets = game_has_secrets(game);
    review->shown = review->has_secrets ? game_seats_of(game, view.token) : ~0U;
    return review;
}

void review_free(void *state) {
    struct review *review = state;
    game_free(&review->past);
    text_free(&review->states);
    text_free(&review->deals);
    free(review);
}

static void add_item(struct text *items, json_t *item) {
    if (items->size) text_add(items, ",");
    text_add_json(items, item);
}

static json_t *real_if(bool applies, double number) {
    return applies ? json_real(number) : json_null();
}

/* Choices and rolls. */

/* A choice counts for a seat if its person or its own CPU made it, and not if a CPU or the clock
 * stood in for a person. */
static bool is_own_doing(const struct game *game, int seat, const char *by) {
    enum actor own = game->seats[seat].kind == SEAT_CPU ? BY_CPU : BY_PLAYER;
    return strcmp(by, actor_names[BY_PLAYER]) == 0 || strcmp(by, actor_names[own]) == 0;
}

static void count_choice(struct totals *totals, int seq, double loss) {
    totals->decisions++;
    totals->loss += loss;
    if (loss > totals->worst_loss) totals->worst = seq, totals->worst_loss = loss;
}

static void add_entry(struct review *review, int seat, bool is_choice, struct critique critique) {
    const struct game *past = &review->past;
    char best[ACTION_ID_SIZE];
    if (is_choice) match_action_id(&past->latest, critique.best, best);
    json_t *chances = advice_chances_json(past, &review->appraisal);
    double value = chances ? json_real_value(json_array_get(chances, seat)) : critique.value;
    add_item(&review->states,
             json_pack("{s:i, s:i, s:f, s:o, s:s?, s:o, s:o?}", "seq", past->latest.seq, "seat",
                       seat, "value", value, "loss", real_if(is_choice, critique.loss), "best",
                       is_choice ? best : NULL, "luck",
                       real_if(critique.kind == STEP_ROLL, critique.luck), "chances", chances));
}

/* `scale` is that of the state before. A seat that has resigned has nothing to gain or lose. */
static void judge_step(struct review *review, const struct match *before, double scale,
                       struct action action, const char *by) {
    const struct game *past = &review->past;
    int seat = before->turn;
    struct critique critique = critique_step(before, action, &past->latest.state);
    if (critique.kind == STEP_FORCED) return;
    if (critique.loss > 0) reckon_choice(&review->reckoning, past, &review->appraisal, &critique);
    bool has_resigned = before->resigned & SEAT(seat);
    critique.loss *= scale;
    critique.luck = has_resigned ? 0 : critique.luck * scale;
    bool is_choice = critique.kind == STEP_CHOICE && is_own_doing(past, seat, by);
    if (is_choice) count_choice(&review->totals[seat], past->latest.seq, critique.loss);
    add_entry(review, seat, is_choice, critique);
}

/* Deals. Their worth depends on every hand, so it waits until none is hidden. */

static void judge_deal(struct review *review) {
    const struct game *past = &review->past;
    double luck[SEATS_MAX] = {0};
    if (review->has_secrets || !past->latest.ruleset->cpu->appraise_deal ||
        !past->latest.ruleset->cpu->appraise_deal(&past->latest.state, luck))
        return;
    json_t *list = json_array();
    for (int seat = 0; seat < past->seat_count; seat++) {
        if (past->latest.resigned & SEAT(seat)) luck[seat] = 0;
        json_array_append_new(list, json_real(luck[seat]));
    }
    add_item(&review->deals, json_pack("{s:i, s:o}", "seq", past->latest.seq, "luck", list));
}

/* Going through the game. */

/* A resignation is no action, and a step that today's rules refuse is passed over. */
static void judge_state(void *context, int seq, const char *id, json_t *snapshot) {
    struct review *review = context;
    if (seq != review->next) return;
    review->next++;
    const struct ruleset *ruleset = review->past.latest.ruleset;
    struct match before = review->past.latest;
    double scale = advice_scale(&review->past, review->appraisal.chances);
    const char *by = member_text(member_get(snapshot, "last"), "by");
    struct action action;
    bool is_step = review->is_sound && id && by && before.turn != NOBODY &&
                   match_find_action(&before, id, &action, &(struct error){0});
    review->is_sound = advice_go_back(&review->past, snapshot);
    if (!review->is_sound) return;
    review->appraisal = ruleset->cpu->appraise(&review->past.latest.state);
    if (is_step && review->shown & SEAT(before.turn))
        judge_step(review, &before, scale, action, by);
    if (is_step || !seq) judge_deal(review);
    reckon_state(&review->reckoning, &review->past, &review->appraisal,
                 review->past.latest.resigned != before.resigned);
    if (seq == review->last && review->appraisal.is_exact && review->past.latest.turn != NOBODY)
        reckon_open_round(&review->reckoning, &review->past);
}

static bool judge_batch(struct review *review, struct error *error) {
    int last = review->next + STATES_A_BATCH - 1;
    if (last > review->last) last = review->last;
    return history_read(&review->past, review->next, last, judge_state, review, error) &&
           (review->next > last ||
            fail(error, ERROR_DAMAGED, "State %d is missing.", review->next));
}

bool review_go_on(struct review *review, struct error *error) {
    int64_t until = clock_steady_micros() + MICROS_A_TURN;
    while (review->next <= review->last && clock_steady_micros() < until)
        if (!judge_batch(review, error)) return false;
    return review->appraisal.unit || review->next <= review->last ||
           fail(error, ERROR_NOT_FOUND,
                "The rules no longer allow this game, so it has no review.");
}

static json_t *totals_json(const struct review *review, int seat) {
    const struct totals *totals = &review->totals[seat];
    bool is_shown = review->shown & SEAT(seat);
    return json_pack("{s:o?, s:o, s:o, s:o, s:o?}", "decisions",
                     is_shown ? json_integer(totals->decisions) : NULL, "loss",
                     real_if(is_shown, totals->loss), "skill",
                     real_if(!review->has_secrets, review->reckoning.skill.of[seat]), "luck",
                     real_if(!review->has_secrets, reckoning_luck(&review->reckoning, seat)),
                     "worst", totals->worst ? json_integer(totals->worst) : NULL);
}

static void write_items(struct json_writer *writer, const char *name, const struct text *items) {
    write_array(writer, name);
    if (items->size) write_verbatim(writer, NULL, items->data);
    write_end(writer);
}

bool review_finish(struct review *review, struct text *out) {
    if (review->next <= review->last) return false;
    json_t *seats = json_array();
    for (int seat = 0; seat < review->past.seat_count; seat++)
        json_array_append_new(seats, totals_json(review, seat));
    struct json_writer writer = {.out = out};
    write_object(&writer, NULL);
    write_jansson_members(&writer,
                          json_pack("{s:s, s:o}", "unit", review->appraisal.unit, "seats", seats));
    write_items(&writer, "states", &review->states);
    write_items(&writer, "deals", &review->deals);
    write_end(&writer);
    return true;
}
