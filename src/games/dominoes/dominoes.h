/* Dominoes as a ruleset, and the parts beside the rules that it is put together from. */
#ifndef TAPETE_DOMINOES_H
#define TAPETE_DOMINOES_H

#include "games/dominoes/tiles.h"
#include "games/option.h"
#include "games/sight.h"

struct dominoes;
struct finished_round;

extern const struct ruleset dominoes_ruleset;

/* cpu/levels.c */
extern const struct level dominoes_levels[];
struct appraisal dominoes_appraise(const void *state);
bool dominoes_appraise_deal(const void *state, double luck[SEATS_MAX]);
struct opinion dominoes_second_opinion(const void *state, struct action action, struct action other,
                                       struct chance *own);

/* words.c */
extern const char *const dominoes_action_names[];
extern const char *const dominoes_end_names[]; /* NULL for the opening tile */
void dominoes_action_id(struct action action, char id[ACTION_ID_SIZE]);
void dominoes_explain(const void *state, const char *id, struct error *error);

/* options.c */
extern const struct game_option dominoes_options[];
extern const struct preset dominoes_presets[];
bool dominoes_read(void *state, int seats, json_t *options, json_t *position, struct error *error);

/* position.c reads the table, position_scores.c the rounds before it, position_hidden.c the members
 * that hidden hands add, and position_bonuses.c `bonuses`: a position's, once the rest is sound, or
 * those of a round whose result is known. The game has its options. Errors point from the JSON. */
bool dominoes_read_position(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_scores(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_hidden(struct dominoes *game, json_t *position, struct error *error);
bool dominoes_read_bonuses(struct dominoes *game, const json_t *position, struct error *error);
bool dominoes_read_past_bonuses(const struct dominoes *game, const json_t *json,
                                struct finished_round *finished, struct error *error);
/* Reads a tile's halves in the order written, and adds it to those seen. */
bool dominoes_read_tile(int set, const json_t *json, int halves[2], tile_set *seen,
                        struct error *error);

/* hidden.c */
extern const struct permit dominoes_permits[];
bool dominoes_has_secrets(const void *state);
void dominoes_conceal(void *state);

/* luck.c */
const char *dominoes_luck_member(const void *state, struct action action);
bool dominoes_read_luck(const void *state, struct action action, const json_t *value,
                        struct luck *luck, struct error *error);

/* json.c */
extern const char *const dominoes_first_members[];
extern const char *const dominoes_phase_names[];
extern const char *const dominoes_ending_names[];
const char *dominoes_phase(const void *state);
void dominoes_write_state(struct json_writer *out, const void *state, int ledger_seq);
void dominoes_write_action(struct json_writer *out, const void *state, struct action action);
void dominoes_write_event(struct json_writer *out, const void *state_after, struct event event);

/* table_text.c */
const char *dominoes_seat_title(const struct page *page, int seat);
void dominoes_state_text(const struct page *page);
const char *dominoes_seat_mark(const struct page *page, int seat); /* "P1" */
int dominoes_seats_shown(const struct page *page);
void dominoes_add_tile(const struct page *page, const json_t *tile); /* face down if NULL */
const char *dominoes_ending_text(const struct page *page, const json_t *result);

/* text.c */
void dominoes_standing_text(const struct page *page);
void dominoes_action_text(const struct page *page, const json_t *action);
void dominoes_event_text(const struct page *page, int seat, const json_t *event);

#endif
