/* Setting a table: creating a game, and filling its seats.
 *
 * Planning stores nothing. Commit the change unless it is empty, and plan it afresh if it is
 * overtaken. A plan does all its reading first, and so can be made again if a read is refused. A
 * token that gains a seat is made if the request brought none. */
#ifndef TAPETE_TABLES_H
#define TAPETE_TABLES_H

#include "service/game/change.h"

/* create.c. A fork replaces the change's game. */
bool plan_game(struct game_change *change, json_t *body, struct token *token, struct error *error);
bool plan_fork(struct game_change *change, json_t *body, struct token *token, struct error *error);

/* join.c. Whether a guest with this invite may look at the table. */
bool table_admits(const struct game *game, const char *invite, struct error *error);

bool plan_join(struct game_change *change, json_t *body, struct token *token, int *seat,
               struct error *error);

/* What a guest asks of a seat. */
struct claim {
    char name[NAME_SIZE];
    bool sets_auto, is_auto;
};

bool claim_read(struct claim *claim, json_t *body, struct error *error);

/* A free seat, or NOBODY. */
int claim_choose(const struct game *game, const struct claim *claim, const struct token *token);

void plan_claim(struct game_change *change, seat_set seats, const struct claim *claim,
                const struct token *token);

/* waiting.c. `seat` is as the request wrote it. */
bool plan_leaving(struct game_change *change, json_t *body, const struct token *token,
                  struct error *error);
bool plan_reseating(struct game_change *change, const char *seat, json_t *body,
                    const struct token *token, struct error *error);
bool plan_deletion(struct game_change *change, const struct token *token, struct error *error);

/* The second also cancels a table that is then deserted, or has changed too often. */
void plan_free_seats(struct game_change *change, seat_set seats);
void plan_vacating(struct game_change *change, seat_set seats);

/* rematch.c. It replaces the change's game with the rematch. */
bool plan_rematch(struct game_change *change, json_t *body, const struct token *token,
                  struct error *error);

/* pairing.c. `table` is the one that the request would open, and needs no freeing. */
struct pairing {
    struct game table;
    struct claim claim;
};

bool pairing_read(struct pairing *pairing, json_t *body, struct error *error);
bool plan_pairing(struct game_change *change, const struct pairing *pairing, struct token *token,
                  struct error *error);

/* The seats of a pairing's table, if this is one that is waiting, whose holders are gone. */
seat_set pairing_absent(const struct game *game);

#endif
