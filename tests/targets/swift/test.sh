#!/usr/bin/env bash
# What can be shown of Swift without its compiler.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

HERE=$SOURCE_DIR/tests/targets/swift

test_the_check_can_fail() {
    need swift-syntax-check
    run 0 karakuri gen "$SOURCE_DIR/tests/conformance/guard.ksm" -t swift
    run 0 "$HERE/check.sh"
    cp guard.swift sound
    local damage
    for damage in 's/if first {/if first/' 's/"walk"/"walk/' 's/vars.hits = 0/vars.hits = = 0/'; do
        sed "$damage" sound >guard.swift
        run 1 "$HERE/check.sh"
        contains "$ERR" 'bad syntax'
    done
}

# `true` stands in for swiftc, so there is no program to run afterwards.
test_the_driver_has_sound_syntax() {
    need swift-syntax-check
    local scenario
    for scenario in "$SOURCE_DIR"/tests/conformance/*.scenario; do
        SWIFTC=true run 1 karakuri run "${scenario%.*}.ksm" --scenario "$scenario" -t swift --keep code
        contains "$ERR" './driver'
        run 0 swift-syntax-check code/main.swift
        rm -r code
    done
}

test_directives_point_at_the_cell() {
    local broken=$SOURCE_DIR/tests/native/swift/broken.ksm
    run 0 karakuri gen "$broken" -t swift
    grep -no 'oops_[a-z]*' "$broken" | sort -u >faults
    contains faults oops_embed
    awk '/^#sourceLocation/ { line = $4 + 0; next }
        match($0, /oops_[a-z]+/) { print line ":" substr($0, RSTART, RLENGTH) }
        { line++ }' broken.swift | sort -u >found
    same faults found
}

test_helpers_are_written_only_where_they_are_used() {
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/{guard,strings}.ksm -t swift
    contains strings.swift 'func same('
    lacks guard.swift 'func same('
    lacks guard.swift frames
}

run_cases "$@"
