/* The thread behind store_append and store_is_ready. */
#ifndef TAPETE_WRITER_H
#define TAPETE_WRITER_H

#include "store/driver.h"

void writer_start(const struct driver *driver, const struct store_listener *listener);
void writer_stop(void); /* does nothing if it never started */

/* Has it find out whether writes still work, without waiting for one to fail. */
void writer_doubt(void);

#endif
