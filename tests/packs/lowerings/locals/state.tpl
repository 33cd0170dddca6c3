static void [[state]]([[machine]] *m)
{
<<<*it in init.locals
    [[it.type]] [[it]];
>>>
    if (m->first) {
        [[init]]
    }
    if ([[wait]]) return;
    [[branch]]
}
