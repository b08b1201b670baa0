#include "http/settings.h"

struct server_settings server_settings = {
    .listen = "127.0.0.1:8080", .cors_origin = "*", .connections = 16000};
