[[machine]]__step() {
    kk[again]=0 kk[first]=0
    if [[ ${kk[phase]} != running ]]; then
<<<?machine.uses.branches
        if [[ ${kk[phase]} == leaving ]]; then
            [[?machine.uses.exits]][[machine]]__leave "${kk[state]}"[[/]]
            kk[state]=${kk[next]}
        fi
>>>
        kk[phase]=running kk[first]=1[[?machine.uses.ticks]] kk[ticks]=0[[/]]
        [[machine]]__observe "${kk[state]}"
    fi
    "[[machine]]__run_${kk[state]}"
}

[[machine]]__place() {
    kk[state]=$1 kk[phase]=fresh kk[again]=1[[?machine.uses.ticks]] kk[ticks]=0[[/]]
}

[[machine]]__finish() {
    kk[done]=1
}
<<<?machine.uses.jumps

# Takes an interrupt.
[[machine]]__jump() {
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[machine]]__leave "${kk[state]}"[[/]]
    [[machine]]__place "$1"
}
>>>
<<<?machine.uses.branches

# Chooses a branch. Its target starts at the next step.
[[machine]]__go() {
    kk[next]=$1 kk[phase]=leaving
}
>>>
