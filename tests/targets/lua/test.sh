#!/usr/bin/env bash
# The adapter, in LÖVE with no window.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

GUARD=$SOURCE_DIR/docs/targets/guard.ksm

test_love_runs_the_adapter() {
    need love
    cp "$SOURCE_DIR"/tests/targets/lua/game/* .
    run 0 karakuri gen "$GUARD" -t lua --with love -o flows
    HOME=$PWD run 0 timeout 300 love .
    holds "$OUT" 'no param is named sigth
no event is named alram
ticks 0
ticks 1
ticks 3
ticks 11
entered Patrol
x false
space true
entered Search
done, with sight 10'
}

test_the_adapter_is_written_on_request_and_lints_clean() {
    need luacheck
    run 0 karakuri gen "$GUARD" -t lua
    [[ ! -e guard_love.lua ]]
    run 0 karakuri gen "$GUARD" -t lua --with love
    run 0 luacheck guard_love.lua
}

run_cases "$@"
