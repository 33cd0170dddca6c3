#!/usr/bin/env bash
# shellcheck source=tests/targets/support/java-like.sh
source "$(dirname "$0")/../support/java-like.sh"

test_a_host_runs_several_machines() {
    need haxe
    generate_for_host haxe Game.hx
    prints_the_transcript haxe --main Game --interp \
        --macro 'nullSafety("castle", Strict)' --macro 'nullSafety("Guard", Strict)'
    holds "$ERR" ''
}

test_thousands_of_states_and_a_long_scenario_run() {
    need haxe
    plays_a_ring haxe 3000
}

run_cases "$@"
