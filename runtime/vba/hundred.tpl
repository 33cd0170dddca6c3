    On state + 1 GoTo [[*it in hundred]][[!loop.first]], [[/]]At[[loop.index]][[/]]
<<<*state in hundred
At[[loop.index]]:
    If job = TaskRun Then Call [[state]](first)
    [[?state.background]]If job = TaskUpdate Then Call [[state.background-function]][[/]]
    [[?exit]]If job = TaskExit Then Call [[state.exit-function]][[/]]
    If job = TaskName Then m_name = [[name|pieces|joined]]
    [[!loop.last]]Exit Sub[[/]]
>>>
