#include "engine/dealer.h"

enum stream { ROLLS, DEALS, DRAWS, CHOICES };

static struct chance stream_of(const struct dealer *dealer, enum stream stream, uint64_t whose,
                               uint64_t nth) {
    return chance_quick(dealer->seed, (uint64_t)stream << 32 | whose << 16 | nth);
}

struct chance dealer_next(struct dealer *dealer, const struct match *match) {
    switch (match->status == STATUS_WAITING ? TAPETE_DEAL : match->offer.list[0].type) {
    case TAPETE_ROLL: return stream_of(dealer, ROLLS, match->turn, dealer->rolls[match->turn]++);
    case TAPETE_DRAW: return stream_of(dealer, DRAWS, dealer->deals, dealer->draws++);
    case TAPETE_DEAL: dealer->draws = 0; return stream_of(dealer, DEALS, 0, dealer->deals++);
    default: return (struct chance){0};
    }
}

struct chance dealer_for_cpu(const struct dealer *dealer, const struct match *match) {
    return stream_of(dealer, CHOICES, 0, match->seq);
}
