// The host is not owned. The first tick enters the start state.
explicit [[machine]](Host &game) : host(&game) {}
[[!machine.functions]][[machine]]() = default;[[/]]

void tick() { advance(0.0); }
// A tick that also adds dt to the time spent in each state.
void advance(double dt);
// Leaves every active state, and ends the machine.
void stop();
<<<?machine.events
// The event is true during the next tick.
void raise(Event event) { raised_[static_cast<int>(event)] = true; }
>>>

[["[[nodiscard]]"]] bool done() const { return [[pack.top]].phase == Phase::Done; }
// Whether the last tick was cut short after [[machine.max-steps]] steps.
[["[[nodiscard]]"]] bool stalled() const { return [[?machine.uses.steps]]stalled_[[:]]false[[/]]; }
[["[[nodiscard]]"]] State state() const { return [[pack.top]].state; }
[["[[nodiscard]]"]] std::string_view state_name() const { return name_of(state()); }
// Whether the state is active: the current one, or one that waits for its sub-flow.
[["[[nodiscard]]"]] bool is_in(State wanted) const;
// The name that the state has in the machine's file.
[["[[nodiscard]]"]] static std::string_view name_of(State named);

Host *host = nullptr;
// If set, this is told each state that is entered.
Observer *observer = nullptr;
[[?machine.params]]Params params;[[/]]
[[?machine.vars]]Vars vars;[[/]]
