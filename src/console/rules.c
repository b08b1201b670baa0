#include "console/rules.h"

#include "base/text.h"
#include "console/api.h"
#include "console/words.h"

const char *rules_clock(const json_t *game) {
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 1}};
    int seconds = number_at(game, "turn_seconds"), unit = 0;
    while (seconds % units[unit].seconds) unit++;
    const char *time = phrase(words_printf("console.time.%s", units[unit].name), "n",
                              DIGITS(seconds / units[unit].seconds));
    return seconds ? phrase("house.clock", "time", time) : NULL;
}

static void add_rule(struct text *rules, const char *key, const char *number) {
    if (words_have(key)) text_printf(rules, "- %s\n", phrase(key, "n", number));
}

/* An option has a phrase for each value, or one that takes a number. */
static void add_house_rules(struct text *rules, const json_t *game) {
    const char *name;
    json_t *value;
    json_object_foreach (member_get(game, "options"), name, value) {
        const char *key = words_printf("house.%s.%s", name, words_of_value(value));
        if (json_is_integer(value) && !words_have(key)) key = words_printf("house.%s", name);
        add_rule(rules, key, words_of_value(value));
    }
    if (rules_clock(game)) text_printf(rules, "- %s\n", rules_clock(game));
    if (member_get(game, "timeouts"))
        add_rule(rules, "house.timeouts", DIGITS(number_at(game, "timeouts")));
}

const char *rules_describe(const json_t *game) {
    const char *ruleset = string_at(game, "ruleset");
    struct text rules = {0};
    text_printf(&rules, "%s: %s\n", phrase("guide"), phrase(words_printf("game.%s", ruleset)));
    json_t *topics = words_keys(words_printf("how.%s.", ruleset));
    for (size_t i = 0; i < json_array_size(topics); i++)
        add_rule(&rules, string_of(json_array_get(topics, i)), "");
    json_decref(topics);
    text_printf(&rules, "\n%s\n", phrase("guide.house"));
    add_house_rules(&rules, game);
    return words_keep(rules.data);
}
