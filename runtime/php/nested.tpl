private function takeStep(): void
{
    $frame = $this->frames[$this->top];
<<<?machine.uses.branches
    $next = $frame->next;
    if ($next !== null) {
        [[?machine.uses.exits]]$this->unwindFrames($this->top);[[/]]
        $this->placeFrame($this->top, $next);
    }
>>>
    $first = !$frame->begun;
    $frame->begun = true;
    $this->again = false;
    $this->focusFrame($this->top);
    if ($first && $this->observer !== null) {
        ($this->observer)($frame->state);
    }
    [[>dispatch.tpl]]
}

// Makes the frame at this level the one whose cells run.
private function focusFrame(int $level): void
{
    $this->frameLevel = $level;
    [[?machine.uses.ticks]]$this->ticks = $this->frames[$level]->ticks;[[/]]
    [[?machine.uses.elapsed]]$this->elapsed = $this->frames[$level]->elapsed;[[/]]
}

// Makes a fresh frame of the state the top one, at this level.
private function placeFrame(int $level, [[machine]]State $state): void
{
    $frame = $this->frames[$level];
    $frame->state = $state;
    [[?machine.uses.branches]]$frame->next = null;[[/]]
    $frame->begun = false;
    [[?machine.uses.ticks]]$frame->ticks = 0;[[/]]
    [[?machine.uses.elapsed]]$frame->elapsed = 0.0;[[/]]
    [[?machine.uses.calls]]$frame->hasCalled = false;[[/]]
    [[?machine.uses.pauses]]$frame->pausedBy = 0;[[/]]
    $this->top = $level;
    $this->again = true;
}
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
private function watchFrame(int $level): bool
{
    $this->focusFrame($level);
    $this->again = false;
    match ($this->frames[$level]->state->value) {
<<<*state in machine.states
        [[?state.background]]'[[name]]' => $this->[[state.background-function]](),[[/]]
>>>
        default => null,
    };
    return $this->again;
}
>>>
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
private function unwindFrames(int $lowest): void
{
    for ($level = $this->top; $level >= $lowest; $level--) {
        if ($this->frames[$level]->begun) {
            $this->focusFrame($level);
            $this->leaveState($this->frames[$level]->state);
        }
    }
}
>>>

private function endMachine(): void
{
    [[?machine.uses.exits]]$this->unwindFrames(0);[[/]]
    $this->placeFrame(0, $this->state());
    $this->again = false;
    $this->done = true;
}
<<<?machine.uses.calls

private function callSubFlow([[machine]]State $subFlow): void
{
    $this->frames[$this->top]->hasCalled = true;
    $this->placeFrame($this->top + 1, $subFlow);
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
private function awaitSubFlow([[machine]]State $subFlow): bool
{
    if ($this->returned) {
        $this->returned = false;
        return false;
    }
<<<?machine.uses.background
    if ($this->watchFrame($this->top)) {
        return true;
    }
>>>
    if ($this->frames[$this->top]->hasCalled) {
        return false;
    }
    $this->callSubFlow($subFlow);
    return true;
}
>>>
<<<?machine.uses.returns

private function leaveSubFlow(): void
{
<<<?machine.uses.pauses
    $ended = $this->top--;
    if ($this->frames[$this->top]->pausedBy === $ended) {
        foreach ($this->frames as $frame) {
            if ($frame->pausedBy === $ended) {
                $frame->pausedBy = 0;
            }
        }
        return;
    }
<<<:
    $this->top--;
>>>
    [[?machine.uses.calls]]$this->returned = true;[[/]]
    $this->again = true;
}
>>>
<<<?machine.uses.pauses

// Holds the state, and all inside it, while a sub-flow runs.
private function takePause([[machine]]State $subFlow): void
{
    [[>spend-all.tpl]]
    for ($level = $this->frameLevel; $level <= $this->top; $level++) {
        if ($this->frames[$level]->pausedBy === 0) {
            $this->frames[$level]->pausedBy = $this->top + 1;
        }
    }
    $this->placeFrame($this->top + 1, $subFlow);
}
>>>
<<<?machine.uses.jumps

// Leaves the state and all inside it.
private function takeInterrupt([[machine]]State $target): void
{
    $level = $this->frameLevel;
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]$this->unwindFrames($level);[[/]]
    $this->placeFrame($level, $target);
}
>>>
<<<?machine.uses.branches

// The target starts at the next step.
private function takeBranch([[machine]]State $target): void
{
    $this->frames[$this->top]->next = $target;
}
>>>
