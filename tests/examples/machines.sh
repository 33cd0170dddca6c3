#!/usr/bin/env bash
# What holds for every machine under examples/. A scenario lies beside the machine whose stem starts
# its name: guard.scenario, guard-alarm.scenario.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

mapfile -t MACHINES < <(find "$SOURCE_DIR/examples" -name '*.ksm' | sort)
mapfile -t PORTABLE < <(grep -L '<machine .*lang=' "${MACHINES[@]}")

count() {
    xmllint --xpath "count($2)" "$1"
}

# play_scenarios MACHINE: each must pass, and give one trace in the interpreter and in each target.
play_scenarios() {
    local scenario target played=0
    for scenario in "${1%.ksm}".scenario "${1%.ksm}"-*.scenario; do
        [[ -e $scenario ]] || continue
        matches "$scenario" '^expect '
        run 0 karakuri run "$1" --scenario "$scenario"
        cp "$OUT" interpreted.txt
        for target in c csharp lua; do
            run 0 karakuri run "$1" --scenario "$scenario" -t "$target"
            same interpreted.txt "$OUT"
        done
        played=$((played + 1))
    done
    ((played > 0)) || fail "$1 has no scenario"
}

test_pass_the_strict_check() {
    run 0 karakuri check --strict "${MACHINES[@]}"
}

test_are_canonical() {
    run 0 karakuri fmt --check "${MACHINES[@]}"
}

test_have_a_note_and_a_place_for_each_state() {
    local machine
    need xmllint
    for machine in "${MACHINES[@]}"; do
        (($(count "$machine" /machine/note) == 1)) || fail "$machine has no note"
        (($(count "$machine" '//state[not(@name = //node[@x]/@state)]') == 0)) ||
            fail "$machine has a state without a position"
    done
}

test_explain_each_declaration() {
    local machine bare='//*[self::param or self::action or self::query or self::event][. = ""]'
    need xmllint
    for machine in "${MACHINES[@]}"; do
        (($(count "$machine" "$bare") == 0)) ||
            fail "$machine has no help in:" "$(xmllint --xpath "$bare" "$machine")"
    done
}

test_pass_their_scenarios_in_every_language() {
    local machine
    need cc mcs mono lua5.4
    for machine in "${PORTABLE[@]}"; do
        play_scenarios "$machine"
    done
}

run_cases "$@"
