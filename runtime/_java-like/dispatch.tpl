[[pack.switch]] ([[pack.current]][[pack.switch-key]]) {
<<<*state in machine.states
    [[pack.case]] [[state]]()[[pack.break]]
>>>
}
