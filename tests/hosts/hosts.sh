#!/usr/bin/env bash
# Hosts written as a user would write them, against the generated interfaces.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

HERE=$SOURCE_DIR/tests/hosts
HELLO=$SOURCE_DIR/examples/hello
STRICT=(-Wall -Wextra -pedantic -Werror -I.)

generate() {
    run 0 karakuri gen "$SOURCE_DIR/tests/conformance/guard.ksm" "$HERE/forge.ksm" -t "$1"
}

# c_host C_COMPILER HOST_COMPILER FLAG...: the flags are the host's.
c_host() {
    need "$1" "$2"
    generate c
    run 0 "$1" -std=c99 -O1 "${STRICT[@]}" -c guard.c forge.c
    run 0 "${@:2}" "${STRICT[@]}" "$HERE/host.c" -x none guard.o forge.o -o host
    run 0 ./host
    same "$HERE/transcript.txt" "$OUT"
}

test_c_with_gcc() { c_host gcc gcc -std=c99; }
test_c_with_clang() { c_host clang clang -std=c99; }
test_c_from_gcc_cxx() { c_host gcc g++ -std=c++11 -x c++; }
test_c_from_clang_cxx() { c_host clang clang++ -std=c++11 -x c++; }

test_c_has_no_mutable_globals_and_no_heap() {
    need gcc nm
    generate c
    # In position-independent code, a constant table of pointers would count as data.
    run 0 gcc -std=c99 -fno-pic -fno-stack-protector -c guard.c forge.c
    run 0 nm guard.o forge.o
    contains "$OUT" 'T guard_tick'
    awk 'NF > 1 && $(NF - 1) !~ /^[TtrU]$/' "$OUT" >data
    holds data ''
    awk '$1 == "U" && $2 !~ /_host_|^mem(set|cpy)$/' "$OUT" >needed
    holds needed ''
}

test_csharp() {
    need mcs mono
    generate csharp
    run 0 mcs -warn:4 -warnaserror+ -out:host.exe "$HERE/host.cs" guard.cs forge.cs
    run 0 mono host.exe
    same "$HERE/transcript.txt" "$OUT"
}

lua_host() {
    need "$1"
    generate lua
    LUA_PATH='./?.lua' run 0 "$1" "$HERE/host.lua"
    same "$HERE/transcript.txt" "$OUT"
}

test_lua_5_1() { lua_host lua5.1; }
test_lua_5_4() { lua_host lua5.4; }
test_luajit() { lua_host luajit; }

test_lua_passes_luacheck() {
    need luacheck
    generate lua
    run 0 karakuri gen "$HELLO/portable/hello.ksm" "$SOURCE_DIR/tests/gen/bare.ksm" -t lua
    run 0 luacheck --no-config --std min guard.lua forge.lua hello.lua bare.lua
}

# hello FOLDER LINES: runs the README's commands that match LINES, and expects what it promises.
hello() {
    cp -r "$HELLO/$1/." .
    awk '/^```/ { inside = $0 == "```sh"; next } inside' "$HELLO/README.md" | grep -E -- "$2" >steps
    awk '/^Each prints/ { found = 1 } found && /^```/ { inside = !inside; next } inside' \
        "$HELLO/README.md" >promised
    contains promised 'ended in S_NEXT'
    run 0 bash -e steps
    same promised "$OUT"
}

test_hello_native() { need cc && hello native '-t c |^cc '; }
test_hello_in_c() { need cc && hello portable '-t c |^cc '; }
test_hello_in_csharp() { need mcs mono && hello portable '-t csharp|^mcs '; }
test_hello_in_lua() { need lua && hello portable '-t lua|^LUA_PATH'; }

run_cases "$@"
