[[machine.notice|comment]]
# A scripted host for `karakuri run`.
set -euo pipefail
LC_ALL=C
source ./machine.sh

# Each of these adds a word to the record.
int() { record+=" $1"; }
bool() { if (($1)); then record+=' true'; else record+=' false'; fi; }
status() { if "$@"; then bool 1; else bool 0; fi; }

string() {
    local i byte
    record+=' x'
    for ((i = 0; i < ${#1}; i++)); do
        printf -v byte %d "'${1:i:1}"
        printf -v byte %02x "$((byte & 255))"
        record+=$byte
    done
}

send() { printf '@kk %s\n' "$record"; }
<<<*it in machine.actions

[[machine]]_host_[[it]]() {
    record='do [[it.index]]'
<<<*arg in it.args
    [[arg.type]] "${*:[[loop.number]] + 1:1}"
>>>
    send
}
>>>
<<<*query in driver.queries

answers[[query.it.index]]=([[*answer in query.answers]] [[answer]][[/]] )
next[[[query.it.index]]]=0 last[[[query.it.index]]]=0
[[machine]]_host_[[query.it]]() {
    record='ask [[query.it.index]]'
<<<*arg in query.it.args
    [[arg.type]] "${*:[[loop.number]] + 1:1}"
>>>
    REPLY=${answers[[query.it.index]][next[[[query.it.index]]]]}
    if ((next[[[query.it.index]]] < last[[[query.it.index]]])); then ((++next[[[query.it.index]]])); fi
    [[query.it.type]] "$REPLY"
    send
    [[?query.it.type.bool]]((REPLY))[[/]]
}
>>>

observe() { record=enter; string "$2"; send; }

play() {
    local count
    for ((count = $1; count > 0; count--)); do
        echo '@kk tick'
        [[machine]]_tick m
        if [[machine]]_stalled m; then echo '@kk stalled'; fi
    done
}

[[machine]]_start m
m[observer]=observe
<<<*command in driver.commands
[[?command.answer]]next[[[command.it.index]]]=[[command.first]] last[[[command.it.index]]]=[[command.last]][[/]]
[[?command.set]][[machine]]_set m [[command.it.name|quote]] [[command.value]][[/]]
[[?command.raise]][[machine]]_raise m [[command.it.name|quote]][[/]]
[[?command.stop]][[machine]]_stop m[[/]]
[[?command.ticks]]play [[command.count]][[/]]
<<<?command.expects
record=expect
[[?command.expect-state]][[machine]]_state_name m; string "$REPLY"[[/]]
[[?command.expect-in]]status [[machine]]_is_in m [[command.state.name|quote]][[/]]
[[?command.expect-done]]status [[machine]]_done m[[/]]
[[?command.expect-value]][[command.it.type]] "${m[[[command.it.key]]]}"[[/]]
send
>>>
>>>
record=end
[[machine]]_state_name m
string "$REPLY"
status [[machine]]_done m
<<<*var in machine.vars
[[var.type]] "${m[[[var.key]]]}"
>>>
send
