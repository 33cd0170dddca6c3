enum class Phase : std::uint8_t { Fresh, Running, Leaving, Done };

// An active state.
struct Frame {
    State state = [[machine.start.constant]];
    [[?machine.uses.branches]]State next = state;[[/]]
    [[?machine.uses.elapsed]]double elapsed = 0.0;[[/]]
    [[?machine.uses.ticks]]std::int32_t ticks = 0;[[/]]
    [[?machine.uses.pauses]]int paused_by = 0; // the level of the sub-flow that paused it[[/]]
    Phase phase = Phase::Fresh;
    [[?machine.uses.calls]]bool has_called = false;[[/]]
};

void step();
void finish();
[[?machine.uses.exits]]void leave();[[/]]
[[?machine.uses.branches]]void go(State target);[[/]]
[[?machine.uses.same-tick-branches]]void go_now(State target);[[/]]
[[?machine.uses.jumps]]void jump(State target);[[/]]
<<<?machine.uses.nested
void place(int level, State target);
[[?machine.uses.exits]]void unwind(int level);[[/]]
[[?machine.uses.background]]bool watch(int level);[[/]]
[[?machine.uses.pauses]]void pause(State sub_flow);[[/]]
<<<?machine.uses.calls
void call(State sub_flow);
bool await_flow(State sub_flow);
>>>
[[?machine.uses.returns]]void return_from_flow();[[/]]
>>>
[[?machine.uses.ticks]]std::int32_t ticks() const { return [[pack.running]].ticks; }[[/]]
[[?machine.uses.elapsed]]double elapsed() const { return [[pack.running]].elapsed; }[[/]]
<<<?machine.events
bool heard(Event event) const { return events_[static_cast<int>(event)]; }
[[?machine.uses.steps]]void use_up(Event event) { events_[static_cast<int>(event)] = false; }[[/]]
>>>
<<<?machine.uses.divide-or-zero-int
static std::int32_t divide(std::int32_t a, std::int32_t b) { return b == 0 ? 0 : a / b; }
>>>
<<<?machine.uses.divide-or-zero-float
static double divide_real(double a, double b) { return b == 0.0 ? 0.0 : a / b; }
>>>
<<<?machine.uses.remainder-or-zero
// INT32_MIN % -1 would trap.
static std::int32_t modulo(std::int32_t a, std::int32_t b) { return b == 0 || b == -1 ? 0 : a % b; }
>>>

<<<?machine.uses.nested
Frame frames_[[[machine.frames]]];
int top_ = 0;   // the level of the current state
int level_ = 0; // the level whose cell is running
[[?machine.uses.calls]]bool returned_ = false;[[/]]
<<<:
Frame frame_;
>>>
bool first_ = false;
<<<?machine.uses.steps
bool again_ = false;
bool stalled_ = false;
>>>
<<<?machine.events
bool events_[[[machine.events.count]]] = {};
bool raised_[[[machine.events.count]]] = {};
>>>
