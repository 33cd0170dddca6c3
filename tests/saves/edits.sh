#!/usr/bin/env bash
# `run --save` and `--restore`, across languages and edits of the machine; and `gen --with save`.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

QUEST=$SOURCE_DIR/tests/saves/quest.ksm
PLAYERS=('' --target=c --target=csharp --target=lua)

# Saves, from Lua, a door that has been open for two ticks and is about to be pushed.
save_a_door() {
    need lua5.4 mcs
    cat >door.ksm <<'END'
<machine format="1" name="Door" start="Shut">
  <var name="uses" type="int"/>
  <var name="wear" type="float"/>
  <event name="push"/>
  <action name="creak" args="int n"/>
  <state name="Shut"><branch to="Open"/></state>
  <state name="Open">
    <init>uses += 1; wear += 0.1; creak(0)</init>
    <branch to="Shut">push</branch>
  </state>
</machine>
END
    printf 'tick 4\nraise push\n' >before.scenario
    echo 'tick 2' >after.scenario
    run 0 karakuri run door.ksm -s before.scenario -t lua --save door.save
}

test_a_lua_save_restores_into_an_edited_machine() {
    save_a_door
    cat >edited.ksm <<'END'
<machine format="1" name="Door" start="Shut">
  <var name="slams" type="int" value="7"/>
  <var name="openings" type="int" was="uses"/>
  <event name="push"/>
  <action name="creak" args="int n"/>
  <state name="Slam" kind="end"><init>creak(slams)</init></state>
  <state name="Shut"><branch to="Ajar"/></state>
  <state name="Ajar" was="Open">
    <init>openings += 1; creak(0)</init>
    <update>creak(ticks)</update>
    <branch to="Slam">push</branch>
  </state>
</machine>
END
    local player
    for player in "${PLAYERS[@]}"; do
        run 0 karakuri run edited.ksm -s after.scenario ${player:+"$player"} --restore door.save
        holds "$OUT" 'tick 1
do creak(3)
tick 2
enter Slam
do creak(7)
state Slam done
var slams = 7
var openings = 1'
    done
}

test_a_refused_save_is_named_and_nothing_runs_or_is_written() {
    save_a_door
    sed -i 's/"Open"/"Ajar"/' door.ksm
    cp door.save kept.save
    local player
    for player in "${PLAYERS[@]}"; do
        run 1 karakuri run door.ksm -s after.scenario ${player:+"$player"} --restore door.save --save door.save
        holds "$OUT" ''
        holds "$ERR" "door.save:3:1: error: there is no state named 'Open'
    3 | frame Open ticks 2 elapsed 0.0
      | ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
        same kept.save door.save
    done
}

test_a_machine_that_lost_its_pauses_or_branches_says_so() {
    need lua5.4 mcs
    echo '<machine format="1" name="Quest" start="A"><state name="A"/></machine>' >bare.ksm
    echo tick >s.scenario
    local player
    printf 'karakuri-save 1\nmachine Quest\nframe A ticks 0 elapsed 0.0 %s\nend unchecked\n' 'next A' >branch.save
    printf 'karakuri-save 1\nmachine Quest\nframe A fresh paused 1\nframe A fresh\nend unchecked\n' >pause.save
    for player in "${PLAYERS[@]}"; do
        run 1 karakuri run bare.ksm -s s.scenario ${player:+"$player"} --restore branch.save
        contains "$ERR" "branch.save:3:1: error: the machine has no branch left to lead to 'A'"
        run 1 karakuri run bare.ksm -s s.scenario ${player:+"$player"} --restore pause.save
        contains "$ERR" "pause.save:3:1: error: the machine has no pause left to hold 'A'"
    done
}

test_a_save_may_pass_through_a_text_editor() {
    echo 'tick 3' >s.scenario
    run 0 karakuri run "$QUEST" -s s.scenario --save plain.save
    run 0 karakuri run "$QUEST" -s s.scenario --restore plain.save --save expected.save
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' plain.save; } >windows.save
    iconv -f UTF-8 -t UTF-16 plain.save >wide.save
    iconv -f UTF-8 -t SHIFT_JIS plain.save >legacy.save
    local form
    for form in windows wide legacy; do
        run 0 karakuri run "$QUEST" -s s.scenario --restore $form.save --save $form.save
        same expected.save $form.save
    done
}

test_files_that_cannot_be_used_are_reported() {
    cp "$QUEST" quest.ksm
    echo tick >s.scenario
    run 1 karakuri run quest.ksm -s s.scenario --restore missing.save
    contains "$ERR" 'missing.save: error:'
    run 1 karakuri run quest.ksm -s s.scenario --save no/such.save
    contains "$ERR" 'no/such.save: error:'
    run 2 karakuri run quest.ksm -s s.scenario --save ./quest.ksm
    same "$QUEST" quest.ksm
}

test_a_pack_without_the_feature_refuses() {
    echo tick >s.scenario
    run 1 karakuri gen "$QUEST" -t python --with save
    contains "$ERR" "the target 'python' has no feature 'save'"
    run 1 karakuri run "$QUEST" -s s.scenario -t python --save q.save
    contains "$ERR" "the target 'python' has no feature 'save'"
    run 1 karakuri gen "$QUEST" -t c --with reload
    [[ $(ls) == s.scenario ]]
}

test_a_native_machine_saves_too() {
    need lua5.4
    cat >n.ksm <<'END'
<machine format="1" name="Count" start="A" lang="lua">
  <var name="n" type="int"/>
  <state name="A"><update>m.vars.n = m.vars.n + m.ticks</update></state>
</machine>
END
    echo 'tick 2' >s.scenario
    run 0 karakuri run n.ksm -s s.scenario -t lua --save n.save
    run 0 karakuri run n.ksm -s s.scenario -t lua --restore n.save
    contains "$OUT" 'var n = 6'
}

test_the_c_needs_no_heap_and_passes_strict_compilers() {
    need avr-gcc avr-nm clang g++
    run 0 karakuri gen "$QUEST" "$SOURCE_DIR/tests/gen/bare.ksm" -t c --with save
    local strict=(-O2 -Wall -Wextra -pedantic -Werror -c)
    run 0 clang -std=c99 "${strict[@]}" -Wshadow ./*.c
    run 0 g++ -x c++ -std=c++11 "${strict[@]}" ./*.c
    run 0 avr-gcc -mmcu=atmega328p -std=c99 "${strict[@]}" ./*.c
    run 0 avr-nm -u quest.o
    contains "$OUT" strncmp
    lacks "$OUT" alloc
    lacks "$OUT" printf
}

test_saves_work_beside_the_debug_link() {
    need mcs lua5.4
    echo 'tick 5' >s.scenario
    run 0 karakuri run "$QUEST" -s s.scenario --save first.save
    run 0 karakuri run "$QUEST" -s s.scenario --restore first.save --save expected.save
    local target
    for target in c csharp lua; do
        mkdir "$target"
        printf '[pack]\nextends = %s\n[implies]\nsave = debug\n' "$target" >"$target/pack.ini"
        KARAKURI_DEBUG_PORT=off run 0 karakuri run "$QUEST" -s s.scenario -t "./$target" \
            --keep "$target/out" --restore first.save --save "$target.save"
        same expected.save "$target.save"
        grep -rq 'debug link' "$target/out"
    done
}

test_the_lua_lints_clean() {
    need luacheck
    run 0 karakuri gen "$QUEST" "$SOURCE_DIR"/tests/{gen/bare,conformance/guard}.ksm -t lua --with reload
    run 0 luacheck --no-max-line-length ./*.lua
}

test_a_class_may_be_named_like_the_new_members() {
    need mcs
    local name
    for name in Save Restore SaveText SavedFrame Show; do
        sed "s/name=\"Quest\"/name=\"$name\"/" "$QUEST" >"$name.ksm"
    done
    run 0 karakuri gen ./*.ksm -t csharp --with save
    run 0 mcs -warn:4 -warnaserror+ -codepage:utf8 -target:library -out:all.dll ./*.cs
}

run_cases "$@"
