#include "service/contests/entry.h"

#include "base/name.h"

#include <limits.h>
#include <string.h>

static void add_person(struct entry *entry, const struct entry_row *deed) {
    struct entrant *person = &entry->people[entry->people_count++];
    COPY_STRING(person->account.id, deed->account);
    COPY_STRING(person->account.player.id, deed->player_id);
    COPY_STRING(person->account.player.name, deed->player_name);
    name_clean(person->account.player.name);
    person->is_auto = deed->is_auto;
}

static bool enter(struct entry *entry, const struct entry_row *deed, int side_size) {
    if (entry->is_whole || entry->is_out) return false;
    if (!entry->people_count) COPY_STRING(entry->partner, deed->partner);
    COPY_STRING(entry->level, deed->level);
    text_make_printable(entry->level);
    COPY_STRING(entry->name, deed->name);
    name_clean(entry->name);
    if (deed->player_id) add_person(entry, deed);
    entry->entered_in = deed->round;
    entry->is_whole = *entry->level || *entry->name || entry->people_count == side_size;
    return !!*entry->level + !!*entry->name + !!entry->people_count == 1;
}

static bool leave(struct entry *entry, const struct entry_row *deed, bool is_removed) {
    if (entry->is_out || !(entry->is_whole || entry->people_count)) return false;
    entry->absences[entry->absence_count++] = (struct absence){deed->nth, deed->round, INT_MAX};
    entry->is_out = true;
    entry->is_removed = is_removed;
    return true;
}

/* One that was never paired comes back as if it were new. */
static bool come_back(struct entry *entry, const struct entry_row *deed) {
    if (!entry->is_out || entry->returns++ == RETURNS_MAX) return false;
    if (entry_is_gone(entry)) {
        entry->absence_count = 0;
        entry->entered_in = deed->round;
    } else {
        entry->absences[entry->absence_count - 1].last = deed->round;
    }
    entry->is_out = entry->is_removed = false;
    return true;
}

bool entry_apply(struct entry *entry, const struct entry_row *deed, int side_size) {
    bool is_removal = strcmp(deed->deed, WAS_REMOVED) == 0;
    if (strcmp(deed->deed, ENTERED) == 0) return enter(entry, deed, side_size);
    if (strcmp(deed->deed, WITHDREW) == 0 || is_removal) return leave(entry, deed, is_removal);
    return strcmp(deed->deed, RETURNED) == 0 && come_back(entry, deed);
}

bool entry_is_gone(const struct entry *entry) {
    return entry->is_out && (!entry->is_whole || entry->absences[0].first == entry->entered_in);
}

bool entry_is_barred(const struct entry *entry) {
    return entry_is_gone(entry) && entry->is_removed && entry->people_count;
}

bool entry_takes_part(const struct entry *entry) {
    return entry->is_whole && !entry_is_gone(entry);
}

bool entry_has(const struct entry *entry, const char *account) {
    for (int i = 0; i < entry->people_count; i++)
        if (strcmp(entry->people[i].account.id, account) == 0) return true;
    return false;
}

const struct absence *entry_absence(const struct entry *entry, int round) {
    for (int i = 0; i < entry->absence_count; i++)
        if (entry->absences[i].first <= round && round <= entry->absences[i].last)
            return &entry->absences[i];
    return NULL;
}

bool entry_began_round(const struct entry *entry, int round) {
    const struct absence *absence = entry_absence(entry, round);
    return entry->entered_in < round && (!absence || absence->first == round);
}
