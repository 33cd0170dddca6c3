[[label|comment]]
[[note|comment]]
<<<!state.acts
fn [[state]](&mut self, host: &mut impl Host) {}
eof>>>
fn [[state]](&mut self, host: &mut impl Host) {
<<<?init
    if self.first {
        [[init]]
    }
>>>
<<<?state.call
    if self.await_flow(host, [[state.call.constant]]) {
        return;
    }
<<<:
    [[interrupt]]
    [[update]]
>>>
<<<?wait
    if [[wait]] {
        [[?state.call]]self.call([[state.call.constant]]);[[/]]
        return;
    }
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]self.return_from_flow();[[/]]
    [[?state.ends]]self.finish(host);[[/]]
}
