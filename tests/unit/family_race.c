#include "family.h"

#include <stdio.h>
#include <string.h>

/* For each track square that has pieces, the seat of each of them. */
static json_t *crowds_of(json_t *state) {
    json_t *crowds = json_object(), *player, *piece;
    size_t seat, i;
    json_array_foreach (json_object_get(state, "players"), seat, player) {
        assert_int_equal(json_array_size(json_object_get(player, "pieces")), 4);
        json_array_foreach (json_object_get(player, "pieces"), i, piece) {
            const char *place = json_string_value(piece);
            if (strncmp(place, "track-", 6) != 0) continue;
            if (!json_object_get(crowds, place)) json_object_set_new(crowds, place, json_array());
            json_array_append_new(json_object_get(crowds, place), json_integer((int)seat));
        }
    }
    return crowds;
}

/* `safe` lists the squares that colours may share, each between spaces. */
static void audit_crowds(json_t *state, size_t most, const char *safe) {
    json_t *crowds = crowds_of(state), *seats;
    const char *place;
    json_object_foreach (crowds, place, seats) {
        char number[16];
        snprintf(number, sizeof number, " %s ", place + strlen("track-"));
        assert_in_range(json_array_size(seats), 1, most);
        assert_true(strstr(safe, number) ||
                    json_equal(json_array_get(seats, 0),
                               json_array_get(seats, json_array_size(seats) - 1)));
    }
    json_decref(crowds);
}

static seat_set finished_in(json_t *state) {
    json_t *player, *all_in = quoted_json("['goal','goal','goal','goal']");
    seat_set finished = 0;
    size_t seat;
    json_array_foreach (json_object_get(state, "players"), seat, player)
        if (json_equal(json_object_get(player, "pieces"), all_in)) finished |= SEAT(seat);
    json_decref(all_in);
    return finished;
}

static seat_set audit_parchis(json_t *state, json_t *options) {
    audit_crowds(state, 2, " 5 12 17 22 29 34 39 46 51 56 63 68 ");
    seat_set finished = finished_in(state), partners = finished << 2 | finished >> 2;
    return json_is_true(json_object_get(options, "pairs")) ? finished & partners : finished;
}

static seat_set audit_ludo(json_t *state, json_t *options) {
    bool is_modern = strcmp(json_string_value(json_object_get(options, "variant")), "modern") == 0;
    audit_crowds(state, 16, is_modern ? " 1 9 14 22 27 35 40 48 " : "");
    return finished_in(state);
}

#define ANY_RACE "'dice':['server','manual'],'pieces_out':[0,1,2]"
#define HOUSE_RULES ANY_RACE ",'bridges':['anywhere','safe-squares'],'exit_capture':[false,true]"

const struct family race_families[] = {
    {"parchis", 2, 4, "{" HOUSE_RULES "}", audit_parchis},
    {"parchis", 3, 3, "{'colors':[['green','blue','yellow']],'exit_capture':[false,true]}",
     audit_parchis},
    {"parchis", 4, 4, "{" HOUSE_RULES ",'pairs':[true],'dice_count':[1,2]}", audit_parchis},
    {"parchis", 4, 4, "{'colors':[['green','red','blue','yellow']],'pairs':[true]}", audit_parchis},
    {"parchis", 2, 4, "{" HOUSE_RULES ",'dice_count':[2]}", audit_parchis},
    {"ludo", 2, 4, "{" ANY_RACE ",'variant':['modern','classic']}", audit_ludo},
    {"ludo", 3, 3, "{'colors':[['green','blue','yellow']]}", audit_ludo},
    {0},
};
