/* Why something was refused, as a value. A function that can fail returns false and fills one. */
#ifndef TAPETE_ERROR_H
#define TAPETE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

enum error_code {
    ERROR_NONE,
    ERROR_MALFORMED_JSON,
    ERROR_INVALID_REQUEST,
    ERROR_TOKEN_REQUIRED,
    ERROR_TOKEN_REVOKED,
    ERROR_MEMBERS_ONLY,
    ERROR_WRONG_TOKEN,
    ERROR_WRONG_KEY,
    ERROR_OPERATOR_ONLY,
    ERROR_BANNED,
    ERROR_BLOCKED,
    ERROR_WRONG_INVITE,
    ERROR_NOT_YOUR_TURN,
    ERROR_PLAYER_REQUIRED,
    ERROR_NO_SHOWS,
    ERROR_WRONG_ORIGIN,
    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_STALE_STATE,
    ERROR_GAME_OVER,
    ERROR_GAME_IN_PROGRESS,
    ERROR_NO_OPEN_SEAT,
    ERROR_WAITING_FOR_PLAYERS,
    ERROR_NAME_TAKEN,
    ERROR_ALREADY_REGISTERED,
    ERROR_LAST_TOKEN,
    ERROR_LIMIT_REACHED,
    ERROR_ENTRIES_CLOSED,
    ERROR_CONTEST_FULL,
    ERROR_CANNOT_START,
    ERROR_ROUND_BEGUN,
    ERROR_TOO_LARGE,
    ERROR_ILLEGAL_ACTION,
    ERROR_KEY_REUSED,
    ERROR_TOO_MANY_REQUESTS,
    ERROR_TARGET_TOO_LONG,
    ERROR_HEAD_TOO_LARGE,
    ERROR_NOT_IMPLEMENTED,
    ERROR_UNAVAILABLE,
    ERROR_DAMAGED, /* one stored game is damaged; the database works */
};

struct error {
    enum error_code code;
    char detail[400];  /* the cause and the remedy; never holds a control character */
    char pointer[160]; /* JSON Pointer to the member at fault, or empty */
    const char *rule;  /* the stable name of the rule that an action breaks, or NULL */
    int retry_after;   /* in seconds, if waiting is known to help */
    /* The detail again, to be said in another language: a line for each of its sentences, with the
     * key and then its blanks' names and values, parted by tabs. Empty if that would not fit. */
    char wording[640];
};

/* Fills the error and empties its pointer. The format is also a key of a catalogue's "details",
 * where its arguments are the blanks {1}, {2} and so on. */
void error_set(struct error *error, enum error_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same from a phrase of the English catalogue: its key, and its blanks' names and values. */
void error_say(struct error *error, enum error_code code, const char *const key_and_blanks[]);

/* Each adds to the detail, after it or before it, and changes nothing else. */
void error_add(struct error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
void error_precede(struct error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Put a member's name, or an array's index, in front of the pointer. */
void error_prefix(struct error *error, const char *member);
void error_prefix_index(struct error *error, size_t index);
/* Changes the pointer's first name, if it is `from`. */
void error_rename(struct error *error, const char *from, const char *to);

/* The same as expressions that are always false, to be returned. A pointer is built from the
 * inside out as a failure travels up: `if (!read_seat(...)) return fail_at(error, i);` */
#define fail(error, code, ...) (error_set(error, code, __VA_ARGS__), false)
#define fail_in(error, member) (error_prefix(error, member), false)
#define fail_at(error, index) (error_prefix_index(error, index), false)
#define fail_at_item(error, array, index) (error_prefix_index(error, index), fail_in(error, array))
#define fail_as_unavailable(error, ...)                                                            \
    ((error)->code = ERROR_UNAVAILABLE, error_add(error, __VA_ARGS__), false)
#define invalid(error, ...) fail(error, ERROR_INVALID_REQUEST, __VA_ARGS__)
#define invalid_member(error, member, ...)                                                         \
    (error_set(error, ERROR_INVALID_REQUEST, __VA_ARGS__), fail_in(error, member))

#endif
