#!/usr/bin/env bash
# Packs that copy or extend other packs.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

GUARD=$SOURCE_DIR/tests/conformance/guard

# pack FOLDER PARENT [LINE...]
pack() {
    mkdir -p "$1"
    printf '%s\n' '[pack]' "extends = $2" "${@:3}" >"$1/pack.ini"
}

# gen STATUS TARGET [OPTION...]: generates the guard into out/.
gen() {
    run "$1" karakuri gen "$GUARD.ksm" -o out -t "${@:2}"
}

same_as_built_in() {
    run 0 karakuri gen "$GUARD.ksm" -t "$1" -o built-in
    same built-in out
}

plays_the_guard() {
    run 0 karakuri run "$GUARD.ksm" --scenario "$GUARD.scenario" -t "$1"
    same "$GUARD.trace" "$OUT"
}

test_a_copied_pack_gives_the_same_code_until_it_is_edited() {
    cp -r "$SOURCE_DIR/templates/c" my-pack
    gen 0 ./my-pack
    same_as_built_in c
    echo '// edited [[name]]' >>my-pack/state.tpl
    gen 0 my-pack/
    contains out/guard.c '// edited Patrol'
    gen 2 my-pack
    contains "$ERR" "did you mean './my-pack'?"
}

test_a_value_that_comes_out_blank_is_false() {
    pack my-pack c '[values]' 'is-search = [[?name/Search/]]yes[[/]]'
    printf '%s\n' '// [[name]] [[?pack.is-search]]is[[:]]is not[[/]] it' '[[>state.tpl]]' >my-pack/state.tpl
    gen 0 ./my-pack
    contains out/guard.c '// Search is it'
    contains out/guard.c '// Patrol is not it'
}

test_a_copied_pack_can_bring_its_runtime() {
    cp -r "$SOURCE_DIR/templates/lua" my-pack
    cp -r "$SOURCE_DIR/runtime/lua" my-pack/runtime
    sed -i 's|^runtime = .*|runtime = ./runtime|' my-pack/pack.ini
    echo '-- my own manager' >>my-pack/runtime/manager.tpl
    gen 0 ./my-pack
    contains out/guard.lua '-- my own manager'
}

test_a_runtime_can_be_added_to_the_inherited_one() {
    pack mine lua 'runtime += ./my runtime'
    mkdir 'mine/my runtime'
    printf '%s\n' '-- my own manager' '[[>manager.tpl]]' >'mine/my runtime/manager.tpl'
    gen 0 ./mine
    contains out/guard.lua '-- my own manager'
    plays_the_guard ./mine
}

test_a_pack_that_only_extends_changes_nothing() {
    pack mine c
    gen 0 ./mine
    same_as_built_in c
}

test_each_pack_of_a_chain_wraps_the_template_beneath() {
    need lua5.4
    pack packs/studio lua '[values]' 'who = studio' 'where = Kyoto'
    pack packs/game ../studio '[values]' 'who = game'
    printf '%s\n' '-- inner [[pack.who]] [[pack.where]]' '[[>state.tpl]]' >packs/studio/state.tpl
    printf '%s\n' '-- outer' '[[>state.tpl]]' >packs/game/state.tpl
    printf '%s\n' '-- option' '[[>state.tpl]]' >option.tpl
    gen 0 packs/game --state-template option.tpl --depfile deps
    contains out/guard.lua $'-- option\n-- outer\n-- inner game Kyoto\n'
    contains deps studio/pack.ini
    contains deps studio/state.tpl
    plays_the_guard packs/game
}

test_a_state_template_that_is_the_packs_own_wraps_once() {
    pack mine lua
    printf '%s\n' '-- wrapped [[name]]' '[[>state.tpl]]' >mine/state.tpl
    gen 0 ./mine --state-template ./mine/state.tpl
    [[ $(grep -c 'wrapped Patrol' out/guard.lua) == 1 ]]
}

test_a_runtime_template_can_be_overridden() {
    need cc
    pack mine c
    printf '%s\n' '// before the switch' '[[>dispatch.tpl]]' >mine/dispatch.tpl
    gen 0 ./mine
    matches out/guard.c '^ +// before the switch$'
    plays_the_guard ./mine
}

test_states_come_in_hundreds() {
    pack mine lua
    echo '[[*it in machine.hundreds]]([[it.count]][[*state in it]][[?loop.last]] [[name]][[/]][[/]])[[/]]' \
        >mine/file.tpl
    {
        echo '<machine format="1" name="M" start="S1">'
        printf '<state name="S%d" kind="end"/>\n' {1..201}
        echo '</machine>'
    } >m.ksm
    run 0 karakuri gen m.ksm -t ./mine
    holds m.lua '(100 S100)(100 S200)(1 S201)'
}

test_plus_adds_to_a_list_and_equals_replaces_it() {
    pack first c '[scope states]' 'reserved = patrol'
    pack adds ../first '[scope states]' 'reserved +=' '    other' '    chase'
    pack replaces ../first '[scope states]' 'reserved = chase'
    gen 0 ./adds
    contains out/guard.c 'guard_run_patrol_('
    contains out/guard.c 'guard_run_chase_('
    gen 0 ./replaces
    contains out/guard.c 'guard_run_patrol('
    contains out/guard.c 'guard_run_chase_('
}

test_outputs_can_be_added_and_removed() {
    pack mine c '[outputs]' 'source.tpl =' 'list.tpl = docs/[[machine.stem]].txt'
    echo '[[machine.states.count]] states' >mine/list.tpl
    gen 0 ./mine
    holds out/docs/guard.txt "$(grep -c '<state ' "$GUARD.ksm") states"
    [[ -f out/guard.h && ! -e out/guard.c ]]
}

test_an_output_whose_name_is_blank_is_not_written() {
    pack mine lua '[features]' 'lists = Lists of names' '[outputs]' \
        'states.tpl = [[?pack.with.lists]]states.txt[[/]]' \
        'events.tpl = [[?pack.with.lists]]events.txt[[/]]'
    echo '[[machine.states.count]] states' >mine/states.tpl
    echo '[[machine.events.count]] events' >mine/events.tpl
    gen 0 ./mine
    same_as_built_in lua
    gen 0 ./mine --list-outputs
    holds "$OUT" out/guard.lua
    gen 0 ./mine --with lists
    holds out/states.txt "$(grep -c '<state ' "$GUARD.ksm") states"
    holds out/events.txt "$(grep -c '<event ' "$GUARD.ksm") events"
}

test_a_cycle_is_refused_where_it_closes() {
    pack a ../b
    pack b ../a
    gen 1 ./a
    contains "$ERR" 'b/pack.ini:2:11: error: packs extend one another in a cycle'
}

test_a_chain_has_a_limit() {
    local i
    pack 1 c
    for i in {2..17}; do pack "$i" "../$((i - 1))"; done
    gen 0 ./16
    gen 1 ./17
    contains "$ERR" '/1/pack.ini:2:11: error: packs extend one another deeper than the limit of 16'
}

test_a_parent_beside_the_pack_is_suggested() {
    pack studio c
    pack game studio
    gen 1 ./game
    contains "$ERR" "unknown target 'studio'; did you mean '../studio'?"
}

test_a_feature_is_off_until_it_is_asked_for() {
    pack mine lua '[features]' 'banner = A comment above each state'
    pack bare ../mine '[features]' 'banner ='
    printf '%s\n' '[[?pack.with.banner]]-- banner[[/]]' '[[>state.tpl]]' >mine/state.tpl
    gen 0 ./mine
    same_as_built_in lua
    gen 0 ./mine --with banner
    contains out/guard.lua '-- banner'
    gen 1 ./mine --with baner
    contains "$ERR" "the target 'mine' has no feature 'baner'; did you mean 'banner'?"
    gen 1 ./bare --with banner
    contains "$ERR" "the target 'bare' has no feature 'banner'"
}

test_the_templates_of_a_feature_are_read_only_with_it() {
    pack mine lua '[features]' 'banner = A comment above each state'
    printf '%s\n' '<<<?pack.with.banner' '[[>on.tpl]]' '<<<:' '[[>off.tpl]]' '>>>' \
        '[[!pack.with.banner]][[>off.tpl]][[:]][[>on.tpl]][[/]]' '[[>state.tpl]]' >mine/state.tpl
    echo '-- with' >mine/on.tpl
    echo '-- without' >mine/off.tpl
    gen 0 ./mine --depfile deps
    [[ $(grep -A1 -m1 -x -- '-- without' out/guard.lua | grep -c without) == 2 ]]
    [[ $(grep -c 'mine/on.tpl' deps) == 0 ]]
    gen 0 ./mine --depfile deps --with banner
    [[ $(grep -A1 -m1 -x -- '-- with' out/guard.lua | grep -cx -- '-- with') == 2 ]]
    contains deps mine/on.tpl
}

test_a_manifest_is_read_as_people_save_it() {
    local encoding mark
    pack mine lua '[values]' 'title = 表示する' '    \ 続き'
    printf '%s\n' '[[pack.title|comment]]' '[[>state.tpl]]' >mine/state.tpl
    gen 0 ./mine
    contains out/guard.lua $'-- 表示する\n--     \\ 続き\n'
    mv out plain
    mv mine/pack.ini plain.ini
    for encoding in UTF-8 UTF-16LE UTF-16BE CP932; do
        if [[ $encoding == UTF* ]]; then mark=$'\xEF\xBB\xBF'; else mark=; fi
        sed "1s/^/$mark/; s/\$/\r/" plain.ini | iconv -f UTF-8 -t "$encoding" >mine/pack.ini
        gen 0 ./mine
        same plain out
    done
}

test_a_manifest_may_be_indented_and_commented() {
    mkdir mine
    printf '%s\n' '; a = comment' '[ pack ]' '  description = Mine' '  # too' '  line-ends=lf ' \
        '  extends = c' $'[scope\tstates]' $'\treserved =' $'\t\tpatrol' >mine/pack.ini
    gen 0 ./mine
    contains out/guard.c 'guard_run_patrol_('
}

test_crlf_ends_every_line() {
    pack mine c 'line-ends = crlf'
    gen 0 ./mine
    run 1 grep -v $'\r$' out/guard.c out/guard.h
    sed -i 's/\r$//' out/*
    same_as_built_in c
}

test_a_script_keeps_its_line_feeds() {
    pack mine c 'line-ends = crlf' '[outputs]' 'script.tpl = script.sh'
    printf '%s\n' '#!/bin/sh' 'echo [[name]]' >mine/script.tpl
    gen 0 ./mine
    holds out/script.sh $'#!/bin/sh\necho Guard'
}

test_paired_line_directives_take_turns() {
    pack mine csharp '[lowering]' 'paired-lines = true' '[syntax]' 'line = #open' \
        'resume-line = #close'
    run 0 karakuri gen "$SOURCE_DIR/tests/native/csharp/broken.ksm" -t ./mine
    grep -E '^#(open|close)' broken.cs | paste -s -d ' ' >directives
    matches directives '^(#open #close ?)+$'
}

test_a_cell_of_comments_does_not_act() {
    pack mine lua
    echo '-- [[name]] [[?init.acts]]acts[[:]]idles[[/]]' >mine/state.tpl
    cat >m.ksm <<'END'
<machine format="1" name="M" start="A">
  <action name="go"/>
  <state name="A"><init>// later</init><branch to="B"/></state>
  <state name="B" kind="end"><init>go() // now</init></state>
</machine>
END
    run 0 karakuri gen m.ksm -t ./mine
    contains m.lua '-- A idles'
    contains m.lua '-- B acts'
}

# Lua writes each call through an include.
test_nested_calls_do_not_count_as_nested_includes() {
    local call=1
    for _ in {1..63}; do call="f($call)"; done
    cat >m.ksm <<END
<machine format="1" name="M" start="A">
  <var name="n" type="int"/>
  <query name="f" type="int" args="int x"/>
  <state name="A" kind="end"><init>n = $call</init></state>
</machine>
END
    pack mine lua
    echo '[[>state.tpl]]' >mine/state.tpl
    run 0 karakuri gen m.ksm -t ./mine
    contains m.lua ':f(1)))'
}

test_a_value_of_itself_is_stopped_within_the_deepest_blocks() {
    local text='[[pack.again]]'
    for _ in {1..64}; do text="[[*it in machine.states]]${text}[[/]]"; done
    pack mine lua '[values]' "again = $text"
    echo '[[pack.again]]' >mine/state.tpl
    gen 1 ./mine
    contains "$ERR" 'pack.ini:4:9: error: this template uses a value that is written with'
}

test_a_pack_chooses_its_indentation() {
    pack tabs lua 'indent = tab'
    gen 0 ./tabs
    contains out/guard.lua $'\n\tif m.first then\n\t\tm.host:play_anim("walk")\n\tend\n'
    lacks out/guard.lua $'\n  '
    plays_the_guard ./tabs
    pack narrow lua 'indent = 2'
    gen 0 ./narrow
    contains out/guard.lua $'\n  if m.first then\n    m.host:play_anim("walk")\n  end\n'
}

run_cases "$@"
