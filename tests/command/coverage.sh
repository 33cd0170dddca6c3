#!/usr/bin/env bash
# `karakuri run --coverage`.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

write_guard() {
    cp "$SOURCE_DIR/tests/conformance/guard.ksm" .
    printf 'answer distance 2\ntick 4\n' >chase.scenario
    printf 'answer distance 20\ntick\nraise alarm\ntick 4\n' >search.scenario
}

test_lists_what_no_scenario_reaches() {
    write_guard
    run 0 karakuri run guard.ksm --coverage -s chase.scenario -s search.scenario
    holds "$OUT" 'guard.ksm:16: never taken: interrupt Patrol -> Asleep
guard.ksm:28: never entered: state Asleep
guard.ksm:31: never taken: branch Asleep -> Patrol
reached 3/4 states, 4/6 arrows'
}

test_takes_scenarios_as_operands_too() {
    write_guard
    run 0 karakuri run guard.ksm --coverage chase.scenario
    contains "$OUT" 'never entered: state Search'
    run 0 karakuri run guard.ksm --coverage ./*.scenario
    lacks "$OUT" 'Search'
}

test_counts_a_base_only_if_something_leads_to_it() {
    machine '<state name="A" base="Used"><branch to="Used">false</branch></state>
<state name="Used" base="Mould"><branch to="A"/></state><state name="Mould"/>' >m.ksm
    echo tick >one.scenario
    run 0 karakuri run m.ksm --coverage one.scenario
    contains "$OUT" 'state Used'
    lacks "$OUT" 'Mould'
    contains "$OUT" 'reached 1/2 states'
}

test_still_judges_expectations() {
    write_guard
    echo 'expect state Asleep' >>chase.scenario
    run 1 karakuri run guard.ksm --coverage chase.scenario
    contains "$ERR" 'chase.scenario:3:1: error: expected the state'
    contains "$OUT" 'reached 2/4 states'
}

test_reports_nothing_if_a_scenario_is_faulty() {
    write_guard
    echo 'raise alram' >bad.scenario
    run 1 karakuri run guard.ksm --coverage chase.scenario bad.scenario
    contains "$ERR" 'bad.scenario:1:7: error:'
    holds "$OUT" ''
}

test_refuses_what_it_cannot_do() {
    write_guard
    run 2 karakuri run guard.ksm --coverage
    run 2 karakuri run guard.ksm --coverage chase.scenario -t c
    run 2 karakuri run guard.ksm -s chase.scenario -s search.scenario
    contains "$ERR" 'only --coverage takes several'
    sed 's/name="Guard"/& lang="c"/' guard.ksm >native.ksm
    run 1 karakuri run native.ksm --coverage chase.scenario
    contains "$ERR" 'cannot run a native machine'
}

run_cases "$@"
