# shellcheck shell=bash
# What the dungeon's tests share.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../support/harness.sh"

HERE=$SOURCE_DIR/tests/examples/dungeon
EXAMPLE=$SOURCE_DIR/examples/dungeon
# shellcheck disable=SC2034
LUAS=(lua5.1 lua5.4 luajit)
PATH=$BUILD_DIR/examples/dungeon:$PATH
unset LUA LUA_PATH_5_4 DUNGEON_MACHINES NO_COLOR

# script LUA NAME ARG...: runs one of this folder's scripts, which must succeed.
script() {
    need "$1"
    LUA_PATH="$BUILD_DIR/examples/dungeon/?.lua;$EXAMPLE/?.lua;$EXAMPLE/?/init.lua;$HERE/?.lua" \
        run 0 "$1" "$HERE/$2.lua" "${@:3}"
}
