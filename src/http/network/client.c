#include "http/network/client.h"

#include "base/hash.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <string.h>

enum { PROXIES_MAX = 32, IPV4_OFFSET = 12, BITS = 128, NETWORK_BYTES = 8, ITEM_SIZE = 64 };

static const struct in6_addr mapped = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
static struct network {
    struct in6_addr address;
    int bits;
} proxies[PROXIES_MAX];
static int proxy_count;

static bool parse_address(const char *text, struct in6_addr *address) {
    *address = mapped;
    return strchr(text, ':') ? inet_pton(AF_INET6, text, address) == 1
                             : inet_pton(AF_INET, text, &address->s6_addr[IPV4_OFFSET]) == 1;
}

/* Takes the last item of a list that ends at `end`, and moves `end` back. */
static bool take_last(const char *list, const char **end, char item[ITEM_SIZE]) {
    while (*end > list && strchr(", \t", (*end)[-1])) --*end;
    size_t size = 0;
    for (; *end > list && !strchr(", \t", (*end)[-1]); size++) --*end;
    text_copy(item, size < ITEM_SIZE ? size + 1 : ITEM_SIZE, *end);
    return size;
}

static bool parse_network(char *text, struct network *network) {
    const char *address = strsep(&text, "/");
    int most = strchr(address, ':') ? BITS : BITS - 8 * IPV4_OFFSET;
    long long bits = most;
    if (text && !text_to_number(text, 0, most, &bits)) return false;
    network->bits = BITS - most + (int)bits;
    return parse_address(address, &network->address);
}

bool client_trust_proxies(const char *list, struct error *error) {
    char item[ITEM_SIZE];
    for (const char *end = list + strlen(list); take_last(list, &end, item);)
        if (proxy_count == PROXIES_MAX || !parse_network(item, &proxies[proxy_count++]))
            return invalid(error,
                           "--trusted-proxy takes up to %d addresses or networks, such as "
                           "127.0.0.1,10.0.0.0/8, not \"%.*s\".",
                           PROXIES_MAX, (int)strcspn(end, ", "), end);
    return true;
}

bool client_is_proxy(struct in6_addr address) {
    for (const struct network *proxy = proxies; proxy < proxies + proxy_count; proxy++) {
        int bit = 0;
        while (bit < proxy->bits &&
               !((address.s6_addr[bit / 8] ^ proxy->address.s6_addr[bit / 8]) & 0x80 >> bit % 8))
            bit++;
        if (bit == proxy->bits) return true;
    }
    return false;
}

/* Each proxy adds its own peer at the end, so only the end of the list can be believed. */
struct in6_addr client_address(const struct sockaddr_storage *peer, const char *forwarded_for) {
    struct in6_addr client = mapped, next;
    if (peer->ss_family == AF_INET)
        memcpy(&client.s6_addr[IPV4_OFFSET], &((const struct sockaddr_in *)peer)->sin_addr, 4);
    else
        client = ((const struct sockaddr_in6 *)peer)->sin6_addr;
    if (!forwarded_for) return client;
    char item[ITEM_SIZE];
    const char *end = forwarded_for + strlen(forwarded_for);
    while (client_is_proxy(client) && take_last(forwarded_for, &end, item) &&
           parse_address(item, &next))
        client = next;
    return client;
}

bool client_is_local(struct in6_addr address) {
    return IN6_IS_ADDR_LOOPBACK(&address) ||
           (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr32[3] == htonl(INADDR_LOOPBACK));
}

struct in6_addr client_network(struct in6_addr address) {
    if (!IN6_IS_ADDR_V4MAPPED(&address))
        memset(&address.s6_addr[NETWORK_BYTES], 0, sizeof address - NETWORK_BYTES);
    return address;
}

uint64_t client_hash(struct in6_addr address) {
    return hash_bytes(&address, IN6_IS_ADDR_V4MAPPED(&address) ? sizeof address : NETWORK_BYTES);
}

const char *client_format(struct in6_addr address, char text[INET6_ADDRSTRLEN]) {
    return IN6_IS_ADDR_V4MAPPED(&address)
               ? inet_ntop(AF_INET, &address.s6_addr[IPV4_OFFSET], text, INET6_ADDRSTRLEN)
               : inet_ntop(AF_INET6, &address, text, INET6_ADDRSTRLEN);
}
