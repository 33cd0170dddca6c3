#!/usr/bin/env bash
# At each limit a machine works; just past it, the error names the limit. Neither may take much
# memory, and nor may an input that is far past it.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

# capped MIB ARGUMENT...: karakuri, ended if it takes more memory, or a minute of processor time.
# ASan reserves terabytes of addresses, so there the cap is on what is in use, with room for its own.
capped() {
    (
        ulimit -t 60
        if grep -q __asan_init "$BUILD_DIR/karakuri"; then
            export ASAN_OPTIONS=${ASAN_OPTIONS:-}:quarantine_size_mb=16:hard_rss_limit_mb=$(($1 * 2))
        else
            ulimit -v $(($1 << 10))
        fi
        exec karakuri "${@:2}"
    )
}

# has_limit COUNT TEXT PRINTER: `PRINTER N` prints a machine of size N.
has_limit() {
    "$3" "$1" >m.ksm
    run 0 capped 512 check m.ksm
    is_past $(($1 + 1)) "$2" "$3"
}

# is_past SIZE TEXT PRINTER
is_past() {
    "$3" "$1" >m.ksm
    run 1 capped 256 check m.ksm
    matches "$ERR" "^m.ksm:[0-9]+:[0-9]+: error: .*limit of $2"
}

# flood COUNT TEXT: like repeat, for millions.
flood() {
    head -n "$1" < <(yes -- "$2") | tr -d '\n'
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

print_chain() {
    print_init "n = $(flood "$1" 'n+')n"
}

print_open_elements() {
    machine "$(flood "$1" '<a>')"
}

print_open_parentheses() {
    print_init "n = $(flood "$1" '(')"
}

print_open_ifs() {
    print_init "$(flood "$1" 'if true {')"
}

print_bare_states() {
    machine "$(flood "$1" '<state/>')"
}

test_file_size() { has_limit $((64 << 20)) '64 MiB' print_bytes; }
test_states() { has_limit 100000 100000 print_states; }
test_frames() { has_limit 64 '64 frames' print_frames; }
test_expression_depth() { has_limit 64 64 print_expression; }
test_if_depth() { has_limit 16 16 print_ifs; }
test_chain_length() { has_limit 64 64 print_chain; }

test_far_too_many_states() { is_past 3000000 100000 print_bare_states; }
test_far_too_many_frames() { is_past 50000 '64 frames' print_frames; }
test_far_too_deep_elements() { is_past 8000000 64 print_open_elements; }
test_far_too_deep_an_expression() { is_past 1000000 64 print_open_parentheses; }
test_far_too_long_a_chain() { is_past 3000000 64 print_chain; }
test_far_too_deep_an_if() { is_past 1000000 16 print_open_ifs; }

# No element of a machine is that deep, so it is an unknown one, which fmt keeps.
test_element_depth() {
    machine "$(repeat 63 '<a>')$(repeat 63 '</a>')" >m.ksm
    run 0 capped 256 fmt m.ksm
    machine "$(repeat 64 '<a>')$(repeat 64 '</a>')" >m.ksm
    run 1 capped 256 fmt m.ksm
    contains "$ERR" 'limit of 64'
}

# Each '&' of the CDATA is saved as five characters.
test_fmt_never_writes_what_cannot_be_read() {
    machine "<note><![CDATA[$(flood 14000 "$(repeat 1000 '&')")]]></note>" | tee old.ksm >m.ksm
    run 1 capped 512 fmt m.ksm
    contains "$ERR" '64 MiB, so the file could not be opened again'
    cmp old.ksm m.ksm
}

test_states_of_each_target() {
    local manifest target limit count=0
    for manifest in "$SOURCE_DIR"/templates/*/pack.ini; do
        limit=$(sed -n 's/^max-states = //p' "$manifest")
        [[ $limit ]] || continue
        target=$(basename "$(dirname "$manifest")")
        print_states "$limit" >m.ksm
        run 0 capped 256 gen m.ksm -t "$target" -o out
        print_states $((limit + 1)) >m.ksm
        run 1 capped 256 gen m.ksm -t "$target" -o out
        contains "$ERR" "limit of $limit that '$target' has"
        count=$((count + 1))
    done
    ((count > 0))
}

test_sheet_columns() {
    printf 'name,kind\nA,end%s\n' "$(repeat 16382 ,)" >m.csv
    run 0 capped 256 import m.csv -o m.ksm
    printf 'name,kind\nA,end%s\n' "$(repeat 16383 ,)" >m.csv
    run 1 capped 256 import m.csv -o past.ksm
    contains "$ERR" 'limit of 16384 columns'
}

test_sheet_header_row() {
    { repeat 99 'Title\n' && printf 'name,kind\nA,end\n'; } >m.csv
    run 0 capped 256 import m.csv -o m.ksm
    sed -i '1i Title' m.csv
    run 1 capped 256 import m.csv -o past.ksm
    contains "$ERR" 'found no header'
}

test_sheet_rows() {
    { echo name,kind && seq -f 'S%.0f,end' 100000; } >m.csv
    run 0 capped 512 import m.csv -o m.ksm
    echo Extra,end >>m.csv
    run 1 capped 256 import m.csv -o past.ksm
    contains "$ERR" 'limit of 100000'
}

test_every_kind_of_file_has_the_limit_of_size() {
    local words
    print_init '' >m.ksm
    echo tick >m.scenario
    mkdir pack
    truncate -s $(((64 << 20) + 1)) big big.csv pack/pack.ini
    while read -ra words; do
        run 1 capped 128 "${words[@]}"
        contains "$ERR" 'limit of 64 MiB'
    done <<'END'
run m.ksm --scenario big
run m.ksm --scenario m.scenario --restore big
gen m.ksm -t c --state-template big
gen m.ksm -t ./pack
import big.csv --into m.ksm
merge m.ksm m.ksm big
END
}

test_endless_input() {
    run 1 capped 256 check <(yes)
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

test_a_template_may_use_thousands_of_names() {
    seq -f '[[name%.0f]]' 10000 >template.txt
    run 0 capped 128 expand template.txt --set name9999=last
    holds "$OUT" last
}

test_template_depth() {
    { repeat 64 '<<<?a\n' && echo deep && repeat 64 '>>>\n'; } >template.txt
    run 0 capped 128 expand template.txt --set a=1
    holds "$OUT" deep
    { repeat 65 '<<<?a\n' && echo deep && repeat 65 '>>>\n'; } >template.txt
    run 1 capped 128 expand template.txt --set a=1
    matches "$ERR" '^template.txt:65:1: error: .*limit of 64'
}

test_output_size() {
    machine "<state name='A' kind='end'><field name='big'>$(repeat 65536 0123456789abcdef)</field>
</state>" >m.ksm
    repeat 255 '[[big]]\n' >state.txt
    run 0 capped 1280 gen m.ksm -t c -o out --state-template state.txt --list-outputs
    repeat 257 '[[big]]\n' >state.txt
    run 1 capped 1280 gen m.ksm -t c -o out --state-template state.txt
    contains "$ERR" 'limit of 256 MiB'
    [[ ! -e out/m.c && ! -e out/m.h ]]
}

run_cases "$@"
