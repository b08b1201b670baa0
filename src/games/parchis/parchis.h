/* Parchís as a ruleset, and the parts beside the rules that it is put together from. */
#ifndef TAPETE_PARCHIS_H
#define TAPETE_PARCHIS_H

#include "games/option.h"
#include "games/ruleset.h"

struct parchis;

extern const struct ruleset parchis_ruleset;

/* cpu.c */
extern const struct level parchis_levels[];
struct appraisal parchis_appraise(const void *state);

/* words.c */
extern const char *const parchis_bar_names[];
void parchis_action_id(struct action action, char id[ACTION_ID_SIZE]);
void parchis_explain(const void *state, const char *id, struct error *error);

/* options.c */
extern const struct game_option parchis_options[];
void parchis_describe(json_t *into);
bool parchis_read(void *state, int seats, json_t *options, json_t *position, struct error *error);

/* position.c. The game has its options. Errors point from the position. */
bool parchis_read_position(struct parchis *game, json_t *position, struct error *error);

/* luck.c */
const char *parchis_luck_member(const void *state, struct action action);
bool parchis_read_luck(const void *state, struct action action, const json_t *value,
                       struct luck *luck, struct error *error);

/* json.c */
extern const char *const parchis_first_members[];
extern const char *const parchis_phase_names[];
void parchis_write_state(struct json_writer *out, const void *state, int ledger_seq);
void parchis_write_action(struct json_writer *out, const void *state, struct action action);
void parchis_write_event(struct json_writer *out, const void *state_after, struct event event);
void parchis_write_reasons(struct json_writer *out, const void *state);

/* text.c */
const char *parchis_seat_title(const struct page *page, int seat);
void parchis_state_text(const struct page *page);
void parchis_standing_text(const struct page *page);
void parchis_action_text(const struct page *page, const json_t *action);
void parchis_event_text(const struct page *page, int seat, const json_t *event);

#endif
