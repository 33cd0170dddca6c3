#!/usr/bin/env bash
# The runner of cases must fail where it should, and say where.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

# try STATUS FILE...
try() {
    need python3
    run "$1" "$SOURCE_DIR/examples/dicebot/run-cases.py" "${@:2}"
}

write_cases() {
    cat >a.toml <<'END'
# One case.
[[ test ]]
game_system = "DiceBot"
input = "x2 S1D8"
output = """#1
(1D8) ＞ 5

#2
(1D8) ＞ 2"""
secret = true
rands = [{ sides = 8, value = 5 }, { sides = 8, value = 2 }, { sides = 4, value = 1 }]
END
    cat >a.jsonl <<'END'
{"system": "DiceBot", "input": "hello", "output": "", "rands": []}

{"system": "DiceBot", "input": "1D8>4", "output": "(1D8>4) ＞ 5 ＞ 成功", "rands": [[8, 5]], "success": true}
END
}

# fails_after FILE SCRIPT TEXT...: once sed has changed the file, the runner fails and says each.
fails_after() {
    local text
    write_cases
    sed -i "$2" "$1"
    try 1 "$1"
    cat "$OUT" "$ERR" >said
    lacks said Traceback
    for text in "${@:3}"; do
        contains said "$text"
    done
}

test_reads_both_forms_however_they_are_saved() {
    local file
    write_cases
    for file in a.toml a.jsonl; do
        sed '1s/^/\xef\xbb\xbf/; s/$/\r/' $file >windows-$file
        iconv -f UTF-8 -t UTF-16 $file >wide-$file
    done
    LC_ALL=C try 0 ./*.toml ./*.jsonl
    holds "$OUT" '9 passed, 0 failed'
}

test_text_flags_and_dice_must_all_match() {
    fails_after a.toml 's/＞ 2/＞ 3/' 'a.toml:2: ' 'output is' '0 passed, 1 failed'
    fails_after a.toml '/^secret/d' 'secret is true, not false'
    fails_after a.toml 's/sides = 8/sides = 6/' 'draw 1 is a d8'
    fails_after a.toml '/^rands/d' 'has run out'
    fails_after a.jsonl 's/true/true, "fumble": true/' 'a.jsonl:3: ' '1 passed, 1 failed'
    fails_after a.jsonl 's/DiceBot/Chess/' "no system 'Chess'"
}

test_a_bad_file_is_named_with_its_line() {
    fails_after a.toml 's/^secret = true/secret = yes/' 'a.toml: ' 'line 10'
    fails_after a.toml 's/^secret = true/secret = 1/' "a.toml:2: 'secret' must be true or false"
    fails_after a.toml '/^input/d' "a.toml:2: 'input' must be given"
    fails_after a.toml 's/value = 5/face = 5/' "a.toml:2: 'rands' must be"
    fails_after a.toml '1!d' 'a.toml: there are no cases'
    fails_after a.jsonl '3s/}$//' 'a.jsonl:3:'
    fails_after a.jsonl '3s/.*/[]/' 'a.jsonl:3: a case must have named fields'
    fails_after a.jsonl '3s/1D8/\xff/' 'a.jsonl:3: this is not UTF-8'
    try 1 missing.toml
    contains "$ERR" 'missing.toml: No such file'
}

test_tap_counts_each_case() {
    write_cases
    sed -i 's/hello/C1 # SKIP/' a.jsonl
    try 1 --tap a.jsonl
    matches "$OUT" '^not ok 1 - a.jsonl:1: [^#]*$'
    matches "$OUT" '^ok 2 - a.jsonl:3: '
    matches "$OUT" '^1\.\.2$'
}

run_cases "$@"
