[[pack.switch]] ([[pack.current]]) {
<<<*state in machine.states
    [[pack.case]] [[state]]()[[pack.break]]
>>>
}
