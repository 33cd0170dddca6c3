<<<?state.background

fn [[state.background-function]](&mut self, host: &mut impl Host) {
    [[interrupt]]
    [[update]]
}
>>>
<<<?exit

fn [[state.exit-function]](&mut self, host: &mut impl Host) {
    [[exit]]
}
>>>
<<<*helper in state.helpers

fn [[helper]](&mut self, host: &mut impl Host) -> bool {
    [[helper.body]]
    [[helper.condition]]
}
>>>
