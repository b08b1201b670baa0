#include "console/replay.h"

#include "console/answer.h"
#include "console/api.h"
#include "console/ask.h"
#include "console/console.h"
#include "console/scene.h"
#include "console/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { RECORD_MAX = 1 << 20 };

static void show(const char *game, int seq, int last) {
    json_t *scene = scene_fetch(game, seq ? seq - 1 : 0, seq);
    scene_show(scene, phrase("console.replay.place", "n", DIGITS(seq), "last", DIGITS(last)));
    json_decref(scene);
}

static int ask_seq(int seq, int last) {
    const char *prompt = phrase("console.prompt.replay");
    const char *help = phrase("console.help.replay");
    for (int number;;) {
        const char *answer = ask_line(prompt, help);
        if (!*answer || answer_means(answer, "next")) return seq + 1;
        if (answer_means(answer, "back")) return seq ? seq - 1 : 0;
        if (answer_means(answer, "first")) return 0;
        if (answer_means(answer, "last")) return last;
        if (answer_as_number(answer, 0, last, &number)) return number;
        console_say(phrase("console.replay.range", "last", DIGITS(last)));
    }
}

void replay_game(const char *game, int seq, int last) {
    for (; seq <= last; seq = ask_seq(seq, last)) show(game, seq, last);
}

static json_t *read_record(const char *path) {
    static char bytes[RECORD_MAX + 1];
    FILE *file = fopen(path, "r");
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    if (!file || ferror(file))
        console_fail(EXIT_FAILURE, words_printf("%s: %s.", path, strerror(errno)));
    fclose(file);
    if (size > RECORD_MAX) console_fail(EXIT_FAILURE, phrase("console.record-size", "path", path));
    struct error error;
    json_t *record = member_parse(bytes, size, &error);
    if (!record) console_fail(EXIT_FAILURE, words_printf("%s: %s", path, error.detail));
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
