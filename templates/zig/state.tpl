[[label|comment]]
[[note|comment]]
<<<!state.acts
fn [[state]](_: *Self) void {}
eof>>>
fn [[state]](self: *Self) void {
    [[!state.uses-instance]]_ = &self;[[/]]
<<<?init
    if (self.first) {
        [[init]]
    }
>>>
<<<?state.call
    if (self.awaitFlow([[state.call.constant]])) return;
    [[?wait]]if ([[wait]]) return self.call([[state.call.constant]]);[[/]]
<<<:
    [[interrupt]]
    [[update]]
    [[?wait]]if ([[wait]]) return;[[/]]
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]self.returnFromFlow();[[/]]
    [[?state.ends]]self.finish();[[/]]
}
