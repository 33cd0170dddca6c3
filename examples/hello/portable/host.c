#include "hello.h"

#include <stdio.h>
#include <string.h>

/* An animation that spells out its name, a letter a frame. */
typedef struct {
    const char *text;
    int shown;
} Animation;

void
hello_host_play_anim(Hello *m, const char *name)
{
    Animation *animation = m->user;
    animation->text = name;
    animation->shown = 0;
    printf("play %s\n", name);
}

void
hello_host_update_anim(Hello *m)
{
    Animation *animation = m->user;
    printf("  %.*s\n", ++animation->shown, animation->text);
}

bool
hello_host_is_anim_done(Hello *m)
{
    const Animation *animation = m->user;
    return animation->shown == (int)strlen(animation->text);
}

void
hello_host_finish_anim(Hello *m)
{
    const Animation *animation = m->user;
    printf("finish %s\n", animation->text);
}

int
main(void)
{
    Animation animation = {"", 0};
    Hello machine;
    hello_start(&machine, &animation);
    while (!hello_done(&machine))
        hello_tick(&machine);
    printf("ended in %s\n", hello_state_name(&machine));
    return 0;
}
