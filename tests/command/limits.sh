#!/usr/bin/env bash
# At each limit a machine works; just past it, the error names the limit.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

# has_limit COUNT TEXT PRINTER: `PRINTER N` prints a machine of size N.
has_limit() {
    "$3" "$1" >m.ksm
    run 0 karakuri check m.ksm
    "$3" $(($1 + 1)) >m.ksm
    run 1 karakuri check m.ksm
    matches "$ERR" "^m.ksm:[0-9]+:[0-9]+: error: .*limit of $2"
}

# runs_everywhere TRACE-LINE: m.ksm prints this in the interpreter, and the same in each target.
runs_everywhere() {
    need cc mcs mono lua5.1
    echo 'tick 2' >m.scenario
    run 0 karakuri run m.ksm --scenario m.scenario
    contains "$OUT" "$1"
    cp "$OUT" trace
    local target
    for target in c csharp lua; do
        LUA=lua5.1 run 0 karakuri run m.ksm --scenario m.scenario -t "$target"
        same trace "$OUT"
    done
}

print_bytes() {
    local text
    text=$(machine '<state name="A" kind="end"/>')
    printf %s "$text"
    head -c $(($1 - ${#text})) /dev/zero | tr '\0' ' '
}

print_states() {
    machine "<state name='A'><branch to='S2'/></state>
$(seq 2 $(($1 - 1)) | awk '{ printf "<state name=\"S%d\"><branch to=\"S%d\"/></state>\n", $1, $1 + 1 }')
<state name='S$1' kind='end'/>"
}

print_frames() {
    machine "<state name='A' call='S2'/>
$(seq 2 $(($1 - 1)) | awk '{ printf "<state name=\"S%d\" call=\"S%d\"/>\n", $1, $1 + 1 }')
<state name='S$1' kind='end'/>"
}

print_init() {
    machine "<var name='n' type='int' value='1'/><state name='A' kind='end'><init>$1</init></state>"
}

print_expression() {
    print_init "n = $(repeat "$1" 'n + (')n$(repeat "$1" ')')"
}

print_ifs() {
    print_init "$(repeat "$1" 'if n > 0 { n += 1; ')$(repeat "$1" '}')"
}

test_file_size() { has_limit $((64 << 20)) '64 MiB' print_bytes; }
test_states() { has_limit 100000 100000 print_states; }
test_frames() { has_limit 64 '64 frames' print_frames; }
test_expression_depth() { has_limit 64 64 print_expression; }
test_if_depth() { has_limit 16 16 print_ifs; }

test_endless_input() {
    run 1 karakuri check <(yes)
    contains "$ERR" 'limit of 64 MiB'
}

test_deepest_stack_runs() {
    print_frames 64 >m.ksm
    runs_everywhere 'state S64 done'
}

test_deepest_expression_runs() {
    print_expression 64 >m.ksm
    runs_everywhere 'var n = 65'
}

test_deepest_if_runs() {
    print_ifs 16 >m.ksm
    runs_everywhere 'var n = 17'
}

test_two_thousand_states_run() {
    print_states 2000 >m.ksm
    runs_everywhere 'state S2'
}

test_template_depth() {
    { repeat 64 '<<<?a\n' && echo deep && repeat 64 '>>>\n'; } >template.txt
    run 0 karakuri expand template.txt --set a=1
    holds "$OUT" deep
    { repeat 65 '<<<?a\n' && echo deep && repeat 65 '>>>\n'; } >template.txt
    run 1 karakuri expand template.txt --set a=1
    matches "$ERR" '^template.txt:65:1: error: .*limit of 64'
}

test_output_size() {
    machine "<state name='A' kind='end'><field name='big'>$(repeat 65536 0123456789abcdef)</field>
</state>" >m.ksm
    repeat 257 '[[big]]\n' >state.txt
    run 1 karakuri gen m.ksm -t c -o out --state-template state.txt
    contains "$ERR" 'limit of 256 MiB'
    [[ ! -e out/m.c && ! -e out/m.h ]]
}

run_cases "$@"
