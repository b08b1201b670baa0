/* Who is asking. Every address is kept as IPv6, with IPv4 mapped into it. */
#ifndef TAPETE_CLIENT_H
#define TAPETE_CLIENT_H

#include "base/error.h"

#include <netinet/in.h>

/* Takes addresses and CIDR networks, separated by commas. Call it before serving. */
bool client_trust_proxies(const char *list, struct error *error);

/* The peer itself, unless it is a trusted proxy that says whom it forwards for. */
struct in6_addr client_address(const struct sockaddr_storage *peer, const char *forwarded_for);

bool client_is_proxy(struct in6_addr address); /* that is trusted */
bool client_is_local(struct in6_addr address); /* 127.0.0.1 or ::1 */

/* Each is the same for all of one client's addresses: in IPv6, it commonly has a whole /64. */
struct in6_addr client_network(struct in6_addr address);
uint64_t client_hash(struct in6_addr address);

const char *client_format(struct in6_addr address, char text[INET6_ADDRSTRLEN]);

#endif
