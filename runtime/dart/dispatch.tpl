<<<# These are tables because the VM's JIT tries the cases of a switch one by one.
static final _runs = <void Function([[machine]])>[
<<<*state in machine.states
    (m) => m.[[state]](),
>>>
];
<<<?machine.uses.exits

static final _exits = <[[machine]]State, void Function([[machine]])>{
<<<*state in machine.states
    [[?exit]][[state.constant]]: (m) => m.[[state.exit-function]](),[[/]]
>>>
};
>>>
<<<?machine.uses.background

static final _updates = <[[machine]]State, void Function([[machine]])>{
<<<*state in machine.states
    [[?state.background]][[state.constant]]: (m) => m.[[state.background-function]](),[[/]]
>>>
};
>>>
