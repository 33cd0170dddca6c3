def take_step
    [[?machine.uses.steps]]@again = false[[/]]
<<<?machine.uses.branches
    if @next_state
        [[?machine.uses.exits]]leave_state(@state)[[/]]
        @state = @next_state
        @next_state = nil
        @begun = false
    end
>>>
    first = !@begun
    if first
        @begun = true
        [[?machine.uses.ticks]]@ticks = 0[[/]]
        [[?machine.uses.elapsed]]@elapsed = 0.0[[/]]
        @observer&.call(@state)
    end
    __send__(RUNS[@state], first)
end

def end_machine
    @done = true
end
<<<?machine.uses.jumps

def take_interrupt(target)
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]leave_state(@state)[[/]]
    @state = target
    @begun = false
    @again = true
end
>>>
<<<?machine.uses.branches

# The target starts at the next step.
def take_branch(target)
    @next_state = target
end
>>>
