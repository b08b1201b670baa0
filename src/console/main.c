/* tapete-play: a console client that knows the public API and none of the rules. */
#include "base/command.h"
#include "base/memory.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/lobby.h"
#include "console/setup.h"
#include "console/sign_in.h"
#include "console/token.h"
#include "console/trail.h"
#include "console/words.h"

#include <stdlib.h>

enum { NAME_CHARACTERS = 40, SEED_CHARACTERS = 128 };

static const char *server = USUAL_SERVER;

/* Checked now, since the server would refuse it only after all the questions. */
static void check_text(const char *flag, const char *value, int max) {
    if (!value) return;
    json_t *given = json_pack("{ss}", flag, value);
    struct error error;
    if (!given) console_fail(EXIT_USAGE, phrase("console.not-utf8", "flag", flag));
    if (!member_string(given, flag, 1, max, &value, &error)) console_fail(EXIT_USAGE, error.detail);
    json_decref(given);
}

static int play(char **operands) {
    check_text("--name", setup_name, NAME_CHARACTERS);
    check_text("--seed", setup_seed, SEED_CHARACTERS);
    api_use(server);
    api_offer_sign_in = sign_in_offer;
    do {
        if (operands[0])
            lobby_enter(operands[0], operands[1] ? console_trim(operands[1]) : NULL);
        else
            lobby_welcome();
    } while (trail_repeat());
    return EXIT_SUCCESS;
}

static const struct command command = {
    .name = "tapete-play",
    .operands = " [find [RULESET | PRESET] | join [LINK] | resume [GAME]\n"
                "    | rematch [GAME] | replay [GAME | FILE] | name [NAME]\n"
                "    | sign-in [CODE | KEY | LINK] | code]",
    .summary = "Play at a Tapete server, in the language of the locale. It asks for\n"
               "whatever is left out. GAME is an id or a link, and FILE a saved record.",
    .flags =
        (const struct flag[]){
            {"server", "URL", "The server", .text = &server},
            {"name", "NAME", "Your name at the table", .text = &setup_name},
            {"token", "TOKEN", "Use this token instead of the saved one", .text = &token_given},
            {"seed", "TEXT", "Fix a new game's dice and deals, in public", .text = &setup_seed},
            {"auto", NULL, "Play forced moves; on at a terminal, unless --auto=false",
             .on = &ask_plays_forced_moves},
            {0},
        },
    .operands_max = 2,
    .run = play,
};

int main(int argc, char **argv) {
    memory_set_up();
    console_set_up();
    words_set_up();
    ask_plays_forced_moves = console_is_typed_at(); /* a script has a line for every turn */
    return command_run(&command, argc, argv);
}
