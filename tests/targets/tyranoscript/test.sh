#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

TARGET=tyranoscript NEEDS=(node)
# shellcheck source=tests/targets/javascript/shared.sh
source "$SOURCE_DIR/tests/targets/javascript/shared.sh"

# Leaves the stand-in for the engine in work/.
fetch_player() {
    need node
    : >empty.scenario
    run 0 karakuri run "$SOURCE_DIR/tests/conformance/guard.ksm" --scenario empty.scenario \
        -t tyranoscript --keep work
}

# write_native CELL
write_native() {
    cat >native.ksm <<END
<machine format="1" name="Native" start="A" lang="tyranoscript">
  <var name="n" type="int"/>
  <state name="A"><update>$1</update></state>
</machine>
END
}

test_machines_and_instances_keep_apart() {
    fetch_player
    sed 's/<machine /&namespace="castle" /' "$SOURCE_DIR/tests/conformance/guard.ksm" >castle.ksm
    run 0 karakuri gen "$SOURCE_DIR/tests/conformance/guard.ksm" castle.ksm -t tyranoscript
    cat >first.ks <<'END'
[call storage="guard.ks"][call storage="castle.ks"]
[iscript]
karakuri.Guard.host = karakuri.CastleGuard.host = { playAnim() {}, distance: () => 20 };
karakuri.Guard.hosts.near = { playAnim() {}, distance: () => 1 };
karakuri.Guard.observer = function (state) { console.log(this.id, state); };
[endscript]
[guard_start][guard_start id=near][castle_guard_start]
[castle_guard_raise event=alarm]
*loop
[guard_tick][guard_tick id=near][castle_guard_tick]
[jump target="*loop" cond="!karakuri.Guard.get('near').isIn('Chase')"]
[eval exp="console.log(f.near.vars.hits,f.guard.vars.hits,karakuri.CastleGuard.get().stateName)"]
[guard_scene id=near storage="first.ks"]
[guard_tick id=castle_guard]
*Chase
Halt![return]
END
    run 1 node work/player.mjs first.ks
    holds "$OUT" $'guard Patrol\nnear Patrol\nnear Chase\n1 0 Search\nHalt!'
    contains "$ERR" 'f.castle_guard was not made by guard_start'
}

test_native_cells_see_the_variables_of_a_loaded_game() {
    need node
    write_native 'TYRANO.kag.stat.f.seen = (f.seen ?? 0) + 1; tf.seen = sf.seen = f.seen; this.vars.n = tf.seen;'
    printf 'tick 3\nexpect n == 3\n' >native.scenario
    run 0 karakuri run native.ksm --scenario native.scenario -t tyranoscript
}

test_a_line_that_the_engine_would_take_is_refused() {
    need node
    write_native $'this.vars.n = 2\n* 3;'
    echo tick >native.scenario
    run 1 karakuri run native.ksm --scenario native.scenario -t tyranoscript
    contains "$ERR" 'the engine reads this line as its own: * 3;'
}

run_cases "$@"
