<<<*helper in state.helpers

static bool [[helper]]([[machine]] *m)
{
    [[helper.body]]
    return [[helper.condition]];
}
>>>
<<<?state.background

static void [[state.background-function]]([[machine]] *m)
{
    [[!interrupt]][[!update.uses-instance]](void)m;[[/]][[/]]
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

static void [[state.exit-function]]([[machine]] *m)
{
    [[!exit.uses-instance]](void)m;[[/]]
    [[exit]]
}
>>>
