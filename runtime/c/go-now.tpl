<<<?machine.uses.same-tick-branches

static void [[machine.prefix]]_go_now([[machine]] *m, [[machine]]State target)
{
    [[>spend-all.tpl]]
    [[machine.prefix]]_go(m, target);
    m->again = true;
}
>>>
