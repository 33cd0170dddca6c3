<<<?state.background

fn [[state.background-function]](self: *Self) void {
    [[!interrupt]][[!update.uses-instance]]_ = &self;[[/]][[/]]
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

fn [[state.exit-function]](self: *Self) void {
    [[!exit.uses-instance]]_ = &self;[[/]]
    [[exit]]
}
>>>
