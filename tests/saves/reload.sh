#!/usr/bin/env bash
# Hot reload. Each case of reload.lua is a game that edits its own machine as it runs.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

in_each_lua() {
    local lua
    for lua in lua5.1 lua5.4 luajit; do
        need "$lua"
        run 0 "$lua" "$SOURCE_DIR/tests/saves/reload.lua" "$1"
        holds "$OUT" "${2:-}"
    done
}

test_every_instance_goes_on_in_the_new_code() { in_each_lua carries; }
test_a_stack_may_come_and_go() { in_each_lua reshapes; }
test_params_follow_the_edit_or_stay_as_the_game_set_them() { in_each_lua params; }
test_old_events_can_still_be_raised() { in_each_lua events; }
test_a_dropped_instance_is_not_in_the_way() { in_each_lua dropped; }

test_one_instance_that_does_not_fit_holds_back_all() {
    in_each_lua refuses "Lamp was not reloaded: there is no state named 'On'"
}

test_a_bad_module_leaves_the_old_one_running() { in_each_lua survives; }

test_the_debug_link_and_what_it_set_outlive_a_reload() {
    need lua5.4
    KARAKURI_DEBUG_PORT=0 lua5.4 "$SOURCE_DIR/tests/saves/linked.lua" >"$OUT" 2>log || fail "$(<log)"
    holds "$OUT" $'2\n22\ttrue\nvar total 52'
}

test_love_reloads_from_its_own_files() {
    need love
    mkdir game
    echo '<machine format="1" name="M" start="A"><param name="n" type="int" value="1"/><state name="A"/></machine>' >m.ksm
    run 0 karakuri gen m.ksm -t lua --with reload -o game/flows
    cp "$SOURCE_DIR/tests/targets/lua/game/conf.lua" game
    cat >game/main.lua <<'END'
local M = require("flows.m")
local m = M.new()
os.execute("sed -i s/value=.1./value=\\'2\\'/ m.ksm && karakuri gen m.ksm -t lua --with reload -o game/flows")
print(M.reload(), m.params.n)
os.exit(0)
END
    HOME=$PWD run 0 timeout 300 love game
    holds "$OUT" $'true\t2'
}

run_cases "$@"
