#!/usr/bin/env bash
# shellcheck source=tests/targets/support/java-like.sh
source "$(dirname "$0")/../support/java-like.sh"

test_a_host_runs_several_machines_without_allocating() {
    need javac java
    generate_for_host java Game.java
    run 0 javac --release 8 -Xlint:all,-options -Xdoclint:all,-missing -Werror -d . \
        Guard.java castle/works/Forge.java
    run 0 javac -Xlint:all -Werror -cp . -d . Game.java
    prints_the_transcript java -Xint Game
}

test_the_most_states_and_a_long_scenario_fit_the_jvm() {
    need javac java
    plays_a_ring java 3000
}

run_cases "$@"
