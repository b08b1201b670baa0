/* What a review says of choices, rolls and deals, over many games. */
#include "table.h"

#include "engine/critique.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

struct form {
    const char *ruleset;
    int seats;
    const char *options;
};

struct sample {
    int count;
    double sum, squares;
};

static void sample_add(struct sample *sample, double value) {
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

static double mean_of(struct sample sample) {
    return sample.sum / sample.count;
}

/* Within three standard errors, and not because every value is 0. */
static void assert_averages_zero(struct sample sample) {
    assert_true(sample.count > 30 && sample.squares > 0);
    assert_true(fabs(sample.sum) < 3 * sqrt(sample.squares));
}

static struct table begun(struct form form, int game, char seed[32]) {
    snprintf(seed, 32, "critique %d", game);
    struct table table = table_from(form.ruleset, form.seats, form.options, NULL);
    table_begin(&table, seed);
    return table;
}

static struct action choice_of(const struct table *table, const char *name, const char *seed) {
    const struct level *level;
    assert_true(cpu_find_level(table->ruleset, name, &level, &(struct error){0}));
    return table_choose(table, level, seed, table->seq + 1);
}

static struct critique critique_of(struct table *table, struct action action, const char *seed) {
    struct match before = table_match(table);
    table_act(table, action, seed);
    return critique_step(&before, action, &table->state);
}

/* Of every step of this kind, in games that one level plays in all seats. */
static struct sample sample_steps(struct form form, const char *level, int games,
                                  enum step_kind kind) {
    struct sample sample = {0};
    for (int game = 0; game < games; game++) {
        char seed[32];
        struct table table = begun(form, game, seed);
        while (table_standing(&table).turn != NOBODY) {
            struct action action = choice_of(&table, level, seed);
            if (kind == STEP_CHOICE && action_has_luck(action)) {
                table_act(&table, action, seed);
                continue;
            }
            struct critique critique = critique_of(&table, action, seed);
            if (critique.kind == kind)
                sample_add(&sample, kind == STEP_ROLL ? critique.luck : critique.loss);
        }
    }
    return sample;
}

/* Rolls. */

TEST(the_luck_of_many_rolls_averages_zero) {
    assert_averages_zero(sample_steps((struct form){"parchis", 2, "{}"}, "greedy", 4, STEP_ROLL));
    assert_averages_zero(sample_steps((struct form){"ludo", 2, "{}"}, "random", 4, STEP_ROLL));
}

/* A report of two unequal faces stands for two of the 36 ways that dice can fall. */
static void check_rolls(const struct table *table, const struct actions *rolls) {
    double total = 0;
    for (const struct action *roll = rolls->list; roll < rolls->list + rolls->count; roll++) {
        struct table next = *table;
        struct critique critique = critique_of(&next, *roll, TEST_SEED);
        assert_int_equal(critique.kind, STEP_ROLL);
        total += critique.luck * (roll->place && roll->place != roll->subject ? 2 : 1);
    }
    assert_true(fabs(total) < 1e-4);
}

TEST(the_luck_of_all_the_rolls_of_one_state_adds_up_to_zero) {
    static const struct form forms[] = {
        {"parchis", 3, "{'dice':'manual'}"},
        {"parchis", 4, "{'dice':'manual','pairs':true}"},
        {"parchis", 2, "{'dice':'manual','dice_count':2}"},
        {"ludo", 4, "{'dice':'manual'}"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        char seed[32];
        int checked = 0;
        for (struct table table = begun(forms[i], 0, seed); table_standing(&table).turn != NOBODY;
             table_act(&table, choice_of(&table, "greedy", seed), seed)) {
            struct actions rolls;
            table.ruleset->rules->actions(&table.state, &rolls);
            if (rolls.are_faces && checked++ % 16 == 0) check_rolls(&table, &rolls);
        }
        assert_true(checked > 32);
    }
}

/* Choices. */

static void assert_losses_rise(struct form form, const char *middling, int games) {
    double expert = mean_of(sample_steps(form, "expert", games, STEP_CHOICE));
    double middle = mean_of(sample_steps(form, middling, games, STEP_CHOICE));
    assert_true(expert >= 0 && expert < middle);
    assert_true(middle < mean_of(sample_steps(form, "random", games, STEP_CHOICE)));
}

TEST(the_expert_loses_less_than_greedy_and_greedy_less_than_random) {
    assert_losses_rise((struct form){"parchis", 2, "{}"}, "greedy", 20);
    assert_losses_rise((struct form){"parchis", 4, "{'pairs':true,'dice_count':2}"}, "greedy", 6);
    assert_losses_rise((struct form){"ludo", 2, "{}"}, "greedy", 20);
}

TEST(the_expert_loses_less_than_heaviest_and_heaviest_less_than_random) {
    assert_losses_rise((struct form){"dominoes", 2, "{'variant':'block','rounds':4}"}, "heaviest",
                       4);
}

TEST(at_all_fives_the_expert_loses_less_than_greedy_and_greedy_less_than_random) {
    assert_losses_rise((struct form){"fives", 2, "{'target':100}"}, "greedy", 3);
}

/* Sums over the choices of some games, for the seats that made them. */
struct account {
    double gap; /* between the values that analysis gives */
    double loss, lead_lost;
};

static void add_choice(struct account *account, struct table *table, const struct actions *actions,
                       struct action action, const char *seed) {
    struct standing standing = table_standing(table);
    double values[ACTIONS_MAX] = {0}, best = -INFINITY, moved = 0;
    struct match match = table_match(table);
    critique_rank(&match, values);
    for (int i = 0; i < actions->count; i++) best = fmax(best, values[i]);
    struct critique critique = critique_of(table, action, seed);
    for (int seat = 0; seat < standing.seats; seat++) moved += critique.if_best.of[seat];
    assert_true(critique.loss >= 0 && critique.loss <= best - critique.value && fabs(moved) < 1e-9);
    account->gap += best - critique.value;
    account->loss += critique.loss;
    account->lead_lost += critique.if_best.of[standing.turn] - critique.as_taken.of[standing.turn];
}

static struct account account_of(struct form form, const char *level) {
    struct account account = {0};
    char seed[32];
    for (struct table table = begun(form, 0, seed); table_standing(&table).turn != NOBODY;) {
        struct actions actions;
        table.ruleset->rules->actions(&table.state, &actions);
        struct action action = choice_of(&table, level, seed);
        if (actions.count > 1)
            add_choice(&account, &table, &actions, action, seed);
        else
            table_act(&table, action, seed);
    }
    return account;
}

/* The expert played by other guesses than analysis makes, so all of its gap is noise. */
TEST(a_second_opinion_clears_the_expert_and_not_random_play) {
    struct form form = {"dominoes", 2, "{'variant':'draw','rounds':3}"};
    struct account expert = account_of(form, "expert"), random = account_of(form, "random");
    assert_true(expert.loss < 0.7 * expert.gap);
    assert_true(random.loss > 0.7 * random.gap);
    assert_float_equal(random.lead_lost, random.loss, 1e-3);
}

/* Losing a round of 12 points instead of winning it is a loss of 24, and costs a lead of 16. */
TEST(among_four_a_loss_costs_about_two_thirds_as_much_of_the_lead) {
    struct account random =
        account_of((struct form){"dominoes", 4, "{'variant':'block','rounds':4}"}, "random");
    assert_true(random.lead_lost > 0.55 * random.loss && random.lead_lost < 0.8 * random.loss);
}

/* Deals. */

/* Gives the luck of seat 0 in a later round, and plays that out. */
static double deal_and_play(struct table *table, const char *seed) {
    double luck[SEATS_MAX] = {0}, unused[SEATS_MAX] = {0};
    while (!table->seq || !table->ruleset->cpu->appraise_deal(&table->state, luck))
        table_act(table, choice_of(table, "heaviest", seed), seed);
    table_act(table, choice_of(table, "heaviest", seed), seed);
    assert_false(table->ruleset->cpu->appraise_deal(&table->state, unused));
    while (table_standing(table).turn != NOBODY)
        table_act(table, choice_of(table, "heaviest", seed), seed);
    return luck[0];
}

static bool has_won_last_round(const struct table *table) {
    json_t *state = table_state_json(table);
    json_t *winners =
        json_object_get(json_array_get(json_object_get(state, "rounds"), 1), "winners");
    bool has_won = json_array_size(winners) && json_integer_value(json_array_get(winners, 0)) == 0;
    json_decref(state);
    return has_won;
}

TEST(the_luck_of_a_deal_of_all_fives_averages_zero_and_foretells_the_round) {
    struct sample all = {0}, agreement = {0};
    for (int game = 0; game < 300; game++) {
        char seed[32];
        double luck[SEATS_MAX] = {0};
        struct table table = begun((struct form){"fives", 2, "{}"}, game, seed);
        assert_true(table.ruleset->cpu->appraise_deal(&table.state, luck));
        while (!table.ruleset->storage->ledger.length(&table.state))
            table_act(&table, choice_of(&table, "greedy", seed), seed);
        struct standing standing = table_standing(&table);
        assert_float_equal(luck[0], -luck[1], 1e-9);
        sample_add(&all, luck[0]);
        sample_add(&agreement, luck[0] * (standing.scores[0] - standing.scores[1]));
    }
    assert_averages_zero(all);
    assert_true(agreement.sum > 2 * sqrt(agreement.squares));
}

TEST(the_luck_of_deals_averages_zero_and_is_higher_in_rounds_that_are_won) {
    static const struct form forms[] = {
        {"dominoes", 4, "{'variant':'partners','rounds':2}"},
        {"dominoes", 3, "{'variant':'block','rounds':2}"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct sample all = {0}, by_result[2] = {0};
        for (int game = 0; game < 60; game++) {
            char seed[32];
            struct table table = begun(forms[i], game, seed);
            double luck = deal_and_play(&table, seed);
            sample_add(&all, luck);
            sample_add(&by_result[has_won_last_round(&table)], luck);
        }
        assert_averages_zero(all);
        assert_true(mean_of(by_result[true]) > mean_of(by_result[false]) + 5);
    }
}
