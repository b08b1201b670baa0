/* Closing connections without losing their last reply.
 *
 * A socket that is closed while its client is still sending is reset, and the client may never read
 * why it was refused. So such a socket is kept, and what arrives is dropped, until the client
 * closes it or has had time enough. */
#ifndef TAPETE_LINGER_H
#define TAPETE_LINGER_H

enum { LINGERING_MAX = 256 };

/* For the thread that accepts. Makes room for so many sockets, and gives a descriptor. */
int linger_open(int room);

/* For the same thread, whenever that descriptor is readable, and once a second. */
void linger_tend(void);

/* For any thread, just before it closes the socket. With no room left, the oldest is let go. */
void linger_before_closing(int socket);

#endif
