<<<?state.background

void [[machine]]::[[state.background-function]]()
{
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

void [[machine]]::[[state.exit-function]]()
{
    [[exit]]
}
>>>
<<<*helper in state.helpers

bool [[machine]]::[[helper]]()
{
    [[helper.body]]
    return [[helper.condition]];
}
>>>
