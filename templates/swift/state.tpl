[[label|doc]]
[[note|doc]]
private func [[state]](first: Bool) {
<<<?init
    if first {
        [[init]]
    }
>>>
<<<?state.call
    if isAwaiting(.[[state.call.case]]) { return }
<<<?wait
    if [[>wait.tpl]] {
        call(.[[state.call.case]])
        return
    }
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
    if [[>wait.tpl]] { return }
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]goBack()[[/]]
    [[?state.ends]]finish()[[/]]
}
