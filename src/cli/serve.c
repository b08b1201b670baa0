#include "cli/commands.h"

#include "base/log.h"
#include "base/member.h"
#include "http/network/quota.h"
#include "http/routes/routes.h"
#include "http/server.h"
#include "service/contests/plan/plan.h"
#include "service/service.h"
#include "service/work/allowance.h"
#include "service/work/chores.h"
#include "store/space.h"

#include <stdlib.h>

static const char *operator_token, *access_name = "open";

static bool read_access(struct error *error) {
    int is_closed;
    if (!value_choice(access_name, "--access", NAMES("open", "closed"), &is_closed, error))
        return false;
    server_settings.is_closed = is_closed;
    return !operator_token || token_name_operator(operator_token, error);
}

static int serve(char **operands) {
    (void)operands;
    if (!server_settings.threads) server_settings.threads = command_cores();
    struct error error;
    if (!read_access(&error) || !server_open(&error) ||
        !service_start(command_database, server_settings.threads, &error))
        return command_fail(&error);
    space_watch(command_database);
    server_run(routes);
    service_stop();
    log_flush();
    return EXIT_SUCCESS;
}

static const struct flag flags[] = {
    {"listen", "HOST:PORT", "where to listen; port 0 picks a free one",
     .text = &server_settings.listen},
    {"db", "FILE|URL", "a SQLite file, created if it is missing, or postgresql://...",
     .text = &command_database},
    {"access", "open|closed", "closed serves only the players whom the operator registers",
     .text = &access_name},
    {"operator-token", "TOKEN",
     "the operator's bearer token; give it in the environment, as ps shows flags",
     .text = &operator_token},
    {"keep-days", "N", "drop games that have not changed for so long (default never)",
     .number = &chores_keep_days, .min = 1, .max = 36500},
    {"cors-origin", "LIST", "the origins that browsers may call from, with commas between",
     .text = &server_settings.cors_origin},
    {"create-rate", "N", "creations, or 128 KiB stored, a minute per address; 0 for no limit",
     .number = &allowance_rate, .max = 1000000000},
    {"contest-games", "N", "the most games that one contest may have", .number = &contest_games_max,
     .min = 1, .max = 10000000},
    {"trusted-proxy", "LIST", "the proxies, or CIDR networks, whose X-Forwarded-For is believed",
     .text = &server_settings.trusted_proxy},
    {"no-access-log", NULL, "do not log a line for each request", .on = &server_settings.is_quiet},
    {"connections", "N", "the most connections at once", .number = &server_settings.connections,
     .min = 1, .max = 1000000},
    {"address-connections", "N", "the most for one address, 3/4 of them streams; 0 for no limit",
     .number = &quota_connections, .max = 1000000},
    {"threads", "N",
     "network threads, and as many for each kind of other work (default one a core)",
     .number = &server_settings.threads, .min = 1, .max = THREADS_MAX},
    {0},
};

const struct command serve_command = {
    "tapete serve", "", "Serves the games over HTTP until SIGTERM or Ctrl-C.", flags, .run = serve};
