/* Opening one account on several devices. */
#ifndef TAPETE_CONSOLE_SIGN_IN_H
#define TAPETE_CONSOLE_SIGN_IN_H

#include <stdbool.h>

/* Replaces the saved token, given a code, a recovery key or a sign-in link. NULL asks for one. */
void sign_in(const char *secret);

/* For api_offer_sign_in. A script is not asked, and ends with the command to run. */
bool sign_in_offer(const char *why);

void sign_in_elsewhere(const char *unused); /* prints a code */

#endif
