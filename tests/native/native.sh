#!/usr/bin/env bash
# Errors in native machines. tests/targets/ plays the sound ones.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

HERE=$SOURCE_DIR/tests/native

# Generates LANGUAGE/broken.ksm, and lists its undefined names in `faults`, as LINE:NAME.
generate_broken() {
    run 0 karakuri gen "$HERE/$1/broken.ksm" -t "$1"
    grep -no 'oops_[a-z]*' "$HERE/$1/broken.ksm" | sort -u >faults
    contains faults oops_embed
}

c_errors() {
    need "$1"
    generate_broken c
    run 1 "$1" -c broken.c
    sed -nE 's/^broken\.ksm:([0-9]+):[0-9]+: error: .*(oops_[a-z]+).*/\1:\2/p' "$ERR" | sort -u >found
    same faults found
}

test_gcc_errors_point_at_the_cell() { c_errors gcc; }
test_clang_errors_point_at_the_cell() { c_errors clang; }

test_csharp_errors_point_at_the_cell() {
    need mcs
    generate_broken csharp
    run 1 mcs -target:library broken.cs
    sed -nE 's/.*broken\.ksm\(([0-9]+),[0-9]+\): error .*(oops_[a-z]+).*/\1:\2/p' "$ERR" | sort -u >found
    same faults found
}

test_lua_comments_point_at_the_cell() {
    generate_broken lua
    awk -F: '/^ *-- broken\.ksm:/ { line = $2; next }
        { for (rest = $0; match(rest, /oops_[a-z]+/); rest = substr(rest, RSTART + RLENGTH))
              print line ":" substr(rest, RSTART, RLENGTH)
          line++ }' broken.lua | sort -u >found
    same faults found
}

test_c_resumes_its_own_line_numbers() {
    generate_broken c
    contains broken.c '"broken.c"'
    awk '$1 == "#line" && $3 == "\"broken.c\"" && $2 != NR + 1' broken.c >wrong
    holds wrong ''
}

test_a_macro_in_an_attribute_stays_whole() {
    need cc
    cat >macro.ksm <<'END'
<machine format="1" name="Macro" start="A" lang="c">
  <var name="n" type="int"/>
  <state name="A"><branch to="A" do="#define SEVEN \&#10;7&#10;m->vars.n = SEVEN;"/></state>
</machine>
END
    printf 'tick\nexpect n == 7\n' >macro.scenario
    run 0 karakuri run macro.ksm --scenario macro.scenario -t c
}

test_another_target_is_refused() {
    run 1 karakuri gen "$HERE/c/flat.ksm" -t c -t lua -o out
    matches "$ERR" "flat.ksm:2:[0-9]+: error: .*written in 'c'.*'lua'"
    [[ ! -e out ]]
    run 1 karakuri run "$HERE/lua/flat.ksm" --scenario "$HERE/flat.scenario" -t csharp
    contains "$ERR" "written in 'lua'"
    run 1 karakuri run "$HERE/lua/flat.ksm" --scenario "$HERE/flat.scenario"
    contains "$ERR" "add '-t lua'"
}

run_cases "$@"
