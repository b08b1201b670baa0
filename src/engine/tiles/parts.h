/* What a game of tiles takes for its ruleset's tables, beside the rules and positions. Each `state`
 * begins with a struct tournament. */
#ifndef TAPETE_TILES_PARTS_H
#define TAPETE_TILES_PARTS_H

#include "engine/ruleset.h"
#include "engine/sight.h"
#include "engine/tiles/tournament.h"

/* ids.c. A game's ids name only the first `ends` ends. */
extern const char *const tiles_action_names[];
extern const char *const tiles_end_names[]; /* NULL for END_NONE */
void tiles_action_id(struct action action, char id[ACTION_ID_SIZE]);
void tiles_detail(const void *state, struct action action, tapete_action *into);
void tiles_explain(const struct tournament *game, int ends, const char *id, struct error *error);

/* hidden.c */
extern const struct permit tiles_permits[];
void tiles_conceal(void *state);

/* luck.c */
const char *const *tiles_luck_members(const void *state, struct action action);
bool tiles_read_luck(const void *state, struct action action, const json_t *chance,
                     struct luck *luck, struct error *error);

/* json.c. A game writes `ends` itself, and the members of each of `rounds`. */
extern const char *const tiles_phase_names[], *const tiles_ending_names[];
const char *tiles_phase(const void *state);
int tiles_rounds_played(const void *state);
void tiles_write_table(struct json_writer *out, const struct tournament *game);
void tiles_write_snake(struct json_writer *out, const char *name, const struct snake *snake);
void tiles_write_turn(struct json_writer *out, const struct tournament *game); /* and the scores */
void tiles_write_rounds(struct json_writer *out, const struct tournament *game, int ledger_seq,
                        void (*write_round)(struct json_writer *out, const void *state, int nth));
void tiles_write_clues(struct json_writer *out, const struct tournament *game); /* and any stock */
void tiles_write_result(struct json_writer *out, struct round_result result);
void tiles_write_action(struct json_writer *out, const void *state, struct action action);
/* Opens the event, with the members that the games share. */
void tiles_open_event(struct json_writer *out, const struct tournament *game, struct event event);
void tiles_write_pips(struct json_writer *out, const struct round *round);

#endif
