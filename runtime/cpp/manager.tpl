// The rest runs the states above.

void [[machine]]::advance(double[[?machine.uses.elapsed]] dt[[/]])
{
    if (done()) return;
<<<?machine.events
    for (int i = 0; i < [[machine.events.count]]; i++) {
        events_[i] = raised_[i];
        raised_[i] = false;
    }
>>>
    [[?machine.uses.steps]]stalled_ = false;[[/]]
    [[?machine.uses.calls]]returned_ = false;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for (int i = 0; i <= top_; i++) {
        Frame &frame = frames_[i];
        if (frame.phase == Phase::Fresh[[?machine.uses.pauses]] || frame.paused_by != 0[[/]]) continue;
        [[?machine.uses.ticks]]if (frame.ticks < INT32_MAX) frame.ticks++;[[/]]
        [[?machine.uses.elapsed]]frame.elapsed += dt;[[/]]
    }
>>>
<<<?machine.uses.background
    for (int i = 0; i < top_; i++) {
        if ([[?machine.uses.pauses]]frames_[i].paused_by == 0 && [[/]]watch(i)) break;
    }
>>>
<<<:
<<<?machine.uses.clocks
    if (frame_.phase != Phase::Fresh) {
        [[?machine.uses.ticks]]if (frame_.ticks < INT32_MAX) frame_.ticks++;[[/]]
        [[?machine.uses.elapsed]]frame_.elapsed += dt;[[/]]
    }
>>>
>>>
<<<?machine.uses.steps
    for (int steps = 0; steps < [[machine.max-steps]]; steps++) {
        step();
        if (!again_) return;
    }
    stalled_ = true;
<<<:
    step();
>>>
}

void [[machine]]::stop()
{
    if (done()) return;
    [[?machine.uses.steps]]stalled_ = false;[[/]]
    [[?machine.events]]for (bool &event : events_) event = false;[[/]]
    finish();
}

bool [[machine]]::is_in(State wanted) const
{
<<<?machine.uses.nested
    for (int i = 0; i <= top_; i++) {
        if (frames_[i].state == wanted) return true;
    }
    return false;
<<<:
    return state() == wanted;
>>>
}

std::string_view [[machine]]::name_of(State named)
{
    static constexpr std::string_view names[] = {
<<<*state in machine.states
        [[name|quote]],
>>>
    };
    return names[static_cast<int>(named)];
}

void [[machine]]::step()
{
    Frame &frame = [[pack.top]];
    [[?machine.uses.nested]]level_ = top_;[[/]]
<<<?machine.uses.branches
    if (frame.phase == Phase::Leaving) {
        [[?machine.uses.exits]]leave();[[/]]
        frame = Frame{frame.next};
    }
>>>
    [[?machine.uses.steps]]again_ = false;[[/]]
    first_ = frame.phase == Phase::Fresh;
    frame.phase = Phase::Running;
    if (first_ && observer) observer->entered(frame.state);
    switch (frame.state) {
<<<*state in machine.states
    case [[state.constant]]: [[state]](); break;
>>>
    }
}

void [[machine]]::finish()
{
<<<?machine.uses.nested
    [[?machine.uses.exits]]unwind(0);[[/]]
    frames_[0] = frames_[top_];
    top_ = 0;
<<<:
    [[?machine.uses.exits]]if (frame_.phase != Phase::Fresh) leave();[[/]]
>>>
    [[pack.top]].phase = Phase::Done;
}
<<<?machine.uses.exits

void [[machine]]::leave()
{
    switch ([[pack.running]].state) {
<<<*state in machine.states
    [[?exit]]case [[state.constant]]: [[state.exit-function]](); break;[[/]]
>>>
    default: break;
    }
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
void [[machine]]::go(State target)
{
    [[pack.top]].next = target;
    [[pack.top]].phase = Phase::Leaving;
}
>>>
<<<?machine.uses.same-tick-branches

void [[machine]]::go_now(State target)
{
    [[>spend-all.tpl]]
    go(target);
    again_ = true;
}
>>>
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
void [[machine]]::jump(State target)
{
    [[>spend-all.tpl]]
<<<?machine.uses.nested
    const int level = level_;
    [[?machine.uses.exits]]unwind(level);[[/]]
    place(level, target);
<<<:
    [[?machine.uses.exits]]leave();[[/]]
    frame_ = Frame{target};
    again_ = true;
>>>
}
>>>
<<<?machine.uses.nested

[[>nested.tpl]]
>>>
