<<<?machine.uses.nested
// An active state.
typedef struct {
    [[?machine.uses.elapsed]]double elapsed;[[/]]
    [[?machine.uses.ticks]]int32_t ticks;[[/]]
    [[machine]]State state;
    [[machine]]State next;
    uint8_t phase;
    [[?machine.uses.pauses]]uint8_t paused_by; // the level of the sub-flow that paused it, or 0[[/]]
    [[?machine.uses.calls]]bool has_called;[[/]]
} [[machine]]Frame;

>>>
// Plain data: it can live anywhere, and be copied.
typedef struct [[machine]] {
    void *user;
    // If set, this is told each state that is entered.
    void (*observer)(struct [[machine]] *m, [[machine]]State state);
<<<?pack.with.debug
    // If set, the editor lists the instance under this name.
    const char *debug_name;
>>>
    [[?machine.params]][[machine]]Params params;[[/]]
    [[?machine.vars]][[machine]]Vars vars;[[/]]

    // The rest is the machine's own.
    [[?machine.uses.ticks]]int32_t ticks;[[/]]
    [[?machine.uses.elapsed]]double elapsed;[[/]]
<<<?machine.uses.nested
    [[machine]]Frame frames[[[machine.frames]]];
    int top;   // the level of the current state
    int level; // the level whose cell is running
    bool done;
    [[?machine.uses.calls]]bool returned;[[/]]
<<<:
    [[pack.kept-state]] state;[[?pack.compact]] // one of [[machine]]State[[/]]
    [[?machine.uses.branches]][[pack.kept-state]] next;[[/]]
    uint8_t phase;
>>>
    bool first;
<<<?machine.uses.steps
    bool again;
    bool stalled;
>>>
<<<?machine.events
    bool events[[[machine.events.count]]];
    bool raised[[[machine.events.count]]];
>>>
<<<?pack.with.debug
    void (*host_observer)(struct [[machine]] *m, [[machine]]State state);
    KkLinkInstance link;
>>>
} [[machine]];
