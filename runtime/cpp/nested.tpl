// Makes a fresh frame of the state the top one, at this level.
void [[machine]]::place(int level, State target)
{
    frames_[level] = Frame{target};
    top_ = level;
    again_ = true;
}
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
void [[machine]]::unwind(int level)
{
    for (int i = top_; i >= level; i--) {
        level_ = i;
        if (frames_[i].phase != Phase::Fresh) leave();
    }
}
>>>
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
bool [[machine]]::watch(int level)
{
    level_ = level;
    again_ = false;
    switch (frames_[level].state) {
<<<*state in machine.states
    [[?state.background]]case [[state.constant]]: [[state.background-function]](); break;[[/]]
>>>
    default: break;
    }
    return again_;
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
void [[machine]]::pause(State sub_flow)
{
    [[>spend-all.tpl]]
    for (int i = level_; i <= top_; i++) {
        if (frames_[i].paused_by == 0) frames_[i].paused_by = top_ + 1;
    }
    place(top_ + 1, sub_flow);
}
>>>
<<<?machine.uses.calls

void [[machine]]::call(State sub_flow)
{
    frames_[top_].has_called = true;
    place(top_ + 1, sub_flow);
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
bool [[machine]]::await_flow(State sub_flow)
{
    if (returned_) {
        returned_ = false;
        return false;
    }
    [[?machine.uses.background]]if (watch(top_)) return true;[[/]]
    if (frames_[top_].has_called) return false;
    call(sub_flow);
    return true;
}
>>>
<<<?machine.uses.returns

void [[machine]]::return_from_flow()
{
<<<?machine.uses.pauses
    const int level = top_--;
    if (frames_[top_].paused_by == level) {
        for (Frame &frame : frames_) {
            if (frame.paused_by == level) frame.paused_by = 0;
        }
        return;
    }
<<<:
    top_--;
>>>
    [[?machine.uses.calls]]returned_ = true;[[/]]
    again_ = true;
}
>>>
