#!/usr/bin/env bash
# Godot 4 cannot be run here, so these show what the check that stands in for it is worth.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

HERE=$SOURCE_DIR/tests/targets/gdscript
GUARD=$SOURCE_DIR/tests/conformance/guard

# rejects SED_SCRIPT MESSAGE
rejects() {
    need gdscript-syntax-check
    run 0 karakuri gen "$GUARD.ksm" -t gdscript
    run 0 "$HERE/check.sh"
    sed -i "$1" guard.gd
    run 1 "$HERE/check.sh"
    matches "$ERR" "guard.gd:[0-9:]+ error: $2"
}

test_the_check_finds_a_missing_colon() { rejects 's/if first:/if first/' 'bad syntax'; }
test_the_check_finds_an_open_bracket() { rejects 's/("walk")/("walk"/' 'bad syntax'; }
test_the_check_finds_an_unindented_block() { rejects 's/\t\(host.*"look"\)/\1/' 'bad indentation'; }

test_the_node_is_as_reviewed() {
    need gdscript-syntax-check
    run 0 karakuri gen "$HERE/../gdscript3/game/door.ksm" -t gdscript --with node
    same "$HERE/door_node.gd" door_node.gd
    run 0 "$HERE/check.sh"
}

test_the_driver_is_sound_syntax() {
    need gdscript-syntax-check
    GODOT=true run 1 karakuri run "$GUARD.ksm" --scenario "$GUARD.scenario" -t gdscript --keep .
    contains driver.gd 'extends SceneTree'
    run 0 "$HERE/check.sh"
}

test_a_run_without_godot_says_what_it_needs() {
    run 1 env -u GODOT PATH=/nonexistent KARAKURI_TOOLCHAINS=/nonexistent "$BUILD_DIR/karakuri" \
        run "$GUARD.ksm" --scenario "$GUARD.scenario" -t gdscript
    contains "$ERR" 'GODOT = godot godot4'
}

test_marks_of_direction_are_escaped() {
    echo '<machine format="1" name="M" start="A"><param name="s" type="string" value="a&#x200F;"/>
        <state name="A"/></machine>' >m.ksm
    run 0 karakuri gen m.ksm -t gdscript
    contains m.gd '"a\u200f"'
}

test_native_code_is_indented_with_tabs() {
    cat >m.ksm <<'END'
<machine format="1" name="M" start="A" lang="gdscript">
  <state name="A"><update>
    if a:
      # less
          if b:
            c("    ")
    # none
          d()
    e()
  </update></state>
</machine>
END
    run 0 karakuri gen m.ksm -t gdscript
    contains m.gd $'\tif a:\n\t\t# less\n\t\tif b:\n\t\t\tc("    ")\n\t# none\n\t\td()\n\te()\n'
}

run_cases "$@"
