/* Who may challenge whom, and who has declined. The rows are those of schema/, and are written and
 * read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_CHALLENGES_H
#define TAPETE_STORE_CHALLENGES_H

#include "store/store.h"

void append_block(struct append *append, const char *account, const char *blocked);
void append_no_block(struct append *append, const char *account,
                     const char *blocked); /* NULL for all */
bool store_has_blocked(const char *account, const char *blocked, bool *has, struct error *error);

/* Whether so many challenges from that share are waiting for the account. The second only has the
 * append overtaken if they are. */
bool store_has_challenges(const char *account, int share, int count, bool *has,
                          struct error *error);
void append_unless_challenges(struct append *append, const char *account, int share, int count);

struct decline_row {
    const char *account, *game, *ruleset, *guest;
    int64_t at;
};

/* The account keeps only its latest so many. */
void append_decline(struct append *append, const struct decline_row *decline, int kept);
void append_no_declines(struct append *append, const char *account);

/* That of one game, if it has one; and an account's since that time, newest first. */
typedef void decline_reader(void *context, const struct decline_row *row);
bool store_find_decline(const char *game, decline_reader *reader, void *context,
                        struct error *error);
bool store_list_declines(const char *account, int64_t since, decline_reader *reader, void *context,
                         struct error *error);

#endif
