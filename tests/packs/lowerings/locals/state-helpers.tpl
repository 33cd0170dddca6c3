<<<*helper in state.helpers

static bool [[helper]]([[machine]] *m)
{
<<<*it in helper.body.locals
    [[it.type]] [[it]];
>>>
    [[helper.body]]
    return [[helper.condition]];
}
>>>
