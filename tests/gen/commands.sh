#!/usr/bin/env bash
# `new`, `targets`, `run -t` and the help.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

test_new_is_clean_and_canonical() {
    run 0 karakuri new levels/boss-fight
    holds "$OUT" $'levels/boss-fight.ksm\nlevels/boss-fight.scenario'
    contains levels/boss-fight.ksm 'name="BossFight"'
    run 0 karakuri check --strict levels/boss-fight.ksm
    run 0 karakuri fmt --check levels/boss-fight.ksm
}

test_new_passes_its_scenario_in_every_target() {
    need cc mcs mono lua5.4
    local target
    run 0 karakuri new door.ksm
    karakuri run door.ksm --scenario door.scenario >interpreted
    contains interpreted 'enter Open'
    for target in c csharp lua; do
        run 0 karakuri run door.ksm --scenario door.scenario -t "$target"
        same interpreted "$OUT"
    done
}

test_new_never_overwrites() {
    local file
    for file in door.ksm door.scenario; do
        echo mine >"$file"
        run 1 karakuri new door
        contains "$ERR" "$file: error: the file exists"
        holds "$file" mine
        rm "$file"
        [[ -z $(ls -A) ]]
    done
}

test_new_needs_a_name() {
    run 2 karakuri new 42
    run 2 karakuri new folder/
    run 2 karakuri new
    [[ -z $(ls -A) ]]
}

test_targets_lists_each_pack_name_first() {
    run 0 karakuri targets
    cut -d ' ' -f 1 "$OUT" >listed
    find "$SOURCE_DIR/templates" -name pack.ini ! -path '*/templates/_*' -printf '%P\n' | cut -d / -f 1 | sort >packs
    same packs listed
    matches "$OUT" '^lua +Lua 5\.1'
}

test_run_reports_a_failed_expectation_and_goes_on() {
    need cc mcs mono lua5.4
    local target
    run 0 karakuri new door
    printf 'tick\nexpect state Open\nraise push\ntick\nexpect visits == 5\n' >wrong.scenario
    run 1 karakuri run door.ksm --scenario wrong.scenario
    cp "$OUT" trace
    cp "$ERR" errors
    matches errors '^wrong.scenario:2:'
    matches errors '^wrong.scenario:5:'
    for target in c csharp lua; do
        run 1 karakuri run door.ksm --scenario wrong.scenario -t "$target"
        same trace "$OUT"
        same errors "$ERR"
    done
}

test_run_names_a_missing_toolchain() {
    run 0 karakuri new door
    mkdir empty scratch
    run 1 env -u MCS PATH="$PWD/empty" TMPDIR="$PWD/scratch" "$BUILD_DIR/karakuri" run door.ksm \
        --scenario door.scenario -t csharp
    contains "$ERR" 'none of these programs is installed'
    contains "$ERR" mcs
    holds "$OUT" ''
    CC=no-such-cc TMPDIR=$PWD/scratch run 1 karakuri run door.ksm --scenario door.scenario -t c
    contains "$ERR" no-such-cc
    [[ -z $(ls -A scratch) ]]
}

test_run_takes_a_tool_by_a_relative_path() {
    need lua5.4
    run 0 karakuri new door
    mkdir tools
    ln -s "$(command -v lua5.4)" tools/lua
    LUA=tools/lua run 0 karakuri run door.ksm --scenario door.scenario -t lua
    contains "$OUT" 'var visits = 1'
}

test_run_keeps_its_files_only_if_asked() {
    need cc
    run 0 karakuri new door
    mkdir scratch
    TMPDIR=$PWD/scratch run 0 karakuri run door.ksm --scenario door.scenario -t c
    [[ -z $(ls -A scratch) ]]
    run 0 karakuri run door.ksm --scenario door.scenario -t c --keep 'kept/for me'
    contains 'kept/for me/machine.c' door_tick
    run 0 'kept/for me/driver'
    run 2 karakuri run door.ksm --scenario door.scenario --keep kept
}

test_run_prints_the_trace_up_to_a_crash() {
    need cc
    cat >crash.ksm <<'END'
<machine format="1" name="Crash" start="A" lang="c">
  <embed>#include &lt;stdlib.h></embed>
  <state name="A"><update>if (m->ticks == 1) _Exit(3);</update></state>
</machine>
END
    echo 'tick 5' >crash.scenario
    run 1 karakuri run crash.ksm --scenario crash.scenario -t c
    holds "$OUT" $'tick 1\nenter A\ntick 2'
    contains "$ERR" "running the 'c' code failed"
}

test_help_and_version() {
    local command
    run 0 karakuri --version
    matches "$OUT" '^karakuri [0-9]'
    for command in check expand fmt gen new run targets; do
        run 0 karakuri --help
        matches "$OUT" "^  $command "
        karakuri "$command" --help >usage
        contains usage "karakuri $command"
        run 0 karakuri help "$command"
        same usage "$OUT"
    done
    run 2 karakuri chekc
    contains "$ERR" "did you mean 'check'?"
}

run_cases "$@"
