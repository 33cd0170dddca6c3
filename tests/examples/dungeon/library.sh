#!/usr/bin/env bash
# The dungeon library: its invariants, its interface, and its sameness in each Lua.
# shellcheck source=tests/examples/dungeon/support.sh
source "$(dirname "$0")/support.sh"

# survey SIZE SEEDS [MIN_ROOM_COUNT]
survey() {
    script luajit survey check "$@"
    holds "$OUT" "$(($2 * 9)) checks passed"
}

test_invariants_hold_at_30x40() { survey 30x40 2000; }
test_invariants_hold_at_7x7() { survey 7x7 200; }
test_invariants_hold_at_10x60() { survey 10x60 500; }
test_invariants_hold_at_80x80() { survey 80x80 200; }
test_invariants_hold_with_random_parameters() { survey random 1000; }
test_invariants_hold_at_1000x1000_cut_to_the_limit() { survey 1000x1000 1 99999; }

test_each_check_of_an_invariant_can_fail() {
    local number
    script lua5.4 sabotage
    for number in {1..9}; do
        matches "$OUT" "^passed .* invariant $number:"
    done
}

test_interface_works_in_each_lua() {
    local lua
    for lua in "${LUAS[@]}"; do
        script "$lua" library
    done
}

test_splitmix64_is_that_of_c_in_each_lua() {
    local lua seeds=(0 1 1234567 -1 4294967296 9007199254740993 18446744073709551615)
    need cc
    cc "$HERE/splitmix64.c" -o reference
    ./reference "${seeds[@]}" >expected.txt
    [[ $(head -n 1 expected.txt) == e220a8397b1dcdaf ]] || fail "the reference is not SplitMix64"
    for lua in "${LUAS[@]}"; do
        script "$lua" splitmix64 "${seeds[@]}"
        same expected.txt "$OUT"
    done
}

test_boards_are_the_same_in_each_lua() {
    local lua
    for lua in "${LUAS[@]}"; do
        script "$lua" survey print random 200
        cp "$OUT" "$lua.txt"
        script "$lua" survey print 1000x1000 1
        cat "$OUT" >>"$lua.txt"
        cmp "${LUAS[0]}.txt" "$lua.txt"
    done
    (($(sort -u luajit.txt | wc -l) > 5000)) || fail "the boards hardly vary"
}

run_cases "$@"
