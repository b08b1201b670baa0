/* One line on standard error, with the time. Never give it a token, an invite or a seed. */
#ifndef TAPETE_LOG_H
#define TAPETE_LOG_H

void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
