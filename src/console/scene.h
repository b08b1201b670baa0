/* One state of a game as the server renders it, cut into its sections and fitted to the screen. */
#ifndef TAPETE_SCENE_H
#define TAPETE_SCENE_H

struct scene {
    char *table;         /* owns them all */
    const char *steps;   /* those that led here; may be empty */
    const char *verdict; /* a line: who is on turn, or who won */
    const char *choices; /* a numbered line for each action; may be empty */
};

/* State `seq`, with the steps taken since state `since`. */
struct scene scene_fetch(const char *game, int since, int seq);
void scene_free(struct scene *scene);

/* Shows it so that the table, the latest steps, the choices and a prompt are on screen together.
 * Any steps that there is no room for go above the table. */
void scene_show(struct scene scene);

#endif
