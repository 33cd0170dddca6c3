[[machine]]__step() {
    local kk__top=${kk[top]}
<<<?machine.uses.branches
    if [[ ${kk[phase$kk__top]} == leaving ]]; then
        [[?machine.uses.exits]][[machine]]__unwind "$kk__top"[[/]]
        [[machine]]__place "$kk__top" "${kk[next$kk__top]}"
    fi
>>>
    [[machine]]__focus "$kk__top"
    kk[again]=0 kk[first]=0
    if [[ ${kk[phase$kk__top]} == fresh ]]; then
        kk[phase$kk__top]=running kk[first]=1
        [[machine]]__observe "${kk[state$kk__top]}"
    fi
    "[[machine]]__run_${kk[state$kk__top]}"
}

# Makes the frame at level $1 the one whose cells run.
[[machine]]__focus() {
    kk[level]=$1[[?machine.uses.ticks]] kk[ticks]=${kk[ticks$1]}[[/]]
}

# Makes a fresh frame of the state $2 the top one, at level $1.
[[machine]]__place() {
    kk[state$1]=$2 kk[phase$1]=fresh kk[top]=$1 kk[again]=1
    [[?machine.uses.ticks]]kk[ticks$1]=0[[/]]
    [[?machine.uses.calls]]kk[has_called$1]=0[[/]]
    [[?machine.uses.pauses]]kk[paused_by$1]=0 # or the level of the sub-flow that paused it[[/]]
}
<<<?machine.uses.exits

# Runs `exit` of each frame that has begun, from the top down to level $1.
[[machine]]__unwind() {
    local kk__i
    for ((kk__i = kk[top]; kk__i >= $1; kk__i--)); do
        if [[ ${kk[phase$kk__i]} == fresh ]]; then continue; fi
        [[machine]]__focus "$kk__i"
        [[machine]]__leave "${kk[state$kk__i]}"
    done
}
>>>

[[machine]]__finish() {
    [[?machine.uses.exits]][[machine]]__unwind 0[[/]]
    kk[state0]=${kk[state${kk[top]}]} kk[top]=0 kk[done]=1
}
<<<?machine.uses.background

declare -gA [[machine]]__updates=(
<<<*state in machine.states
    [[?state.background]][[[state|quote]]]=[[machine]]__update_[[state]][[/]]
>>>
)

# Runs the interrupts and `update` of the calling state at level $1. An interrupt sets `again`.
[[machine]]__watch() {
    kk[again]=0
    [[machine]]__focus "$1"
    "${[[machine]]__updates[${kk[state$1]}]-:}"
}
>>>
<<<?machine.uses.calls

[[machine]]__call() {
    kk[has_called${kk[top]}]=1
    [[machine]]__place "$((kk[top] + 1))" "$1"
}

# Calls the sub-flow once. Sets `again` unless the calling state may go on to its `wait`.
[[machine]]__await() {
    if ((kk[returned])); then
        kk[returned]=0
        return 0
    fi
    [[?machine.uses.background]][[machine]]__watch "${kk[top]}"[[/]]
    if ((!kk[again] && !${kk[has_called${kk[top]}]})); then [[machine]]__call "$1"; fi
}
>>>
<<<?machine.uses.returns

[[machine]]__return() {
    local kk__level=${kk[top]}[[?machine.uses.pauses]] kk__i[[/]]
    kk[top]=$((kk__level - 1))
<<<?machine.uses.pauses
    if ((${kk[paused_by${kk[top]}]} == kk__level)); then
        for ((kk__i = 0; kk__i < kk__level; kk__i++)); do
            if ((${kk[paused_by$kk__i]} == kk__level)); then kk[paused_by$kk__i]=0; fi
        done
        return 0
    fi
>>>
    [[?machine.uses.calls]]kk[returned]=1 [[/]]kk[again]=1
}
>>>
<<<?machine.uses.pauses

# Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
[[machine]]__pause() {
    local kk__i kk__level=$((kk[top] + 1))
    [[>spend-all.tpl]]
    for ((kk__i = kk[level]; kk__i < kk__level; kk__i++)); do
        if ((!${kk[paused_by$kk__i]})); then kk[paused_by$kk__i]=$kk__level; fi
    done
    [[machine]]__place "$kk__level" "$1"
}
>>>
<<<?machine.uses.jumps

# Takes an interrupt, leaving the state and all inside it.
[[machine]]__jump() {
    local kk__level=${kk[level]}
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[machine]]__unwind "$kk__level"[[/]]
    [[machine]]__place "$kk__level" "$1"
}
>>>
<<<?machine.uses.branches

# Chooses a branch. Its target starts at the next step.
[[machine]]__go() {
    kk[next${kk[top]}]=$1 kk[phase${kk[top]}]=leaving
}
>>>
