# Each of these takes the name of an instance, which is a global associative array.

# Makes the instance, or starts it again. The first tick enters the start state.
[[machine]]_start() {
    local kk__key
    if [[ ! $1 =~ ^[A-Za-z_][A-Za-z0-9_]*$ || $1 == kk || $1 == kk_* ]]; then
        printf '%s\n' "[[machine]]_start: an instance cannot be named '$1'" >&2
        return 2
    fi
    local -A kk=(
        [name]=$1
        [observer]="" # or a function, which is given the instance and each state that is entered
<<<*it in machine.params
        [[it.help|comment]]
        [[[it.key]]]=[[it.value]]
>>>
<<<*it in machine.vars
        [[it.help|comment]]
        [[[it.key]]]=[[it.value]]
>>>
<<<*it in machine.events
        [[[it.key]]]=0 [raised_[[it]]]=0
>>>
        [done]=0 [stalled]=0
    )
    [[machine]]__place [[?machine.uses.nested]]0 [[/]][[machine.start|quote]]

    declare -gA "$1" || return
    for kk__key in "${!kk[@]}"; do printf -v "${1}[$kk__key]" %s "${kk[$kk__key]}"; done
}

[[machine]]_tick() {
    local -n "kk=$1"
    local REPLY[[?machine.uses.steps]] kk__i[[/]]
    if ((kk[done])); then return 0; fi
<<<*it in machine.events
    kk[[[it.key]]]=${kk[raised_[[it]]]} kk[raised_[[it]]]=0
>>>
<<<?machine.uses.nested
    [[?machine.uses.calls]]kk[returned]=0[[/]]
<<<?machine.uses.ticks
    for ((kk__i = 0; kk__i <= kk[top]; kk__i++)); do
        if [[ ${kk[phase$kk__i]} != fresh ]] && (([[?machine.uses.pauses]]!${kk[paused_by$kk__i]} && [[/]]${kk[ticks$kk__i]} < 2147483647)); then
            kk[ticks$kk__i]=$((${kk[ticks$kk__i]} + 1))
        fi
    done
>>>
    kk[stalled]=0
<<<?machine.uses.background
    for ((kk__i = 0; kk__i < kk[top]; kk__i++)); do
        [[?machine.uses.pauses]]if ((${kk[paused_by$kk__i]})); then continue; fi[[/]]
        [[machine]]__watch "$kk__i"
        if ((kk[again])); then break; fi
    done
>>>
<<<:
    [[?machine.uses.ticks]]if ((kk[ticks] < 2147483647)); then ((++kk[ticks])); fi[[/]]
    [[?machine.uses.steps]]kk[stalled]=0[[/]]
>>>
<<<?machine.uses.steps
    for ((kk__i = 0; kk__i < [[machine.max-steps]]; kk__i++)); do
        [[machine]]__step
        if ((!kk[again])); then return 0; fi
    done
    kk[stalled]=1
<<<:
    [[machine]]__step
>>>
}

# Leaves every active state, and ends the machine.
[[machine]]_stop() {
    local -n "kk=$1"
    local REPLY
    if ((kk[done])); then return 0; fi
    kk[stalled]=0
    [[>clear-events.tpl]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]if [[ ${kk[phase]} != fresh ]]; then [[machine]]__leave "${kk[state]}"; fi[[/]]
>>>
    [[machine]]__finish
}
<<<?machine.events

# The event $2 is true during the next tick.
[[machine]]_raise() {
    local -n "kk=$1"
    case $2 in
<<<*it in machine.events
        [[it.help|comment]]
        [[it.name|quote]]) kk[raised_[[it]]]=1 ;;
>>>
        *)
            printf '%s\n' "[[machine]]_raise: no event is named '$2'" >&2
            return 2
            ;;
    esac
}
>>>
<<<?pack.has-values

# Sets the param or var $2 to $3. A value of the wrong type is refused.
[[machine]]_set() {
    local -n "kk=$1"
    local REPLY=$3
    case $2 in
<<<*it in machine.params
        [[>set-case.tpl]]
>>>
<<<*it in machine.vars
        [[>set-case.tpl]]
>>>
        *)
            printf '%s\n' "[[machine]]_set: no param or var is named '$2'" >&2
            return 2
            ;;
    esac
}
>>>

[[machine]]_done() {
    local -n "kk=$1"
    ((kk[done]))
}

# Whether the last tick was cut short after [[machine.max-steps]] steps.
[[machine]]_stalled() {
    local -n "kk=$1"
    ((kk[stalled]))
}

# Puts the name of the current state in REPLY.
[[machine]]_state_name() {
    local -n "kk=$1"
    [[machine]]__name "${kk[state[[?machine.uses.nested]]${kk[top]}[[/]]]}"
}

# Whether the state $2 is active.
[[machine]]_is_in() {
    local -n "kk=$1"
<<<?machine.uses.nested
    local REPLY kk__i
    for ((kk__i = 0; kk__i <= kk[top]; kk__i++)); do
        [[machine]]__name "${kk[state$kk__i]}"
        if [[ $REPLY == "$2" ]]; then return 0; fi
    done
    return 1
<<<:
    local REPLY
    [[machine]]__name "${kk[state]}"
    [[ $REPLY == "$2" ]]
>>>
}
