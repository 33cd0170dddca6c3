#!/usr/bin/env bash
# The dice bot's options, and its use in a pipe.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

test_prints_text_or_nothing() {
    run 0 dicebot --rands=4:3 -- -1D4 and a comment
    holds "$OUT" '(-1D4) ＞ -3[3] ＞ -3'
    run 0 dicebot --rands= -- hello
    [[ ! -s $OUT && ! -s $ERR ]]
}

test_json_has_the_text_and_five_flags() {
    need jq
    run 0 dicebot --json --rands= -- ''
    jq --exit-status '. == {output: "", secret: false, success: false, failure: false,
        critical: false, fumble: false}' "$OUT"
    run 0 dicebot --json --rands=2:1 -- $'Schoice["a\\\x01",b]'
    jq --exit-status '.secret and (.output | endswith(" ＞ \"a\\\u0001\""))' "$OUT"
}

test_a_seed_repeats_and_others_differ() {
    local first
    first=$(dicebot --seed 7 -- 50D100)
    [[ $(dicebot --seed 7 -- 50D100) == "$first" ]]
    [[ $(dicebot --seed 4294967303 -- 50D100) != "$first" ]]
    [[ $(dicebot -- 50D100) != "$(dicebot -- 50D100)" ]]
}

test_every_face_comes_up_and_no_other() {
    dicebot --seed 1 -- 200B6 | sed 's/.* //' | tr , '\n' | sort -u | paste -s -d ' ' >faces
    holds faces '1 2 3 4 5 6'
}

test_rands_that_do_not_fit_are_a_failure() {
    run 1 dicebot --rands=6:1 -- 2D6
    holds "$ERR" 'dicebot: draw 2 is a d6, but --rands has run out'
    run 1 dicebot --json --rands=8:1 -- 1D6
    holds "$ERR" 'dicebot: draw 1 is a d6, but --rands has 8:1'
    holds "$OUT" ''
    run 1 dicebot --rands=2:3 -- choice a b
    run 0 dicebot --rands=6:1,20:20 -- 1D6
}

test_a_wrong_call_is_explained() {
    local option
    for option in --system=Chess --seed=many --seed=-1 --rands=6 --rands=6:x --dance; do
        run 2 dicebot "$option" -- 1D6
        contains "$ERR" "${option#*=}"
    done
}

test_lists_systems_by_their_reading() {
    run 0 dicebot --list-systems
    [[ $(cut -d ' ' -f 1 "$OUT" | paste -s -d ' ') == 'DiceBot MapTool OnseTool Cthulhu' ]]
    matches "$OUT" '^Cthulhu +クトゥルフ神話TRPG$'
}

test_answers_each_line_before_the_next_is_sent() {
    local answer face
    coproc dicebot --rands=8:5,8:2
    for face in 5 2; do
        printf 'just talk\n1D8\n' >&"${COPROC[1]}"
        read -r -t 300 answer <&"${COPROC[0]}"
        [[ $answer == "(1D8) ＞ $face" ]]
    done
}

test_reads_any_line_ends_and_a_byte_order_mark() {
    printf 'C1\nx1 oops\n\nC2\n' | dicebot --json >clean
    printf '\xef\xbb\xbfC1\r\nx1 oops\r\n\r\nC2' | dicebot --json >saved
    same clean saved
    printf 'C1\rx1 oops\r\rC2\r' | dicebot --json >saved
    same clean saved
    (($(wc -l <saved) == 4))
}

test_warns_of_utf_16() {
    echo C1 | iconv -t UTF-16 | dicebot 2>"$ERR"
    contains "$ERR" 'save it as UTF-8'
}

test_reports_a_full_disk() {
    run 1 bash -c 'dicebot -- 1D6 >/dev/full'
    contains "$ERR" 'cannot write'
}

test_the_locale_changes_nothing() {
    local locale
    need localedef
    localedef -i de_DE -f ISO-8859-1 ./de_DE
    [[ $(LOCPATH=$PWD env LC_ALL=de_DE printf %.1f 1) == 1,0 ]]
    for locale in C de_DE; do
        run 0 env LOCPATH="$PWD" LC_ALL=$locale dicebot --system MapTool -- 0.5/4
        holds "$OUT" '(0.5/4) ＞ 0.5/4 ＞ 0.125'
        run 0 env LOCPATH="$PWD" LC_ALL=$locale dicebot --rands=2:2 -- choice 剣 槍
        holds "$OUT" '(choice 剣 槍) ＞ 槍'
    done
}

# shellcheck disable=SC2016 # the backquotes are Markdown
test_readme_commands_print_what_it_shows() {
    local line
    ln -s "$BUILD_DIR" build
    sed -n '/^```console/,/^```$/{/^```/!p}' "$SOURCE_DIR/examples/dicebot/README.md" >shown
    while IFS= read -r line; do
        echo "$line"
        bash -c "${line#\$ }"
    done < <(grep '^\$ ' shown) >seen
    contains seen '＞'
    same shown seen
}

run_cases "$@"
