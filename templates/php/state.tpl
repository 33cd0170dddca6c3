[[label|comment]]
[[note|comment]]
private function [[state]](bool $first): void
{
<<<?init
    if ($first) {
        [[init]]
    }
>>>
<<<?state.call
    if ($this->awaitSubFlow([[state.call.constant]])) {
        return;
    }
<<<:
    [[interrupt]]
    [[update]]
>>>
<<<?wait
    if ([[wait]]) {
        [[?state.call]]$this->callSubFlow([[state.call.constant]]);[[/]]
        return;
    }
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]$this->leaveSubFlow();[[/]]
    [[?state.ends]]$this->endMachine();[[/]]
}
