<<<?state.background

private function [[state.background-function]](): void
{
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

private function [[state.exit-function]](): void
{
    [[exit]]
}
>>>
