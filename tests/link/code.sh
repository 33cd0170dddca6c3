#!/usr/bin/env bash
# What `gen --with debug` writes, and what it leaves alone.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

HERE=$SOURCE_DIR/tests/link
STRICT=(-Wall -Wextra -Wshadow -pedantic -Werror)

# generate_many TARGET: machines of every shape, each in a namespace and a file of its own.
generate_many() {
    local seed file count=0
    for seed in $(seq "${RANDOM_COUNT:-8}"); do
        "$BUILD_DIR/tests/random/random-machine" "$seed" "random/$seed" >/dev/null
    done
    for file in "$HERE"/*.ksm "$SOURCE_DIR"/tests/conformance/{guard,pause}.ksm random/*/*.ksm; do
        count=$((count + 1))
        sed -E "/<machine /{s/ namespace=\"[^\"]*\"//; s/<machine /&namespace=\"N$count\" /}" "$file" >"m$count.ksm"
    done
    run 0 karakuri gen m*.ksm -t "$1" --with debug "${@:2}"
}

test_leaves_no_trace_without_the_flag() {
    run 0 karakuri gen "$HERE"/*.ksm -t c -t csharp -t lua -o plain
    run 1 grep -riE 'debug|link|socket|on_enter|take_?turn' plain
    run 0 karakuri gen "$HERE"/*.ksm -t c -t csharp -t lua -o linked --with debug
    local file
    for file in linked/*; do
        contains "$file" 'debug link'
    done
}

test_a_pack_without_it_refuses_the_flag() {
    run 1 karakuri gen "$HERE/lamp.ksm" -t python --with debug -o out
    contains "$ERR" "has no feature 'debug'"
    [[ ! -e out ]] || fail "something was written"
}

test_moving_a_node_changes_no_code() {
    sed 's|</machine>|<layout><node state="On" x="40" y="8"/></layout>&|' "$HERE/lamp.ksm" >lamp.ksm
    run 0 karakuri gen "$HERE/lamp.ksm" -t c -t csharp -t lua --with debug -o before
    run 0 karakuri gen lamp.ksm -t c -t csharp -t lua --with debug -o after
    same before after
}

test_c_has_no_warning_even_as_one_unit() {
    need clang++
    generate_many c
    printf '#include "%s"\n' m*.c >all.c
    run 0 cc -std=c99 "${STRICT[@]}" -fsyntax-only all.c
    run 0 clang++ -x c++ -std=c++11 "${STRICT[@]}" -fsyntax-only all.c
    run 0 cc -std=c99 "${STRICT[@]}" -O2 -c m1.c
}

test_csharp_has_no_warning() {
    need mcs
    generate_many csharp --with save
    run 0 mcs -warn:4 -warnaserror+ -codepage:utf8 -target:library -out:all.dll m*.cs
}

test_lua_has_no_warning() {
    need luacheck
    generate_many lua --with reload
    run 0 luacheck --no-color --no-max-line-length m[1-4].lua
    run 0 luac5.1 -p m*.lua
}

test_lua_runs_without_luasocket() {
    need lua5.4
    run 0 karakuri gen "$HERE/lamp.ksm" -t lua --with debug
    KARAKURI_DEBUG_PORT=0 LUA_PATH='./?.lua' LUA_CPATH='./?.so' run 0 lua5.4 -e \
        'local m = require("lamp").new(); m:tick(); m:tick(); print(m:state_name())'
    holds "$OUT" On
    holds "$ERR" 'karakuri: the debug link of Lamp needs LuaSocket'
}

test_c_instances_may_be_ticked_on_several_threads() {
    run 0 karakuri gen "$HERE/probe.ksm" -t c --with debug
    run 0 cc -std=c99 -g -fsanitize=thread -pthread -I. -o threads "$HERE/threads.c"
    run 0 setarch -R ./threads
}

run_cases "$@"
