<<<?machine.uses.exits

static void [[machine.prefix]]_leave([[machine]] *m, [[machine]]State state);
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
static void [[machine.prefix]]_go([[machine]] *m, [[machine]]State target)
{
    m->next = [[pack.to-kept]]target;
    m->phase = [[machine.macro]]_LEAVING;
}
>>>
[[>go-now.tpl]]
<<<?machine.uses.jumps

// Takes an interrupt.
static void [[machine.prefix]]_jump([[machine]] *m, [[machine]]State target)
{
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[machine.prefix]]_leave(m, [[pack.current]]);[[/]]
    m->state = [[pack.to-kept]]target;
    m->phase = [[machine.macro]]_FRESH;
    m->again = true;
}
>>>
<<<?machine.uses.ends

static void [[machine.prefix]]_finish([[machine]] *m)
{
    m->phase = [[machine.macro]]_DONE;
}
>>>
