<<<?state.background

private void [[state.background-function]]()
{
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

private void [[state.exit-function]]()
{
    [[exit]]
}
>>>
