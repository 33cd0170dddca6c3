[[label|comment]]
[[note|comment]]
[[machine]]__run_[[state]]() {
<<<?init
    if ((kk[first])); then
        [[init]]
        [[?machine.native]]:[[:]][[!init.acts]]:[[/]][[/]]
    fi
>>>
<<<?state.call
    [[machine]]__await [[state.call|quote]]
    if ((kk[again])); then return 0; fi
<<<:
    [[interrupt]]
    [[update]]
>>>
<<<?wait
    [[>wait.tpl]]
        [[?state.call]][[machine]]__call [[state.call|quote]][[/]]
        return 0
    fi
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]][[machine]]__return[[/]]
    [[?state.ends]][[machine]]__finish[[/]]
    return 0
}
