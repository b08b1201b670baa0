/* Short ways to write a position of parchís or Ludo. */
#ifndef TAPETE_TEST_RACE_PLAYERS_H
#define TAPETE_TEST_RACE_PLAYERS_H

/* PLAYER("red", "track-3", "goal") has its other pieces at home. */
#define PLAYER(color, ...) FIRST_FOUR(color, __VA_ARGS__, "home", "home", "home", "home")
#define FIRST_FOUR(color, a, b, c, d, ...)                                                         \
    "{'color':'" color "','pieces':['" a "','" b "','" c "','" d "']}"
#define AS_YELLOW(...) PLAYER("yellow", __VA_ARGS__)
#define AS_BLUE(...) PLAYER("blue", __VA_ARGS__)
#define AS_RED(...) PLAYER("red", __VA_ARGS__)

#define PLAYERS(first, second) "'players':[" first "," second "]"
#define ALL_IN "goal", "goal", "goal", "goal"

#endif
