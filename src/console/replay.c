#include "console/replay.h"

#include "base/member.h"
#include "console/answer.h"
#include "console/api.h"
#include "console/console.h"
#include "console/scene.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { RECORD_MAX = 1 << 20, PLACE_SIZE = 48 };

static void show(const char *game, int seq, int last) {
    struct scene scene = scene_fetch(game, seq ? seq - 1 : 0, seq);
    char place[PLACE_SIZE];
    snprintf(place, sizeof place, WORDS("Move %d of %d", "Jugada %d de %d"), seq, last);
    scene.choices = place;
    scene_show(scene);
    scene_free(&scene);
}

static int ask_seq(int seq, int last) {
    const char *prompt = WORDS("Enter, back, first, last, number, quit ",
                               "Intro, atrás, primera, última, número, salir ");
    const char *help =
        WORDS("Enter shows the next move, and back the one before. Type first, last or a move's "
              "number to jump there, or quit to leave.",
              "Intro muestra la jugada siguiente, y atrás la anterior. Escribe primera, última o "
              "el número de una jugada para ir a ella, o salir para terminar.");
    for (int number;;) {
        const char *answer = console_ask(prompt, help);
        if (!*answer || answer_is_within(answer, "next siguiente")) return seq + 1;
        if (answer_is_within(answer, "back previous atrás anterior")) return seq ? seq - 1 : 0;
        if (answer_is_within(answer, "first primera primero")) return 0;
        if (answer_is_within(answer, "last última último")) return last;
        if (answer_as_number(answer, 0, last, &number)) return number;
        console_say(WORDS("The moves go from 0 to %d.", "Las jugadas van de la 0 a la %d."), last);
    }
}

void replay_game(const char *game, int seq, int last) {
    for (; seq <= last; seq = ask_seq(seq, last)) show(game, seq, last);
}

static json_t *read_record(const char *path) {
    static char bytes[RECORD_MAX + 1];
    FILE *file = fopen(path, "r");
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (!file || ferror(file)) console_fail(EXIT_FAILURE, "%s: %s.", path, strerror(errno));
    fclose(file);
    if (size > RECORD_MAX)
        console_fail(
            EXIT_FAILURE,
            WORDS("%s: A record is at most 1 MiB.", "%s: Una partida ocupa como mucho 1 MiB."),
            path);
    struct error error;
    json_t *record = member_parse(bytes, size, &error);
    if (!record) console_fail(EXIT_FAILURE, "%s: %s", path, error.detail);
    return record;
}

void replay_record(const char *path) {
    json_t *record = read_record(path);
    /* Not the game's latest state: CPUs play on from where an unfinished record stops. */
    int last = (int)json_array_size(member_get(record, "steps"));
    json_t *game = api_create(record, "/records?private=true");
    replay_game(string_at(game, "id"), 0, last);
    json_decref(game);
}
