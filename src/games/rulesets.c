#include "games/rulesets.h"

#include "base/member.h"
#include "base/memory.h"
#include "games/dominoes/dominoes.h"
#include "games/parchis/parchis.h"

const struct ruleset *const rulesets[] = {&parchis_ruleset, &dominoes_ruleset, NULL};

bool ruleset_find(const char *name, const struct ruleset **ruleset, struct error *error) {
    const char *names[COUNT_OF(rulesets)] = {0};
    for (int i = 0; rulesets[i]; i++) names[i] = rulesets[i]->name;
    int index;
    if (!value_choice(name, "ruleset", names, &index, error)) return false;
    *ruleset = rulesets[index];
    return true;
}
