<<<*helper in state.helpers

Private Function [[helper]]() As Boolean
<<<*it in helper.body.locals
    [[pack.declare]]
>>>
    [[helper.body]]
    [[helper]] = [[helper.condition]]
End Function
>>>
[[>state-helpers.tpl]]
