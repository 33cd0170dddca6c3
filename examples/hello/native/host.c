#include "anim.h"
#include "hello.h"

#include <stdio.h>
#include <string.h>

static const char *text;
static int shown;

void
play_anim(const char *name)
{
    text = name;
    shown = 0;
    printf("play %s\n", name);
}

void
update_anim(void)
{
    printf("  %.*s\n", ++shown, text);
}

bool
is_anim_done(void)
{
    return shown == (int)strlen(text);
}

void
finish_anim(void)
{
    printf("finish %s\n", text);
}

int
main(void)
{
    Hello machine;
    hello_start(&machine, NULL);
    while (!hello_done(&machine))
        hello_tick(&machine);
    printf("ended in %s\n", hello_state_name(&machine));
    return 0;
}
