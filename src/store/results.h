/* Results, and the ratings that are derived from them. The rows are those of schema/, and are
 * written and read as store/append.h and store/store.h describe. */
#ifndef TAPETE_STORE_RESULTS_H
#define TAPETE_STORE_RESULTS_H

#include "store/append.h"

/* The key for `append_lock` of whatever changes results, endings, ratings or contests. Nodes take
 * turns at it, so results are committed in the order of their `nth`. */
#define RESULTS_LOCK "results"

/* A game's place in a contest. All zeros for a game that is in none. */
struct fixture {
    char contest[ID_SIZE];
    int round, meeting, leg; /* the meeting is its `nth` in the round */
};

struct result_row {
    int64_t nth; /* the store's to choose */
    const char *game, *pool, *players, *ranks;
    int64_t finished_at;
    struct fixture fixture;
    const char *places, *scores; /* or NULL */
};

enum { PROVISIONAL_GAMES = 10 }; /* a rating of fewer is provisional */

struct rating {
    double mu, sigma;
    int games, wins;
};

/* A place in a leaderboard, which runs from the highest ordinal down. */
struct rating_place {
    int64_t ordinal;
    char player[ID_SIZE];
};

struct rating_row {
    struct rating_place place;
    const char *pool, *name; /* only a leaderboard has the name */
    bool is_bot;
    struct rating rating;
};

void append_result(struct append *append, const struct result_row *result);
void append_no_show(struct append *append, const char *player, int64_t at, const char *game);
void append_counted(struct append *append, int64_t nth); /* overtaken if it has been already */
void append_rating(struct append *append, const char *player, const char *pool,
                   struct rating rating);

/* That of one game, if it has one; those after `nth`; and the first that are yet to be counted. */
typedef void result_reader(void *context, const struct result_row *row);
bool store_find_result(const char *game, result_reader *reader, void *context, struct error *error);
bool store_list_results(int64_t nth, int limit, result_reader *reader, void *context,
                        struct error *error);
bool store_list_uncounted(int limit, result_reader *reader, void *context, struct error *error);

/* Ratings count every result that comes before this `nth`. */
bool store_first_uncounted(long *nth, struct error *error);

/* A player's, after that time. */
struct no_shows {
    int count;
    int64_t latest_at;
};
bool store_count_no_shows(const char *player, int64_t after, struct no_shows *no_shows,
                          struct error *error);

enum player_kind { PEOPLE, BOTS, EVERYBODY };

/* A player's, in each pool; a page of a pool's, after a place, without the banned and the erased;
 * and all there are, in one read. */
typedef void rating_reader(void *context, const struct rating_row *row);
bool store_read_ratings(const char *player, rating_reader *reader, void *context,
                        struct error *error);
bool store_list_best(const char *pool, enum player_kind kind, const struct rating_place *after,
                     int limit, rating_reader *reader, void *context, struct error *error);
bool store_read_all_ratings(rating_reader *reader, void *context, struct error *error);

/* For `verify`: fails if any rating is not listed as its own numbers and its player say. */
bool store_check_leaderboards(struct error *error);

#endif
