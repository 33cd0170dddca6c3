#!/usr/bin/env bash
# `karakuri gen --watch`.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# watch OPTION...: watches in/bare.ksm, until the case ends.
watch() {
    mkdir -p in
    cp "$SOURCE_DIR/tests/gen/bare.ksm" in
    karakuri gen in/bare.ksm -o out --watch "$@" >rounds.txt 2>errors.txt &
    watcher=$!
    trap 'kill "$watcher"' EXIT
    await rounds.txt ' '
}

# await FILE TEXT
await() {
    until grep -qsF -- "$2" "$1"; do
        kill -0 "$watcher" || fail 'it has ended' "$(cat errors.txt)"
        ((SECONDS < 120)) || fail "$1 never held: $2"
        sleep 0.02
    done
}

test_follows_a_save_by_renaming_and_one_in_place() {
    watch -t lua
    contains out/bare.lua 'stride()'
    sed -i 's/stride/strode/' in/bare.ksm
    await out/bare.lua 'strode()'
    sed 's/strode/struck/' in/bare.ksm >edited.txt
    cat edited.txt >in/bare.ksm
    await out/bare.lua 'struck()'
}

test_carries_on_after_an_error() {
    watch -t lua
    cp out/bare.lua before.lua
    sed -i 's/stride()/strid()/' in/bare.ksm
    await rounds.txt 'failed; the old files are kept'
    matches errors.txt "^in/bare.ksm:[0-9]+:[0-9]+: error: .*did you mean 'stride'"
    same before.lua out/bare.lua
    sed -i 's/"stride"/"strid"/' in/bare.ksm
    await out/bare.lua 'strid()'
}

test_outlives_its_folders() {
    watch -t lua
    mv in elsewhere
    rm -r out
    await rounds.txt failed
    mv elsewhere in
    await out/bare.lua 'stride()'
}

test_follows_a_pack_that_starts_out_broken() {
    mkdir pack
    printf '[pack]\nextends = lau\n' >pack/pack.ini
    watch -t ./pack
    contains errors.txt "did you mean 'lua'"
    printf '[pack]\nextends = lua\n' >pack/pack.ini
    await out/bare.lua 'stride()'
    printf -- '-- one [[name]]\n[[>state.tpl]]\n' >pack/state.tpl
    await out/bare.lua '-- one Walk'
    printf -- '-- two [[name]]\n[[>state.tpl]]\n' >pack/state.tpl
    await out/bare.lua '-- two Walk'
}

test_is_not_woken_by_its_own_output() {
    watch -t c -o in --stamp in/stamp --depfile in/deps
    sed -i 's/stride/strode/' in/bare.ksm
    await in/bare.c 'strode('
    sleep 0.5
    (($(wc -l <rounds.txt) <= 2)) || fail "$(cat rounds.txt)"
}

test_is_refused_where_nothing_is_written() {
    run 2 karakuri gen any.ksm -t c --watch --check
    contains "$ERR" 'cannot go with'
}

run_cases "$@"
