#include "family.h"

#include <string.h>

static seat_set audit_parchis(json_t *state, json_t *options) {
    (void)options;
    json_t *crowds = json_object(), *player, *piece;
    seat_set finished = 0;
    size_t seat, i;
    json_array_foreach (json_object_get(state, "players"), seat, player) {
        int at_goal = 0;
        assert_int_equal(json_array_size(json_object_get(player, "pieces")), 4);
        json_array_foreach (json_object_get(player, "pieces"), i, piece) {
            const char *place = json_string_value(piece);
            at_goal += strcmp(place, "goal") == 0;
            if (strncmp(place, "track-", 6) != 0) continue;
            json_int_t crowd = json_integer_value(json_object_get(crowds, place)) + 1;
            assert_in_range(crowd, 1, 2);
            json_object_set_new(crowds, place, json_integer(crowd));
        }
        if (at_goal == 4) finished |= SEAT(seat);
    }
    json_decref(crowds);
    return finished;
}

#define HOUSE_RULES                                                                                \
    "'dice':['server','manual'],'pieces_out':[0,1,2],'bridges':['anywhere','safe-squares'],"       \
    "'exit_capture':[false,true]"

const struct family race_families[] = {
    {"parchis", 2, 4, "{" HOUSE_RULES "}", audit_parchis},
    {"parchis", 3, 3, "{'colors':[['green','blue','yellow']],'exit_capture':[false,true]}",
     audit_parchis},
    {0},
};
