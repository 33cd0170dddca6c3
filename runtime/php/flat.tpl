private function takeStep(): void
{
    [[?machine.uses.steps]]$this->again = false;[[/]]
<<<?machine.uses.branches
    if ($this->nextState !== null) {
        [[?machine.uses.exits]]$this->leaveState($this->state);[[/]]
        $this->state = $this->nextState;
        $this->nextState = null;
        $this->begun = false;
    }
>>>
    $first = !$this->begun;
    if ($first) {
        $this->begun = true;
        [[?machine.uses.ticks]]$this->ticks = 0;[[/]]
        [[?machine.uses.elapsed]]$this->elapsed = 0.0;[[/]]
        if ($this->observer !== null) {
            ($this->observer)($this->state);
        }
    }
    [[>dispatch.tpl]]
}

private function endMachine(): void
{
    $this->done = true;
}
<<<?machine.uses.jumps

private function takeInterrupt([[machine]]State $target): void
{
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]$this->leaveState($this->state);[[/]]
    $this->state = $target;
    $this->begun = false;
    $this->again = true;
}
>>>
<<<?machine.uses.branches

// The target starts at the next step.
private function takeBranch([[machine]]State $target): void
{
    $this->nextState = $target;
}
>>>
