#!/usr/bin/env bash
# A pack's [long-lines].
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# gen STATUS LINE: writes that one line through a pack whose lines hold 40 bytes.
gen() {
    mkdir -p narrow
    printf '%s\n' '[pack]' 'extends = lua' '[outputs]' 'file.tpl = out.txt' '[long-lines]' \
        'width = 40' 'continuation = _' 'concatenation = &' 'max-continuations = 2' >narrow/pack.ini
    printf '%s\n' "$2" >narrow/file.tpl
    run "$1" karakuri gen "$SOURCE_DIR/tests/conformance/guard.ksm" -t ./narrow --force
}

test_a_line_that_fits_is_left_alone() {
    gen 0 'x = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9000'
    holds out.txt 'x = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9000'
}

test_code_breaks_at_a_space_outside_strings() {
    gen 0 '  x = one + two + three + "a b c d e f g h"'
    holds out.txt $'  x = one + two + three + _\n      "a b c d e f g h"'
}

test_a_string_is_split_between_its_characters_and_not_its_quotes() {
    gen 0 'x = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaa""あああああああああああ"'
    holds out.txt $'x = "aaaaaaaaaaaaaaaaaaaaaaaaaaaa" & _\n    "a""あああああああああ" & _\n    "ああ"'
}

test_a_comment_goes_on_as_a_comment() {
    gen 0 '  -- one two three four five six seven eight " nine'
    holds out.txt $'  -- one two three four five six seven\n  -- eight " nine'
}

test_too_long_a_statement_is_refused() {
    gen 1 "x = $(seq -s ' + ' 40)"
    contains "$ERR" "a statement is too long for the target 'narrow': x = 1 + 2"
    gen 1 "$(seq -s '' 40)"
    [[ ! -e out.txt ]]
}

run_cases "$@"
