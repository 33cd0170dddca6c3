# The rest runs the states above, on the instance that `kk` refers to.

# The states whose functions could not take their names.
declare -gA [[machine]]__names=(
<<<*state in machine.states
    [[?state.renamed]][[[state|quote]]]=[[name|quote]][[/]]
>>>
)

[[machine]]__name() {
    REPLY=${[[machine]]__names[$1]-$1}
}

[[machine]]__observe() {
    if [[ -z ${kk[observer]} ]]; then return 0; fi
    [[machine]]__name "$1"
    "${kk[observer]}" "${kk[name]}" "$REPLY"
}
<<<?machine.uses.exits

declare -gA [[machine]]__exits=(
<<<*state in machine.states
    [[?exit]][[[state|quote]]]=[[machine]]__exit_[[state]][[/]]
>>>
)

[[machine]]__leave() {
    "${[[machine]]__exits[$1]-:}"
}
>>>

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

[[machine]]__go_now() {
    [[>spend-all.tpl]]
    [[machine]]__go "$1"
    kk[again]=1
}
>>>
<<<?pack.takes-ints

# Bash would evaluate any other text as an expression, so REPLY must be of the type $1.
[[machine]]__check_reply() {
    if [[ $REPLY =~ ^(-?)0*([0123456789]{1,10})$ ]]; then
        REPLY=$((BASH_REMATCH[2]))
        if [[ -n ${BASH_REMATCH[1]} ]]; then REPLY=$((-REPLY)); fi
        if [[ $REPLY == [01] ]]; then return 0; fi
        if [[ $1 == int ]] && ((REPLY >= -2147483648 && REPLY <= 2147483647)); then return 0; fi
    fi
    printf '%s\n' "${FUNCNAME[1]}: '$REPLY' is not of the type $1" >&2
    REPLY=0
    return 2
}
>>>
