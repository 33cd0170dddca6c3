<<<# The notes are inside, because gofmt rewrites the comment above a function as markup.
[[pack.method]] [[state]](first bool) {
    [[label|comment]]
    [[note|comment]]
<<<?init
    if first {
        [[init]]
    }
>>>
<<<?state.call
    if m.await([[state.call.constant]]) {
        return
    }
<<<:
    [[interrupt]]
    [[update]]
>>>
<<<?wait
    [[pack.if-wait]]
        [[?state.call]]m.call([[state.call.constant]])[[/]]
        return
    }
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]m.goBack()[[/]]
    [[?state.ends]]m.finish()[[/]]
}
