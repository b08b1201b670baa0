#include "base/language.h"

#include <stddef.h>

const char *const language_codes[] = {"en", "es", NULL};
