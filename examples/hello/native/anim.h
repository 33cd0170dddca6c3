/* The game's animation player, which knows nothing of machines. */
#ifndef ANIM_H
#define ANIM_H

#include <stdbool.h>

void play_anim(const char *name);
void update_anim(void);
bool is_anim_done(void);
void finish_anim(void);

#endif
