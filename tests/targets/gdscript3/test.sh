#!/usr/bin/env bash
# The node in a real scene, and what `karakuri run` makes of errors in Godot.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

test_nodes_run_their_machines() {
    need godot3-server
    cp "$SOURCE_DIR"/tests/targets/gdscript3/game/* .
    run 0 karakuri gen door.ksm "$SOURCE_DIR/docs/targets/guard.ksm" -t gdscript3 --with node
    HOME=$PWD run 0 timeout 300 godot3-server --path .
    lacks "$ERR" ERROR
    sed -n 's/^> //p' "$OUT" >seen
    holds seen 'range of delay: 0,200
range of third: -1,1
third: 0.5 True
walk
entered Shut
entered Open
front
the back is Shut
door
the guard is in Patrol'
}

test_nodes_compile_whatever_their_names() {
    need godot3-server
    local seed
    cp "$SOURCE_DIR/tests/targets/gdscript3/game/project.godot" .
    for seed in {1..20}; do
        run 0 "$BUILD_DIR/tests/random/random-machine" "$seed" "$seed"
        run 0 karakuri gen "$seed"/*.ksm -t gdscript3 --with node -o "$seed"
        HOME=$PWD run 0 timeout 300 godot3-server --check-only --script "$seed"/*_node.gd
        lacks "$ERR" ERROR
    done
}

test_scenarios_may_be_empty_or_long() {
    need godot3-server
    local guard=$SOURCE_DIR/docs/targets/guard.ksm count
    for count in 0 100 3001; do
        seq "$count" | sed 's/.*/set hits &\ntick/' >long.scenario
        karakuri run "$guard" --scenario long.scenario >expected
        run 0 karakuri run "$guard" --scenario long.scenario -t gdscript3
        same expected "$OUT"
    done
}

# fails_with CODE MESSAGE: a cell that holds the code must end the run, and fail it.
fails_with() {
    need godot3-server
    echo "<machine format='1' name='M' start='A' lang='gdscript3'>
        <state name='A'><update>$1</update></state></machine>" >m.ksm
    echo tick >m.scenario
    run 1 timeout 300 karakuri run m.ksm --scenario m.scenario -t gdscript3
    contains "$ERR" "$2"
}

test_a_parse_error_fails_the_run() { fails_with 'oops(' 'Parse Error'; }
test_a_warning_fails_the_run() { fails_with 'var unused = 1' 'never used'; }
test_a_run_time_error_fails_the_run() { fails_with 'host.oops()' "Nonexistent function 'oops'"; }

test_a_run_is_quiet_and_tidy_in_any_locale() {
    need godot3-server
    local case=$SOURCE_DIR/tests/conformance/strings
    mkdir home
    HOME=$PWD/home LANG=C LC_ALL=C run 0 karakuri run "$case.ksm" --scenario "$case.scenario" \
        -t gdscript3
    same "$case.trace" "$OUT"
    lacks "$ERR" ERROR
    find home -type f >left
    holds left ''
}

run_cases "$@"
