#include "service/contests/standings.h"

#include <stdlib.h>

static int64_t sonneborn_berger(const struct crosstable *table, const struct career *career) {
    int64_t sum = 0;
    for (int i = 0; i < table->count; i++)
        sum += (int64_t)career->rivals[i].won * table->careers[i].tally.points;
    return sum;
}

/* The sum of the rivals' points, as FIDE's rules of 2023 have it: a rival who was not faced counts
 * as oneself, and the rounds since a rival was last present as their draws. */
static int64_t buchholz(const struct contest *contest, const struct crosstable *table,
                        const struct career *career) {
    int rivals = contest->sides - 1, draw = contest->games * rivals * POINT / 2;
    int unfaced = career->unfaced + (table->rounds - career->rounds) * rivals;
    int64_t sum = (int64_t)unfaced * career->tally.points;
    for (int i = 0; i < table->count; i++) {
        const struct career *rival = &table->careers[i];
        sum += (int64_t)career->rivals[i].faced *
               (rival->tally.points + (table->rounds - rival->last_present) * draw);
    }
    return sum * POINT;
}

static void fill_place(const struct contest *contest, const struct crosstable *table,
                       struct place *place) {
    const struct career *career = &table->careers[place->career];
    place->tally = career->tally;
    if (contest->format->is_open_ended) {
        int missed = table->rounds - place->entry->entered_in - career->rounds;
        place->tally.losses += missed > 0 ? missed * contest->games : 0;
        place->tiebreak = buchholz(contest, table, career);
    } else {
        place->tiebreak = sonneborn_berger(table, career);
    }
}

/* What comes before any tie-break. Those who are still in a knockout are level. */
static int64_t first_key(const struct contest *contest, const struct career *career) {
    if (!contest->format->eliminates) return career->tally.points;
    int64_t stage = career->rounds * (FATE_THROUGH + 1) + career->fate;
    return (stage << 32) + (career->fate == FATE_OUT ? career->merit : 0);
}

static int64_t head_to_head(const struct crosstable *table, const struct place level[], int count,
                            const struct place *place) {
    int64_t won = 0;
    for (int i = 0; i < count; i++)
        won += table->careers[place->career].rivals[level[i].career].won;
    return won;
}

static bool have_all_met(const struct crosstable *table, const struct place level[], int count) {
    for (int one = 0; one < count; one++)
        for (int other = 0; other < one; other++)
            if (!table->careers[level[one].career].rivals[level[other].career].has_result)
                return false;
    return true;
}

static void set_keys(const struct crosstable *table, struct place level[], int count,
                     enum tie_break by) {
    bool have_met = by == BY_HEAD_TO_HEAD && have_all_met(table, level, count);
    for (struct place *place = level; place < level + count; place++) {
        const int64_t keys[TIE_BREAKS] = {
            [BY_HEAD_TO_HEAD] = have_met ? head_to_head(table, level, count, place) : 0,
            [BY_TIEBREAK] = place->tiebreak,
            [BY_DIFFERENCE] = place->tally.scored - place->tally.conceded,
            [BY_SCORED] = place->tally.scored};
        place->key = keys[by];
    }
}

static int compare_places(const void *one, const void *other) {
    const struct place *first = one, *second = other;
    if (first->key != second->key) return first->key < second->key ? 1 : -1;
    return first->entry->number - second->entry->number;
}

/* Sorts the places from `start` to `end` by their keys, and has the next tie-break sort each run
 * that is still level. Those who are level after the last share a rank. */
static void rank(struct standings *standings, const struct order *order, int used, int start,
                 int end) {
    struct place *places = standings->places;
    qsort(&places[start], (size_t)(end - start), sizeof *places, compare_places);
    for (int first = start, next = start; first < end; first = next) {
        while (next < end && places[next].key == places[first].key) places[next++].rank = first + 1;
        if (next - first > 1 && used < order->count) {
            set_keys(&standings->table, &places[first], next - first, order->list[used]);
            rank(standings, order, used + 1, first, next);
        }
        if (used && next < end) places[next - 1].ahead_by = (int)order->list[used - 1];
    }
}

void standings_of(const struct progress *progress, struct standings *standings) {
    const struct contest *contest = &progress->contest;
    struct crosstable *table = &standings->table;
    crosstable_copy(table, &progress->past);
    crosstable_add(table, contest, &progress->latest);
    standings->count = 0;
    for (int i = 0; i < contest->entry_count; i++) {
        const struct entry *entry = &contest->entries[i];
        if (entry_takes_part(entry))
            standings->places[standings->count++] = (struct place){
                entry, crosstable_find(table, entry->number), .ahead_by = NO_TIE_BREAK};
    }
    for (struct place *place = standings->places; place < standings->places + standings->count;
         place++) {
        fill_place(contest, table, place);
        place->key = first_key(contest, &table->careers[place->career]);
    }
    rank(standings, &contest->order, 0, 0, standings->count);
}

void standings_free(struct standings *standings) {
    crosstable_free(&standings->table);
}
