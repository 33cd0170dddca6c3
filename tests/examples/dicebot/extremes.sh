#!/usr/bin/env bash
# Input too large or too odd for a file of cases.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

# repeated COUNT TEXT
repeated() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

# ask SYSTEM [OPTION...]: answers standard input. The limit is on processor time, so that a busy
# machine does not matter, and is far above what any answer takes.
ask() {
    (ulimit -t 30 && dicebot --seed 1 --system "$@") >"$OUT"
}

test_ten_thousand_draws_are_the_most() {
    ask DiceBot <<<'x100 100D6'
    contains "$OUT" $'#100\n(100D6)'
    ask DiceBot <<<'x100 100D6+1D6'
    holds "$OUT" 'Error: more than 10000 dice were drawn'
    ask DiceBot <<<"$(repeated 50 200D6+)1D6"
    holds "$OUT" 'Error: more than 10000 dice were drawn'
}

test_endless_explosions_and_rerolls_end() {
    local suffix
    for suffix in e es3 o; do
        ask MapTool --rands="$(repeated 10000 2:2,)2:2" <<<"d2$suffix"
        holds "$OUT" 'Error: more than 10000 dice were drawn'
    done
    ask MapTool <<<200d10000r10000
    holds "$OUT" 'Error: more than 10000 dice were drawn'
}

test_parentheses_nest_to_the_limit() {
    local system
    for system in DiceBot MapTool; do
        ask "$system" <<<"$(repeated 500 '(')1D1$(repeated 500 ')')"
        matches "$OUT" ' ＞ 1$'
        ask "$system" <<<"$(repeated 200000 '(')1D1$(repeated 200000 ')')"
        holds "$OUT" ''
    done
    ask DiceBot <<<"$(repeated 200000 'D(')1$(repeated 200000 ')')"
    holds "$OUT" ''
    ask MapTool <<<"$(repeated 50000 'Math.abs(')1$(repeated 50000 ')')"
    holds "$OUT" ''
}

test_preprocessing_folds_any_depth() {
    ask Cthulhu --rands=100:50 <<<"CC<=$(repeated 200000 '(')60$(repeated 200000 ')')"
    holds "$OUT" '(1D100<=60) ＞ 50 ＞ 成功'
}

test_long_chains_are_computed() {
    local system
    for system in DiceBot MapTool; do
        ask "$system" <<<"1D1$(repeated 200000 +1)"
        matches "$OUT" ' ＞ 200001$'
        ask "$system" <<<"$(repeated 400001 -)1D1"
        matches "$OUT" ' ＞ -1$'
    done
}

test_too_much_work_is_refused_and_the_next_line_answered() {
    local line
    for line in "$(repeated 3000000 1)" "x100 C1$(repeated 100000 +1)" "$(repeated 100000 200D0+)1"; do
        printf '%s\nC5\n' "$line" | ask DiceBot
        holds "$OUT" $'Error: the message is too long\nc(5) ＞ 5'
    done
}

test_pick_and_shuffle_take_a_hundred_items() {
    ask MapTool <<<"shuffle $(seq -s ' ' 100)"
    [[ $(sed 's/.*＞ //' "$OUT" | tr ' ' '\n' | sort -n) == "$(seq 100)" ]]
    ask MapTool <<<"pick $(seq -s ' ' 101)"
    holds "$OUT" 'Error: pick takes at most 100 items'
}

test_bad_bytes_never_reach_the_output() {
    printf 'choice[a\xff,b\0c]\n1D1\0+5\n\xe3\x81\nC1 \xc0\n' | ask DiceBot --rands=2:2
    holds "$OUT" $'(choice[a�,b�c]) ＞ b�c\nc(1) ＞ 1'
    run 0 dicebot --json --system Cthulhu -- $'x1 CC\xfe'
    contains "$OUT" '(CC�)'
}

run_cases "$@"
