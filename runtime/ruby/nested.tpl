def take_step
    frame = @frames[@top]
<<<?machine.uses.branches
    if frame.next
        [[?machine.uses.exits]]unwind_frames(@top)[[/]]
        place_frame(@top, frame.next)
    end
>>>
    first = !frame.begun
    frame.begun = true
    @again = false
    focus_frame(@top)
    @observer&.call(frame.state) if first
    __send__(RUNS[frame.state], first)
end

# Makes the frame at this level the one whose cells run.
def focus_frame(level)
    @frame_level = level
    [[?machine.uses.ticks]]@ticks = @frames[level].ticks[[/]]
    [[?machine.uses.elapsed]]@elapsed = @frames[level].elapsed[[/]]
end

# Makes a fresh frame of the state the top one, at this level.
def place_frame(level, state)
    frame = @frames[level]
    frame.state = state
    frame.next = frame.paused_by = nil
    frame.begun = [[?machine.uses.calls]]frame.has_called = [[/]]false
    [[?machine.uses.ticks]]frame.ticks = 0[[/]]
    [[?machine.uses.elapsed]]frame.elapsed = 0.0[[/]]
    @top = level
    @again = true
end
<<<?machine.uses.clocks

def advance_clocks[[?machine.uses.elapsed]](dt)[[/]]
    0.upto(@top) do |level|
        frame = @frames[level]
        next if !frame.begun || frame.paused_by

        [[?machine.uses.ticks]]frame.ticks += 1 if frame.ticks < 2_147_483_647[[/]]
        [[?machine.uses.elapsed]]frame.elapsed += dt[[/]]
    end
end
>>>
<<<?machine.uses.background

def watch_callers
    level = 0
    level += 1 while level < @top && (@frames[level].paused_by || !watch_frame(level))
end

# Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
def watch_frame(level)
    update = UPDATES[@frames[level].state]
    return false unless update

    focus_frame(level)
    @again = false
    __send__(update)
    @again
end
>>>
<<<?machine.uses.exits

# Runs `exit` of each frame that has begun, from the top down to this level.
def unwind_frames(lowest)
    @top.downto(lowest) do |level|
        focus_frame(level)
        leave_state(@frames[level].state) if @frames[level].begun
    end
end
>>>

def end_machine
    [[?machine.uses.exits]]unwind_frames(0)[[/]]
    place_frame(0, state)
    @again = false
    @done = true
end
<<<?machine.uses.calls

def call_sub_flow(sub_flow)
    @frames[@top].has_called = true
    place_frame(@top + 1, sub_flow)
end

# Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
def await_sub_flow(sub_flow)
    if @returned
        @returned = false
        return false
    end
    [[?machine.uses.background]]return true if watch_frame(@top)[[/]]
    return false if @frames[@top].has_called

    call_sub_flow(sub_flow)
    true
end
>>>
<<<?machine.uses.returns

def leave_sub_flow
    @top -= 1
<<<?machine.uses.pauses
    ended = @top + 1
    if @frames[@top].paused_by == ended
        @frames.each { |frame| frame.paused_by = nil if frame.paused_by == ended }
        return
    end
>>>
    [[?machine.uses.calls]]@returned = true[[/]]
    @again = true
end
>>>
<<<?machine.uses.pauses

# Holds the state, and all inside it, while a sub-flow runs.
def take_pause(sub_flow)
    [[>spend-all.tpl]]
    @frame_level.upto(@top) { |level| @frames[level].paused_by ||= @top + 1 }
    place_frame(@top + 1, sub_flow)
end
>>>
<<<?machine.uses.jumps

# Leaves the state and all inside it.
def take_interrupt(target)
    level = @frame_level
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]unwind_frames(level)[[/]]
    place_frame(level, target)
end
>>>
<<<?machine.uses.branches

# The target starts at the next step.
def take_branch(target)
    @frames[@top].next = target
end
>>>
