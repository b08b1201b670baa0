#include "service/game/no_shows.h"

#include "base/clock.h"
#include "store/results.h"

/* The third in a day begins a pause, which doubles with each one more, up to 16 hours. */
enum { FORGIVEN = 2, FIRST_PAUSE = 15 * MINUTE, DOUBLINGS_MAX = 6 };

/* A contest's game is left out: it is lost anyway, and began at a time that others chose. */
void no_shows_append(struct append *append, const struct game *game) {
    for (int seat = 0; !*game->fixture.contest && seat < game->seat_count; seat++)
        if (game->latest.absent & SEAT(seat))
            append_no_show(append, game->seats[seat].player, game->clocks.at, game->id);
}

bool no_shows_admit(const struct game *game, const struct player *player, struct error *error) {
    struct no_shows recent = {0};
    int64_t now = clock_now();
    if (game->is_open_to_anyone && !store_count_no_shows(player->id, now - DAY, &recent, error))
        return false;
    if (recent.count <= FORGIVEN) return true;
    int doublings = recent.count - FORGIVEN - 1;
    int64_t left =
        recent.latest_at - now +
        ((int64_t)FIRST_PAUSE << (doublings < DOUBLINGS_MAX ? doublings : DOUBLINGS_MAX));
    return left <= 0 ||
           fail(error, ERROR_NO_SHOWS,
                "You did not show up for %d rated games in the last day, so rated games with "
                "strangers are closed to you for %d more minutes. Unrated ones are open.",
                recent.count, (int)((left + MINUTE - 1) / MINUTE));
}
