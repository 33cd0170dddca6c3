// The rest runs the states above. It matches on names, since PHP has no jump table for enums.

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

private function takeBranchNow([[machine]]State $target): void
{
    [[>spend-all.tpl]]
    $this->takeBranch($target);
    $this->again = true;
}
>>>
<<<?machine.uses.exits

private function leaveState([[machine]]State $state): void
{
    match ($state->value) {
<<<*state in machine.states
        [[?exit]]'[[name]]' => $this->[[state.exit-function]](),[[/]]
>>>
        default => null,
    };
}
>>>
<<<?machine.events

// Writing to the array that a loop is reading would copy it.
private function clearEvents(): void
{
    foreach ($this->raised as $name => $_) {
        $this->events[$name] = false;
    }
}
>>>
<<<?machine.uses.divide-or-zero-int

private static function intDivide(int $a, int $b): int
{
    return $b === 0 ? 0 : \intdiv($a, $b);
}
>>>
<<<?machine.uses.divide-or-zero-float

private static function floatDivide(float $a, float $b): float
{
    return $b === 0.0 ? 0.0 : $a / $b;
}
>>>
<<<?machine.uses.remainder-or-zero

private static function intRemainder(int $a, int $b): int
{
    return $b === 0 ? 0 : $a % $b;
}
>>>
