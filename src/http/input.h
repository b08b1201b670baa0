/* Reading what a request brings: its headers, parameters and body. Faults go to its `error`. */
#ifndef TAPETE_INPUT_H
#define TAPETE_INPUT_H

#include "http/request.h"

/* Also finds the route. Each returns false if it is not worth reading any more of the request. */
bool input_read_head(struct request *request);
bool input_add_body(struct request *request, const char *bytes, size_t size);
void input_free(struct request *request);

/* Query parameters, which the route must declare. An absent one leaves its result alone. */
const char *input_parameter(const struct request *request, const char *name);
bool input_number(struct request *request, const char *name, int min, int max, int *result);
bool input_choice(struct request *request, const char *name, const char *const choices[],
                  int *result);
bool input_flag(struct request *request, const char *name, bool *result);
bool input_cursor(struct request *request, int64_t *before); /* of a list that runs back in time */

/* With mine=true, the account of the token, which is then required; or else NULL. */
bool input_mine(struct request *request, const char **account);

/* The same check on a value from elsewhere. */
bool input_read_number(struct request *request, const char *name, const char *value, int min,
                       int max, int *result);

#endif
