/* Describing an option for /rulesets, in the words of JSON Schema. */
#ifndef TAPETE_OPTION_H
#define TAPETE_OPTION_H

#include <jansson.h>

json_t *option_choice(const char *const names[], const char *description); /* the default first */
json_t *option_number(json_t *usual, int min, int max, const char *description); /* takes `usual` */
json_t *option_flag(const char *description); /* false unless given */

#endif
